/** Lets a divider be moved by dragging or with the arrow keys. Its place is the view's own. */
export function moveDividers(root, signal) {
  let split = 70;
  const set = (percent, divider) => {
    split = Math.round(Math.max(25, Math.min(percent, 85)));
    root.style.setProperty("--split", `${split}%`);
    divider.ariaValueNow = split;
  };
  const on = (name, listener) =>
    root.addEventListener(name, (event) => event.target.matches(".bw-divider") && listener(event, event.target), {
      signal,
    });
  on("pointerdown", (event, divider) => divider.setPointerCapture(event.pointerId));
  on("pointermove", (event, divider) => {
    const box = divider.parentNode.getBoundingClientRect();
    if (divider.hasPointerCapture(event.pointerId)) set((100 * (event.clientX - box.x)) / box.width, divider);
  });
  on("keydown", (event, divider) => set(split + ({ ArrowLeft: -5, ArrowRight: 5 }[event.key] ?? 0), divider));
}
