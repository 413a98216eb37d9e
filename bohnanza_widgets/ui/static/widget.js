import { moveDividers } from "./dividers.js";
import { listenForDrags } from "./drag.js";
import { deliver, upload } from "./files.js";
import { keepFocus, listenForKeys } from "./keys.js";
import { rerunReaders } from "./marimo.js";
import { morph } from "./morph.js";
import { fly, measure, slide, throwConfetti } from "./motion.js";
import { Player } from "./player.js";
import { point } from "./pointers.js";
import { Sounds } from "./sound.js";
import { showTips } from "./tips.js";
import { Voice } from "./voice.js";

const PATIENCE = 3000;
const styled = new WeakSet();

function add(parent, tag, className) {
  const element = parent.appendChild(document.createElement(tag));
  if (className) element.className = className;
  return element;
}

/** Scrolls `element` into view inside `box`, leaving the notebook where it is. */
function reveal(box, element) {
  if (!element) return;
  const [outer, inner] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
  box.scrollTop += Math.max(0, inner.bottom - outer.bottom + 8) + Math.min(0, inner.top - outer.top - 8);
  const margin = Math.min(140, Math.max(0, (outer.width - inner.width) / 2));
  box.scrollLeft += Math.max(0, inner.right - outer.right + margin) + Math.min(0, inner.left - outer.left - margin);
}

async function inflate(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
}

/** A page's widgets share one copy of their common styles. marimo puts each widget in a root of its own. */
function addSharedStyle(root) {
  const scope = root.getRootNode() instanceof ShadowRoot ? root.getRootNode() : document.head;
  if (styled.has(scope)) return;
  styled.add(scope);
  scope.insertBefore(
    Object.assign(document.createElement("style"), { textContent: SHARED_STYLE }),
    scope === document.head ? null : scope.firstChild,
  );
}

/** The sentence of the frame that is showing goes on the board. The last one stays, where nothing is being asked. */
function addCaption(page, line) {
  const words = page.querySelector(".bw-frame .bw-prompt p");
  if (!words || !line || words.textContent) return;
  words.classList.add("bw-caption");
  words.append(...line.cloneNode(true).childNodes);
}

async function render({ model, el, signal }) {
  el.classList.add("bw-host");
  const root = add(el, "div", "bw");
  const [style, page, layer] = [add(root, "style"), add(root, "div", "bw-page"), add(root, "div", "bw-layer")];
  const [tip, announcer] = [add(root, "div", "bw-tip"), add(root, "div", "bw-unseen")];
  Object.assign(root, { tabIndex: 0, role: "group" });
  announcer.ariaLive = "polite";
  layer.inert = true;
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const [voice, sounds] = [new Voice(), new Sounds()];
  const hideTip = showTips(root, tip, signal);
  const notePress = rerunReaders(model, root, signal);
  let latest = model.get("_screen");
  let screen, working, told, heard, look, shown, waiting, byKeyboard, asked, cheered;

  function send(intent, value = "") {
    waiting ??= setTimeout(worry, PATIENCE);
    root.dataset.asked = intent;
    notePress();
    try {
      model.send({ do: intent, value, epoch: screen.epoch });
    } catch {
      // Jupyter throws when the kernel is gone.
      root.classList.add("bw-waiting");
    }
  }

  function askForWork({ work, wait }) {
    clearTimeout(working);
    if (work) working = setTimeout(send, wait, work);
  }

  /** A tablet that slept has lost its messages, so a view that hears nothing asks for the whole screen again. */
  function worry() {
    root.classList.add("bw-waiting");
    waiting = undefined;
    if (!signal.aborted && screen.work) send("resume|");
  }

  function answered(message) {
    if (message?.work) askForWork(message);
    // Every view hears the message, and the one that asked acts on it.
    if (message && root.matches(":focus-within")) deliver(message, root);
    clearTimeout(waiting);
    waiting = undefined;
    delete root.dataset.asked;
    if (!message?.work) page.querySelector(".bw-pressed")?.classList.remove("bw-pressed");
    root.classList.remove("bw-waiting");
  }

  const line = () => page.querySelector(`[data-at="${player.at}"]`);
  const sentence = () => line()?.textContent ?? "";
  const player = new Player(show, () => screen.tick && send(screen.tick), sentence);

  function show() {
    const focused = root.contains(root.getRootNode().activeElement);
    const moving = player.speed && !calm.matches;
    const stage = () => page.querySelector(".bw-stage");
    const places = moving && stage() && measure(stage());
    const template = document.createElement("template");
    const blocks = screen.frames.slice(player.at).find((indexes) => indexes.length);
    const frame = blocks.map((index) => screen.blocks[index]).join("");
    template.innerHTML = screen.shell.replace("<!--frame-->", () => frame);
    for (const item of template.content.querySelectorAll("[data-at]")) {
      item.className = item.dataset.at > player.at ? "bw-later" : Number(item.dataset.at) === player.at ? "bw-now" : "";
    }
    const settled = player.at === player.last;
    const lines = [...template.content.querySelectorAll("[data-at]")];
    const asking = template.content.querySelector(".bw-frame .bw-prompt p")?.textContent;
    addCaption(template.content, settled ? lines.at(-1) : lines[player.at - 1]);
    hideTip();
    morph(page, template.content);
    root.classList.toggle("bw-midway", !settled);
    root.classList.toggle("bw-playing", !settled && !player.paused);
    // A move that is not played out is announced all at once.
    const unheard = settled && told !== undefined && told !== screen.cue ? Math.max(heard + 1, screen.start) : Infinity;
    const news = [...page.querySelectorAll("[data-at]")].filter((item) => item.dataset.at >= unheard);
    const [moved, finished] = [heard !== player.at && !settled, unheard !== Infinity];
    heard = player.at;
    if (settled) told = screen.cue;
    root.classList.toggle("bw-told", told === screen.cue);
    if (screen.serial) root.dataset.serial = screen.serial;
    for (const select of page.querySelectorAll("[data-local=speed]")) select.value = player.speed;
    const switches = { voice: voice.on, sound: sounds.on, story: root.matches(".bw-telling") };
    for (const button of page.querySelectorAll("[data-local]"))
      button.ariaPressed = switches[button.dataset.local] ?? null;
    // Everything that changes the page comes before the first measurement, so that it is laid out only once.
    const words = [...news.map((item) => item.textContent), settled ? asking : sentence()];
    if (announcer.textContent !== words.join(" ")) announcer.textContent = words.join(" ");
    const title = page.querySelector("h3");
    if (root.ariaLabel !== title?.textContent) {
      root.ariaLabel = title?.textContent;
      // Something was opened from far down a long map.
      if (focused) title?.scrollIntoView({ block: "nearest" });
    }
    const query = page.querySelector(".bw-query");
    if (focused && query && query !== asked) query.scrollIntoView({ block: "nearest" });
    asked = query;
    point(page);
    const story = page.querySelector(".bw-story");
    if (story && switches.story) reveal(story, line() ?? (settled && story.lastElementChild));
    for (const box of page.querySelectorAll("[data-scope]")) reveal(box, box.querySelector("[aria-current]"));
    if (places && stage() && frame !== shown) {
      slide(stage(), layer, places, 520 / player.speed);
      fly(stage(), places, 420 / player.speed);
    }
    shown = frame;
    voice.say(announcer.textContent, screen.lang);
    if (focused) keepFocus(root, byKeyboard, settled);
    const motion = page.querySelector("[data-motion]")?.dataset.motion;
    if (moved) sounds.play(page.querySelector(".bw-becomes") ? "coins" : motion);
    if (finished) markTheEnd(moving);
    return motion;
  }

  /** Once a move has played out: a sound for its verdict, and confetti for something finished. */
  function markTheEnd(moving) {
    const [cheer, before] = [page.querySelector(".bw-cheer, .bw-over"), cheered];
    cheered = cheer;
    if (cheer && cheer !== before) {
      if (moving) throwConfetti(layer);
      sounds.play("cheer");
    } else sounds.play(page.querySelector(".bw-good") ? "right" : page.querySelector(".bw-after.bw-bad") && "wrong");
  }

  async function load() {
    addSharedStyle(root);
    if (look !== model.get("_look")) {
      const wanted = model.get("_look");
      const css = await inflate(wanted);
      if (wanted !== model.get("_look") || signal.aborted) return;
      look = wanted;
      style.textContent = `.${latest.still}{display:none!important}${css}`;
    }
    answered();
    if (screen?.cue !== latest.cue) heard = 0;
    screen = latest;
    if (root.lang !== screen.lang) root.lang = screen.lang;
    player.load(screen);
    askForWork({ work: screen.work, wait: Math.max(screen.wait, 50) });
  }

  /** A private screen comes in a message, and any other in the trait. One kind can overtake the other. */
  function take(given) {
    if (given.behind || (given.still === latest.still && given.serial < latest.serial)) return;
    latest = given;
    return load();
  }

  function pressLocal(name) {
    if (name === "voice") {
      voice.toggle();
      player.slow = voice.on;
    } else if (name === "sound") sounds.toggle();
    else if (name === "story" || name === "close") root.classList.toggle("bw-telling");
    else return player.press(name);
    show();
  }

  function click(event) {
    const [target, menu] = [event.target.closest("button, [data-at]"), page.querySelector(".bw-menu[open]")];
    if (menu && (!menu.contains(event.target) || target?.dataset.do)) menu.open = false;
    // A shut menu drops the focus, which `answered` needs.
    if (menu?.contains(target) && !menu.open) root.focus({ preventScroll: true });
    if (!target || target.ariaDisabled || event.target.matches(".bw-ask")) return;
    // The way on must not take anyone past a verdict that they have not seen.
    const early = target.closest(".bw-way-on") && told !== screen.cue && page.querySelector(".bw-reply .bw-after");
    if (early) player.press("skip");
    else if (target.dataset.local) pressLocal(target.dataset.local);
    else if (target.dataset.frame) player.step(Number(target.dataset.frame));
    else if (target.dataset.at) player.step(Number(target.dataset.at));
    // The second click of a double click would land on whatever the first one put there.
    else if (target.dataset.do && (event.detail < 2 || "repeat" in target.dataset)) {
      target.classList.add("bw-pressed");
      send(target.dataset.do);
    }
  }

  function change({ target, type }) {
    // Its words went as they were typed, and another window may have changed them since.
    if (type === "change" && "eager" in target.dataset) return;
    if (target.files) upload(target, send);
    else if (target.dataset.do) send(target.dataset.do, target.value);
    if (target.dataset.local === "speed") player.choose(target.value);
  }

  const notice = (event) => {
    byKeyboard = event.type === "keydown";
    const menu = event.key === "Escape" && page.querySelector(".bw-menu[open]");
    if (menu) {
      menu.open = false;
      menu.firstChild.focus();
    }
  };
  const input = (event) => "eager" in event.target.dataset && change(event);
  const listeners = { click, change, input, keydown: notice, pointerdown: notice };
  for (const [name, listener] of Object.entries(listeners)) root.addEventListener(name, listener, { signal });
  listenForDrags(root, send, signal);
  moveDividers(root, signal);
  listenForKeys(root, signal);
  model.on("change:_screen", () => take(model.get("_screen")));
  model.on("change:_look", () => model.get("_screen").behind && load());
  model.on("msg:custom", (message) => (message?.screen ? take(message.screen) : answered(message)));
  const resizing = new ResizeObserver(() => point(page));
  resizing.observe(root);
  await load();
  // Someone's hand was up before this view began, and whoever has the device now may be somebody else.
  if (latest.behind) send("arrive|");

  return () => {
    resizing.disconnect();
    player.stop();
    clearTimeout(working);
    if (voice.on) voice.toggle();
    answered();
  };
}

export default { render };
