const SUPPRESS = "data-lm-suppress-shortcuts";

/** Keeps keys from the notebook, and presses whatever Python marked with them. */
export function listenForKeys(root, signal) {
  const forNotebook = (event) =>
    ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s") ||
    (event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey));

  // Jupyter reads this attribute, on the focused element alone, and may do so before the widget hears the key.
  const guard = (event) => {
    const [target] = event.composedPath();
    if (!(target instanceof Node) || !root.contains(target)) return;
    for (const marked of [root, ...root.querySelectorAll(`[${SUPPRESS}]`)]) marked.removeAttribute(SUPPRESS);
    if (!forNotebook(event)) target.setAttribute(SUPPRESS, "true");
  };
  window.addEventListener("keydown", guard, { capture: true, signal });

  const press = (event) => {
    if (forNotebook(event)) return;
    event.stopPropagation();
    if (event.target.matches("input, textarea, select, .bw-divider") || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const scope = event.target.closest("[data-scope]");
    const marked = [...(scope ?? root).querySelectorAll(`[data-keys="${CSS.escape(event.key)}"]`)];
    const own = marked.filter((element) => element.closest("[data-scope]") === scope);
    const target = own.find((element) => element.checkVisibility()) ?? own[0];
    if (target || event.key.startsWith("Arrow") || (event.key === " " && !event.target.matches("button, summary"))) {
      event.preventDefault();
    }
    target?.click();
  };
  root.addEventListener("keydown", press, { signal });
}

/** After a redraw: keeps the focus in the widget, on the thing that a keyboard user wants next. */
export function keepFocus(root, byKeyboard, settled) {
  const active = root.getRootNode().activeElement ?? document.body;
  const lost =
    !root.contains(active) || active === root || !active.checkVisibility() || active.matches(".bw-card:not(button)");
  if (!root.contains(active) || !active.checkVisibility()) root.focus({ preventScroll: true });
  if (!byKeyboard || !settled) return;
  // A row with one stop for the Tab key keeps the focus on that stop.
  if (active.matches(".bw-turns > *"))
    active.parentNode.querySelector("[aria-current]")?.focus({ preventScroll: true });
  const lit = root.querySelector(".bw-lit");
  const next = lit ?? root.querySelector("[data-focus]") ?? root.querySelector(".bw-frame [data-do]");
  if (lost || (lit && active.matches(".bw-raised"))) next?.focus({ preventScroll: true });
}
