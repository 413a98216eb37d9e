import { make } from "./dom.js";
import { keepFocus } from "./keys.js";
import { morph } from "./morph.js";
import { fly, measure, slide, throwConfetti } from "./motion.js";
import { point } from "./pointers.js";

/** Shows the frame that the player is at, and gives the name of its motion. */
export function show(view) {
  const { root, page, player, screen, sounds } = view;
  const active = root.getRootNode().activeElement;
  const focused = root.contains(active);
  const list = focused && active.closest("[data-scope]");
  const moving = player.speed && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const settled = player.at === player.last;
  const stage = () => page.querySelector(".bw-stage");
  const places = moving && stage() && measure(stage());
  const blocks = screen.frames.slice(player.at).find((indexes) => indexes.length);
  const frame = blocks.map((index) => screen.blocks[index]).join("");
  // A move that is not played out is announced all at once.
  const finished = settled && view.finishedCue !== undefined && view.finishedCue !== screen.cue;
  const firstUnheard = finished ? Math.max(view.announcedFrame + 1, screen.start) : Infinity;
  const moved = !settled && view.announcedFrame !== player.at;
  view.announcedFrame = player.at;
  if (settled) view.finishedCue = screen.cue;

  // Everything that changes the page comes before the first measurement, so that it is laid out only once.
  const prompt = draw(view, frame, settled);
  setSwitches(view, settled);
  announce(view, firstUnheard, settled ? prompt : sentence(view));
  scrollToNews(view, focused);
  point(page);
  scrollLists(view, settled);
  if (places && stage() && frame !== view.frame) {
    slide(stage(), view.layer, places, 520 / player.speed);
    fly(stage(), places, 420 / player.speed);
  }
  view.frame = frame;
  if (list) list.querySelector("[aria-current]")?.focus({ preventScroll: true });
  if (focused) keepFocus(root, view.byKeyboard, settled);
  if (focused) selectFault(page.querySelector("textarea[data-fault]"));
  const motion = page.querySelector("[data-motion]")?.dataset.motion;
  if (moved) sounds.play(page.querySelector(".bw-becomes") ? "coins" : motion);
  if (finished) markTheEnd(view, moving);
  return motion;
}

const storyLine = ({ page, player }) => page.querySelector(`[data-at="${player.at}"]`);
export const sentence = (view) => storyLine(view)?.textContent ?? "";

/** Puts the frame in the screen's shell, and that in the page. It gives the words that the board asks. */
function draw({ page, player, screen, hideTip }, frame, settled) {
  const { content } = make("template", { innerHTML: screen.shell.replace("<!--frame-->", () => frame) });
  const lines = [...content.querySelectorAll("[data-at]")];
  for (const line of lines) {
    line.className = line.dataset.at > player.at ? "bw-later" : Number(line.dataset.at) === player.at ? "bw-now" : "";
  }
  const prompt = content.querySelector(".bw-frame .bw-prompt p")?.textContent;
  addCaption(content, settled ? lines.at(-1) : lines[player.at - 1]);
  hideTip();
  morph(page, content);
  return prompt;
}

/** The sentence of the frame that is showing goes on the board. The last one stays, where nothing is being asked. */
function addCaption(page, line) {
  const words = page.querySelector(".bw-frame .bw-prompt p");
  if (!words || !line || words.textContent) return;
  words.classList.add("bw-caption");
  words.append(...line.cloneNode(true).childNodes);
}

/** What only the browser knows, and so Python could not draw. */
function setSwitches({ root, page, player, screen, voice, sounds, finishedCue }, settled) {
  root.classList.toggle("bw-midway", !settled);
  root.classList.toggle("bw-playing", !settled && !player.paused);
  root.classList.toggle("bw-told", finishedCue === screen.cue);
  if (screen.serial) root.dataset.serial = screen.serial;
  for (const select of page.querySelectorAll("[data-local=speed]")) select.value = player.speed;
  const on = { voice: voice.on, sound: sounds.on, story: root.matches(".bw-telling") };
  for (const button of page.querySelectorAll("[data-local]")) button.ariaPressed = on[button.dataset.local] ?? null;
}

function announce({ page, announcer, voice, screen }, firstUnheard, lastWords) {
  const unheard = [...page.querySelectorAll("[data-at]")].filter((line) => line.dataset.at >= firstUnheard);
  const words = [...unheard.map((line) => line.textContent), lastWords].join(" ");
  if (announcer.textContent !== words) announcer.textContent = words;
  voice.say(words, screen.lang);
}

function scrollToNews(view, focused) {
  const [title, query] = [view.page.querySelector("h3"), view.page.querySelector(".bw-query")];
  if (view.root.ariaLabel !== title?.textContent) {
    view.root.ariaLabel = title?.textContent;
    // Something was opened from far down a long map.
    if (focused) title?.scrollIntoView({ block: "nearest" });
  }
  if (focused && query && query !== view.query) query.scrollIntoView({ block: "nearest" });
  view.query = query;
}

/** Once for each failed reading, the line at fault is selected. A box scrolls to its caret as it takes the focus. */
function selectFault(box) {
  if (!box || box.shownFault === box.dataset.fault) return;
  box.shownFault = box.dataset.fault;
  const lines = box.value.split("\n").slice(0, Number.parseInt(box.shownFault, 10));
  const end = lines.join("\n").length;
  box.blur();
  box.setSelectionRange(end, end);
  box.focus();
  box.setSelectionRange(end - lines.at(-1).length, end);
}

function scrollLists(view, settled) {
  const story = view.root.matches(".bw-telling") && view.page.querySelector(".bw-story");
  if (story) reveal(story, storyLine(view) ?? (settled && story.lastElementChild));
  for (const box of view.page.querySelectorAll("[data-scope]")) reveal(box, box.querySelector("[aria-current]"));
}

/** Scrolls `element` into view inside `box`, leaving the notebook where it is. */
function reveal(box, element) {
  if (!element) return;
  const [outer, inner] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
  const margin = Math.min(90, Math.max(0, (outer.height - inner.height) / 2));
  box.scrollTop += Math.max(0, inner.bottom - outer.bottom + margin) + Math.min(0, inner.top - outer.top - margin);
  const side = Math.min(140, Math.max(0, (outer.width - inner.width) / 2));
  box.scrollLeft += Math.max(0, inner.right - outer.right + side) + Math.min(0, inner.left - outer.left - side);
}

/** Once a move has played out: a sound for its verdict, and confetti for something finished. */
function markTheEnd(view, moving) {
  const { page, layer, sounds, cheer: before } = view;
  view.cheer = page.querySelector(".bw-cheer, .bw-over");
  if (view.cheer && view.cheer !== before) {
    if (moving) throwConfetti(layer);
    sounds.play("cheer");
  } else sounds.play(page.querySelector(".bw-good") ? "right" : page.querySelector(".bw-after.bw-bad") && "wrong");
}
