import { inflate, make } from "../static/dom.js";
import { morph } from "../static/morph.js";
import { measure, slide } from "../static/motion.js";
import { point } from "../static/pointers.js";

const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  ArrowUp: "above",
  ArrowDown: "below",
  Home: "first",
  End: "last",
};
const root = document.querySelector(".bw");
const part = (selector) => root.querySelector(selector);
const study = JSON.parse(await inflate(root.dataset.study));
const { nodes } = study;
const [page, stage, slider, chapters] = [".bw-page", ".bw-stage", ".bw-steps input", ".bw-head select"].map(part);
let at = 0;

/** From the start to the node, and on along its main line. */
function lineThrough(id) {
  const line = [id];
  while (nodes[line[0]].parent !== null) line.unshift(nodes[line[0]].parent);
  while (nodes[line.at(-1)].children.length) line.push(nodes[line.at(-1)].children[0]);
  return line;
}

function neighbours() {
  const { parent, children } = nodes[at];
  const siblings = nodes[parent]?.children ?? [];
  const [place, last] = [siblings.indexOf(at), lineThrough(at).at(-1)];
  return { first: 0, back: parent, forward: children[0], above: siblings[place - 1], below: siblings[place + 1], last };
}

function lineButton(id) {
  const button = make("button", { type: "button", className: "bw-button", textContent: nodes[id].name });
  Object.assign(button.dataset, { id, goto: id });
  button.ariaPressed = id === at;
  return button;
}

/** The timeline is of the main line, whose nodes are numbered first. */
function markTurn(id) {
  const turns = [...root.querySelectorAll(".bw-turns button")];
  const current = turns.find((turn) => turn.dataset.goto >= id);
  const focused = turns.includes(document.activeElement);
  for (const turn of turns) {
    turn.ariaCurrent = turn === current ? "true" : null;
    turn.tabIndex = turn === (current ?? turns[0]) ? 0 : -1;
  }
  if (!current) return;
  const strip = part(".bw-timeline");
  strip.scrollLeft = current.offsetLeft - strip.clientWidth / 3;
  if (focused) current.focus({ preventScroll: true });
}

function show(id) {
  const places = !root.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches && measure(stage);
  const [node, line] = [nodes[id], lineThrough(id)];
  at = id;
  root.hidden = false;
  root.dataset.at = id;
  const board = make("template", { innerHTML: node.board.map((block) => study.blocks[block]).join("") });
  morph(part(".bw-frame"), board.content);
  part(".bw-move-name").textContent = node.name;
  part(".bw-said").textContent = node.comment;
  part(".bw-words ul").innerHTML = node.caption;
  part(".bw-words").scrollTop = 0;
  const [siblings, others] = [nodes[node.parent]?.children ?? [], make("div")];
  if (siblings.length > 1) others.append(...siblings.map(lineButton));
  morph(part(".bw-choices"), others);
  Object.assign(slider, { max: line.length - 1, value: line.indexOf(id), ariaValueText: node.name });
  chapters.value = line.slice(0, line.indexOf(id) + 1).findLast((step) => nodes[step].chapter) ?? 0;
  markTurn(id);
  const near = neighbours();
  for (const button of root.querySelectorAll("[data-step]")) {
    button.ariaDisabled = (near[button.dataset.step] ?? id) === id ? "true" : null;
  }
  point(page);
  if (places) slide(stage, part(".bw-layer"), places, 420);
}

function step(name) {
  const id = neighbours()[name] ?? at;
  if (id !== at) show(id);
}

document.head.append(make("style", { textContent: study.style }));
part(".bw-over-time").innerHTML = study.timeline;
part(".bw-page-timeline").open = innerHeight >= 800 && innerWidth >= 620;
for (const [id, { chapter, name }] of nodes.entries()) {
  if (chapter || !id) chapters.append(make("option", { value: id, textContent: chapter || name }));
  if (chapter) chapters.hidden = false;
}
chapters.addEventListener("change", () => show(Number(chapters.value)));
slider.addEventListener("input", () => show(lineThrough(at)[slider.value]));
root.addEventListener("click", ({ target }) => {
  const { dataset } = target.closest("button") ?? target;
  if (dataset.goto) show(Number(dataset.goto));
  else if (dataset.step) step(dataset.step);
});
document.addEventListener("keydown", (event) => {
  const scrolling = event.target.matches(".bw-words") && ["ArrowUp", "ArrowDown"].includes(event.key);
  if (!KEYS[event.key] || scrolling || event.target === chapters || event.altKey || event.metaKey) return;
  event.preventDefault();
  step(KEYS[event.key]);
});
new ResizeObserver(() => point(page)).observe(root);
show(0);
