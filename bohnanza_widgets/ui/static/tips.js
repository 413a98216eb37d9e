/** Shows a card's rule on hover, on focus, or on a touch that does not play it. */
export function showTips(root, tip, signal) {
  const hide = () => tip.classList.remove("bw-shown");
  const show = (target) => {
    const element = target.closest?.("[data-name]");
    if (!element) return hide();
    const title = document.createElement("b");
    title.textContent = element.dataset.name;
    tip.replaceChildren(title, element.dataset.tip ?? "");
    tip.classList.add("bw-shown");
    const [frame, box] = [root.getBoundingClientRect(), element.getBoundingClientRect()];
    const left = box.x - frame.x + (box.width - tip.offsetWidth) / 2;
    const above = box.y - frame.y - tip.offsetHeight - 12;
    tip.style.left = `${Math.max(4, Math.min(left, frame.width - tip.offsetWidth - 4))}px`;
    tip.style.top = `${above < 0 ? box.bottom - frame.y + 8 : above}px`;
  };
  const on = (name, listener) => root.addEventListener(name, listener, { signal });
  on("pointermove", (event) => event.pointerType === "mouse" && show(event.target));
  on("pointerleave", (event) => event.pointerType === "mouse" && hide());
  on("focusin", (event) => event.target.matches(":focus-visible") && show(event.target));
  on("focusout", hide);
  on("keydown", (event) => event.key === "Escape" && hide());
  on("click", (event) =>
    event.target.closest("[data-do]") && !event.target.matches(".bw-ask") ? hide() : show(event.target),
  );
}
