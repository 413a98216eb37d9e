import { moveDividers } from "./dividers.js";
import { inflate, make } from "./dom.js";
import { listenForDrags } from "./drag.js";
import { listenForKeys } from "./keys.js";
import { listenForPeeks } from "./peek.js";
import { Player } from "./player.js";
import { point } from "./pointers.js";
import { listenForPresses } from "./presses.js";
import { answered, askForWork, letPonder, send } from "./requests.js";
import { sentence, show } from "./show.js";
import { newView } from "./view.js";

/** In milliseconds. Presses that follow each other more quickly than this never wait for thinking ahead. */
const PAUSE = 250;
const styled = new WeakSet();

/** A page's widgets share one copy of their common styles. marimo puts each widget in a root of its own. */
function addSharedStyle(root) {
  const scope = root.getRootNode() instanceof ShadowRoot ? root.getRootNode() : document.head;
  if (styled.has(scope)) return;
  styled.add(scope);
  scope.insertBefore(make("style", { textContent: SHARED_STYLE }), scope === document.head ? null : scope.firstChild);
}

/** Inflating takes a moment, and what Python sent next must not overtake it. */
function inTurn(view, task, given) {
  view.inbox = view.inbox.then(() => task(view, given)).catch(reportError);
  return view.inbox;
}

async function load(view, given) {
  const look = view.model.get("_look");
  const css = look !== view.look && (await inflate(look));
  const screen = given.markup ? { ...given, ...JSON.parse(await inflate(given.markup)) } : given;
  if (view.signal.aborted) return;
  addSharedStyle(view.root);
  if (look !== view.look) view.style.textContent = `.${screen.still}{display:none!important}${css}`;
  answered(view);
  if (view.screen?.cue !== screen.cue) view.announcedFrame = 0;
  Object.assign(view, { screen, look });
  if (view.root.lang !== screen.lang) view.root.lang = screen.lang;
  view.player.load(screen);
  askForWork(view, screen.work, Math.max(screen.wait, 50));
  letPonder(view, screen.ponder, PAUSE);
}

/** A private screen comes in a message, and any other in the trait. One kind can overtake the other. */
function take(view, given) {
  const stale = given.still === view.screen?.still && given.serial < view.screen.serial;
  if (!given.behind && !stale) return load(view, given);
}

/** An exported page may carry a widget's saved state. Nothing could answer a press there, so the still stays. */
function isExported(still) {
  const saved = document.querySelector('script[type="application/vnd.jupyter.widget-state+json"]');
  return saved?.textContent.includes(still) && document.querySelector(`.${still}`);
}

async function render({ model, el, signal }) {
  if (isExported(model.get("_screen").still)) return;
  el.classList.add("bw-host");
  const view = newView(model, el, signal);
  view.player = new Player(
    () => show(view),
    () => view.screen.tick && send(view, view.screen.tick),
    () => sentence(view),
  );
  listenForPresses(view);
  listenForPeeks(view);
  listenForDrags(view.root, (intent) => send(view, intent), signal);
  moveDividers(view.root, signal);
  listenForKeys(view.root, signal);
  model.on("change:_screen", () => inTurn(view, take, model.get("_screen")));
  model.on("change:_look", () => model.get("_screen").behind && inTurn(view, () => load(view, view.screen)));
  model.on("msg:custom", (message) => inTurn(view, message?.screen ? take : answered, message?.screen ?? message));
  const resizing = new ResizeObserver(() => point(view.page));
  resizing.observe(view.root);
  await inTurn(view, load, model.get("_screen"));
  // Someone's hand was up before this view began, and whoever has the device now may be somebody else.
  if (view.screen?.behind) send(view, "arrive|");

  return () => {
    resizing.disconnect();
    view.player.stop();
    clearTimeout(view.workTimer);
    clearTimeout(view.ponderTimer);
    if (view.voice.on) view.voice.toggle();
    answered(view);
  };
}

export default { render };
