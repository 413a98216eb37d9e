/** Turns a drag into two intents: the one that lifts the card, and the one of the place where it is dropped. */
export function listenForDrags(root, send, signal) {
  let held;
  const on = (name, listener) => root.addEventListener(name, listener, { signal });
  on("pointerdown", (event) => {
    const element = event.target.closest("[data-drag]");
    held = element && { element, x: event.clientX, y: event.clientY };
  });
  on("pointermove", (event) => {
    if (!held) return;
    const [x, y] = [event.clientX - held.x, event.clientY - held.y];
    held.moved ||= Math.hypot(x, y) > 8;
    if (!held.moved) return;
    root.setPointerCapture(event.pointerId);
    held.element.style.cssText = `translate:${x}px ${y}px;z-index:5;pointer-events:none`;
  });
  const drop = (event) => {
    const target =
      held?.moved && root.getRootNode().elementFromPoint(event.clientX, event.clientY)?.closest(".bw-spot");
    if (target && event.type === "pointerup" && root.contains(target)) {
      send(held.element.dataset.drag);
      send(target.dataset.do);
    }
    held?.element.removeAttribute("style");
    held = null;
  };
  on("pointerup", drop);
  on("pointercancel", drop);
}
