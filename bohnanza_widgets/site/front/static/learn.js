// Ties the widget to Python in a worker. Until that has started, a newcomer gets pages that were drawn beforehand.
// What follows the # of the address says where the user is, so a reload, Back and a copied link all lead there.
// Python names the place in each reply (`SitePanel.place`), and is told when the address changes.
import { keep, kept, watch } from "./storage.js";
import { mount } from "./widget.js";

const PATIENCE = 240_000;
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const [page, bar] = [document.querySelector("#bw-site"), document.querySelector("progress")];
const { assignment, longest, openings, surrounds } = JSON.parse(document.querySelector("#given").textContent);
const [embedded, game, files] = [top !== self, new URLSearchParams(location.search).get("game") ?? "", kept()];
const draw = mount(page, send);
/** The page drawn beforehand that is showing, and the last press that had no such page to lead to. */
let [opening, unanswered] = [];
/** How many addresses Python has yet to follow. Until it has, what it says of its place is out of date. */
let following = 0;
let lastPlace;
let [stage, goal, toTop] = ["loading", 0.3, false];

const tell = (news) => worker.postMessage(JSON.stringify(news));
/** At most one character past the limit, so that Python can refuse it. */
const link = () => location.hash.slice(1, longest + 2);

function fail(cause = "") {
  const notice = document.querySelector("#failed");
  notice.querySelector("small").textContent = cause;
  notice.hidden = false;
}

/** The page around the widget speaks the widget's language. */
function speak(lang) {
  if (lang === document.documentElement.lang) return;
  document.documentElement.lang = lang;
  document.title = surrounds[lang].title;
  document.querySelector("body > nav").innerHTML = surrounds[lang].links;
  document.querySelector("#unsaved").textContent = surrounds[lang].unsaved;
}

async function show(reply) {
  await draw(reply);
  if (!reply.screen) return;
  speak(reply.screen.lang);
  if (toTop) page.scrollTo(0, 0);
  toTop = false;
}

/** Keeps the address true. Each place that a press leads to is a step for Back. A frame leaves the history alone. */
function arrive(place, pressed) {
  if (!embedded && place !== link()) history[pressed ? "pushState" : "replaceState"](null, "", `#${place}`);
}

function showOpening(found, pressed) {
  opening = found;
  arrive(opening.place, pressed);
  show({ screen: opening.screen, look: openings.looks[opening.look] });
}

function follow() {
  following += 1;
  tell({ link: link() });
}

/** Shows what the address names. */
function go() {
  toTop = true;
  if (stage !== "loading") return follow();
  unanswered = undefined;
  document.body.classList.remove("asked");
  const first = openings.pages[openings.first[game] ?? openings.first[""]];
  const found = link() ? Object.values(openings.pages).find(({ place }) => place === link()) : first;
  // Someone who has been here before must not see a map with no stars. A frame has no address to hold its place.
  if (found && !embedded && !Object.keys(files).length) showOpening(found, false);
}

function pressEarly(intent) {
  const next = opening.leads[intent.do];
  unanswered = next === undefined ? intent : undefined;
  for (const button of page.querySelectorAll(".bw-pressed"))
    button.classList.toggle("bw-pressed", button.dataset.do === intent.do);
  document.body.classList.toggle("asked", next === undefined);
  if (next !== undefined) showOpening(openings.pages[next], true);
}

function send(intent) {
  if (stage === "loading") pressEarly(intent);
  else tell(stage === "live" ? intent : { early: intent });
  // The course map is long, and what is opened from its foot must be seen from its top.
  if (/^(open|onward|practise|assign)\|/.test(intent.do)) toTop = true;
}

async function answered(reply) {
  // This comes before the screen does, so a star that has been seen has been saved.
  if (Object.keys(reply.keep).length) keep(reply.keep);
  if (reply.followed) following -= 1;
  // Back changes the address before it says so. The coach's thinking may answer in between, and must not undo it.
  if (!following && (reply.followed || reply.place !== lastPlace)) arrive(reply.place, !reply.followed);
  lastPlace = reply.place;
  await show(reply);
  if (stage === "live") return;
  stage = "live";
  clearInterval(creeping);
  clearTimeout(worry);
  document.querySelector("#waiting").hidden = document.querySelector("#failed").hidden = true;
}

worker.onerror = ({ message }) => fail(message);
worker.onmessage = ({ data: { progress, ready, reply, rested, failure } }) => {
  goal = progress ?? goal;
  if (failure) fail(failure);
  if (reply) answered(JSON.parse(reply));
  if (ready) {
    stage = "catching up";
    follow();
    if (unanswered) tell({ early: unanswered });
  }
  // By now the worker has kept the large files, so they are not fetched twice.
  if (rested && !document.body.matches(".kept")) {
    document.body.classList.add("kept");
    navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" }).catch(() => {});
  }
};

const creeping = setInterval(() => {
  bar.value += (goal - bar.value) / 15;
}, 100);
const worry = setTimeout(fail, PATIENCE);
const [address, lang] = [location.origin + location.pathname, document.documentElement.lang];
tell({ address, game, lang, assignment, embedded, kept: files });
watch((copies) => tell({ kept: copies }));
addEventListener("hashchange", go);
document.body.classList.toggle("embedded", embedded);
go();
