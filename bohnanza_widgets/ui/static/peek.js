import { send } from "./requests.js";

/** In milliseconds: a pointer that only crosses a row asks for nothing. In pixels: a hand at rest still shakes. */
const [PEEK_DELAY, PEEK_SHAKE] = [70, 12];

/** Tells Python which row of a list is pointed at or has been tabbed to, so that it can show that on the board. */
export function listenForPeeks(view) {
  let subject, timer, pressedAt, tabbing;
  const peek = (target) => {
    const intent = target?.closest?.("[data-peek]")?.dataset.peek;
    if (intent === subject) return;
    subject = intent;
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (intent || view.page.querySelector(".bw-peeked")) send(view, intent ?? "peek|");
    }, PEEK_DELAY);
  };
  const on = (name, listener) => view.root.addEventListener(name, listener, { signal: view.signal, capture: true });
  on("pointermove", ({ pointerType, target, x, y }) => {
    // After a press, another row is under the pointer, and the board has the move to show.
    if (pointerType !== "mouse" || (pressedAt && Math.hypot(x - pressedAt.x, y - pressedAt.y) < PEEK_SHAKE)) return;
    pressedAt = null;
    peek(target);
  });
  on("pointerleave", ({ target }) => target === view.root && peek());
  on("click", ({ x, y }) => {
    clearTimeout(timer);
    [subject, pressedAt] = [null, { x, y }];
  });
  on("keydown", ({ key }) => {
    tabbing = key === "Tab";
    if (key === "Escape") peek();
  });
  on("focusin", ({ target }) => tabbing && peek(target));
  on("focusout", ({ relatedTarget }) => tabbing && peek(relatedTarget));
}
