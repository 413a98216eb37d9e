import { upload } from "./files.js";
import { send } from "./requests.js";
import { show } from "./show.js";

export function listenForPresses(view) {
  const input = (_, event) => "eager" in event.target.dataset && change(view, event);
  for (const [name, listener] of Object.entries({ click, change, input, keydown: notice, pointerdown: notice })) {
    view.root.addEventListener(name, (event) => listener(view, event), { signal: view.signal });
  }
}

function pressLocal(view, name) {
  const { root, player, voice, sounds } = view;
  if (name === "voice") {
    voice.toggle();
    player.slow = voice.on;
  } else if (name === "sound") sounds.toggle();
  else if (name === "story" || name === "close") root.classList.toggle("bw-telling");
  else return player.press(name);
  show(view);
}

function click(view, event) {
  const { root, page, player, screen, finishedCue } = view;
  const [target, menu] = [event.target.closest("button, [data-at]"), page.querySelector(".bw-menu[open]")];
  if (menu && (!menu.contains(event.target) || target?.dataset.do)) menu.open = false;
  // A shut menu drops the focus, which `answered` needs.
  if (menu?.contains(target) && !menu.open) root.focus({ preventScroll: true });
  if (!target || target.ariaDisabled || event.target.matches(".bw-ask")) return;
  // The way on must not take anyone past a verdict that they have not seen.
  const early = target.closest(".bw-way-on") && finishedCue !== screen.cue && page.querySelector(".bw-reply .bw-after");
  if (early) player.press("skip");
  else if (target.dataset.local) pressLocal(view, target.dataset.local);
  else if (target.dataset.frame) player.step(Number(target.dataset.frame));
  else if (target.dataset.at) player.step(Number(target.dataset.at));
  // The second click of a double click would land on whatever the first one put there.
  else if (target.dataset.do && (event.detail < 2 || "repeat" in target.dataset)) {
    target.classList.add("bw-pressed");
    send(view, target.dataset.do);
  }
}

function change(view, { target, type }) {
  // Its words went as they were typed, and another window may have changed them since.
  if (type === "change" && "eager" in target.dataset) return;
  if (target.files) upload(target, (intent, value) => send(view, intent, value));
  else if (target.dataset.do) send(view, target.dataset.do, target.value);
  if (target.dataset.local === "speed") view.player.choose(target.value);
}

function notice(view, event) {
  view.byKeyboard = event.type === "keydown";
  const menu = event.key === "Escape" && view.page.querySelector(".bw-menu[open]");
  if (menu) {
    menu.open = false;
    menu.firstChild.focus();
  }
}
