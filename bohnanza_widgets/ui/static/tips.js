import { endPreview, preview } from "./preview.js";

/** A board has a place for words, where a tip covers no card. Elsewhere it stands over its subject. */
function placeTip(root, tip, element) {
  const [frame, room] = [root.getBoundingClientRect(), element.closest(".bw-frame")?.querySelector(".bw-prompt p")];
  const box = (room?.matches(".bw-caption") ? room.parentNode : (room ?? element)).getBoundingClientRect();
  const inPlace = room && box.width > 180;
  tip.style.maxWidth = inPlace ? `${box.width}px` : "";
  const left = box.x - frame.x + (box.width - tip.offsetWidth) / 2;
  const above = box.y - frame.y - tip.offsetHeight - 12;
  const row = inPlace && room.parentNode.getBoundingClientRect();
  const over = row && row.bottom - frame.y - Math.max(tip.offsetHeight + 2, (row.height + tip.offsetHeight) / 2);
  tip.style.left = `${Math.max(4, Math.min(left, frame.width - tip.offsetWidth - 4))}px`;
  tip.style.top = `${inPlace ? over : above < 0 ? box.bottom - frame.y + 8 : above}px`;
}

/**
 * Shows a card's rule, and a preview of its move, on hover, on focus, or on a touch that does not play it.
 * It gives the function that hides them.
 */
export function showTips(root, tip, signal) {
  let subject, finger;
  const hide = () => {
    subject = null;
    tip.classList.remove("bw-shown");
    endPreview(root);
  };
  const show = (target) => {
    const element = target.closest?.("[data-name]");
    if (element === subject) return;
    hide();
    if (!element) return;
    subject = element;
    const [words, title] = [document.createElement("span"), document.createElement("b")];
    const outcome = element.dataset.outcome && preview(root, element, finger);
    title.textContent = outcome?.words || element.dataset.name;
    words.append(title, (element.dataset.tip ?? "").replaceAll("\n", " · "));
    tip.replaceChildren(words, outcome?.row ?? "");
    tip.classList.add("bw-shown");
    placeTip(root, tip, element);
  };
  const on = (name, listener, capture) => root.addEventListener(name, listener, { signal, capture });
  on("pointerdown", (event) => {
    finger = event.pointerType === "touch";
  });
  on("pointermove", (event) => event.pointerType === "mouse" && show(event.target));
  on("pointerleave", (event) => event.pointerType === "mouse" && hide());
  on("focusin", (event) => event.target.matches(":focus-visible") && show(event.target));
  on("focusout", () => finger || hide());
  on("keydown", (event) => {
    finger = false;
    if (event.key === "Escape") hide();
  });
  const press = (event) => {
    const button = event.target.closest("[data-do]");
    if (finger && event.detail && button?.dataset.outcome) {
      // A first tap only previews. The second plays, however soon it comes.
      button.toggleAttribute("data-repeat", button === subject);
      if (button === subject) return hide();
      event.stopImmediatePropagation();
      show(button);
    } else if (button && !event.target.matches(".bw-ask")) hide();
    else show(event.target);
  };
  on("click", press, true);
  return hide;
}
