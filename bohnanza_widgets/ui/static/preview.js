import { make } from "./dom.js";

function piece(className, words = "") {
  return make("i", { className, textContent: words });
}

function chipOf(card) {
  const colour = [...card.classList].find((name) => /^bw-c\d/.test(name));
  const chip = piece(`bw-chip ${colour} ${card.querySelector(".bw-art").classList[1]}`);
  chip.append(piece("bw-shape"));
  return chip;
}

export function endPreview(root) {
  for (const badge of root.querySelectorAll(".bw-fate")) badge.remove();
  root.querySelector(".bw-previewed")?.classList.remove("bw-previewed");
}

/**
 * Shows what Python has worked out for a move: it marks who would get in, be out or change places, and gives the queue in miniature.
 * An outcome lists those in the bar, in the queue and out, by their places. The card that is played comes last.
 */
export function preview(root, pressed, byTouch) {
  const [entering, leaving, again] = root.querySelector("[data-preview]").dataset.preview.split("|");
  const cards = [
    ...root.querySelectorAll(".bw-main .bw-frame .bw-slot .bw-card"),
    root.querySelector(".bw-raised") ?? pressed,
  ];
  const [bar, queue, out] = pressed.dataset.outcome
    .split("|")
    .map((row) => (row ? row.split(" ").map((n) => cards[n]) : []));
  pressed.classList.add("bw-previewed");
  for (const card of bar) card.append(piece("bw-badge bw-fate bw-going-in", entering));
  for (const card of out) card.append(piece("bw-badge bw-fate bw-going-out", leaving));
  for (const [place, card] of queue.entries()) {
    if (cards[place] !== card) card.append(piece("bw-badge bw-fate bw-staying", String(place + 1)));
  }
  const row = piece("bw-outcome");
  row.append(
    ...bar.map(chipOf),
    piece("bw-art bw-a-gate"),
    ...queue.map(chipOf),
    piece("bw-art bw-a-exit"),
    ...out.map(chipOf),
  );
  return { row, words: byTouch ? again : "" };
}
