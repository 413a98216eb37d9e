/** The controls under `root` that cannot be pressed all over, or whose words spill, and whatever the corner lies on. */
function coveredNow(root) {
  const CONTROLS = "button, a[href], summary, select, textarea, input, label.bw-button";
  // Cards overlap in a hand or a pile, and an unseen field stands in for what is drawn under it.
  const EXEMPT = ".bw-card, .bw-card *, .bw-unseen, .bw-switch *";
  // Across and down. They stay inside a round button.
  const POINTS = [[0.5, 0.5], [0.5, 0.15], [0.5, 0.85], [0.1, 0.5], [0.9, 0.5], [0.2, 0.2], [0.8, 0.2], [0.2, 0.8], [0.8, 0.8]];
  const name = (one) => `${one.classList[0] ?? one.localName} "${(one.ariaLabel ?? one.textContent).slice(0, 24)}"`;
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((one) => one.checkVisibility({ visibilityProperty: true }));
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;

  function faultOf(control) {
    if (control.matches(".bw-button") && (control.scrollWidth > control.clientWidth + 2 || control.scrollHeight > control.clientHeight + 2)) return `${name(control)} spills`;
    const [{ left, top, width, height }] = control.getClientRects();
    for (const [across, down] of POINTS) {
      const stack = document.elementsFromPoint(left + across * width, top + down * height);
      if (!stack.includes(control)) return `${name(control)} is cut off`;
      const [over] = stack;
      // A card's "?" sits on its edge, and a sheet is opened over the board on purpose, and has its own Close.
      const meant = over.closest(".bw-ask") || (over.closest(".bw-sheet") && !control.closest(".bw-sheet"));
      if (!control.contains(over) && !meant) return `${name(over.closest(".bw-corner, button") ?? over)} covers ${name(control)}`;
    }
  }

  /** It is scrolled to, as a user could: not in a box that hides what overflows. */
  function faultOnceInView(control) {
    const boxes = [];
    for (let box = control.parentElement; box; box = box.parentElement) boxes.push([box, box.scrollLeft, box.scrollTop]);
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    for (const [box, left, top] of boxes) {
      const { overflowX, overflowY } = getComputedStyle(box);
      if (overflowX === "hidden") box.scrollLeft = left;
      if (overflowY === "hidden") box.scrollTop = top;
    }
    const fault = faultOf(control);
    for (const [box, left, top] of boxes) box.scrollTo({ left, top, behavior: "instant" });
    return fault;
  }

  const faults = shown(CONTROLS).flatMap((control) => (!control.matches(EXEMPT) && faultOf(control) && faultOnceInView(control)) || []);
  const corner = root.querySelector(".bw-corner")?.getBoundingClientRect();
  for (const one of corner ? shown(".bw-page :is(p, h3, .bw-tab, .bw-side, .bw-stage)") : [])
    if (overlap(corner, one.getBoundingClientRect())) faults.push(`the corner lies on ${name(one)}`);
  return faults;
}

/** The same in the machine's own font, and in one that is wider than any that the page asks for. */
globalThis.covered = async (root) => {
  const WIDE = "DejaVu Sans";
  globalThis.wideFont ??= new FontFace("installed", `local("${WIDE}")`).load().catch(() => {
    throw new Error(`Install the font ${WIDE}. Debian has it in fonts-dejavu-core.`);
  });
  await wideFont;
  for (const animation of root.getAnimations({ subtree: true })) animation.cancel();
  return [WIDE, ""].flatMap((font) => {
    root.style.fontFamily = font;
    return coveredNow(root).map((fault) => (font ? `${fault} in ${font}` : fault));
  });
};
