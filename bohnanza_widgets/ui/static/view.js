import { make } from "./dom.js";
import { rerunReaders } from "./marimo.js";
import { Sounds } from "./sound.js";
import { showTips } from "./tips.js";
import { Voice } from "./voice.js";

/** All that one view of a widget knows. The functions of `widget`, `requests`, `show` and `presses` take it first. */
export function newView(model, el, signal) {
  const add = (parent, className, more) => parent.appendChild(make("div", { className, ...more }));
  const root = add(el, "bw", { tabIndex: 0, role: "group" });
  return {
    model,
    signal, // aborted when the view is taken away
    root,
    style: root.appendChild(make("style")), // the panel's own styles
    page: add(root, "bw-page"), // what Python drew
    layer: add(root, "bw-layer", { inert: true }), // over the page, for confetti and cards in flight
    hideTip: showTips(root, add(root, "bw-tip"), signal),
    announcer: add(root, "bw-unseen", { ariaLive: "polite" }), // for screen readers and the voice
    notePress: rerunReaders(model, root, signal),
    voice: new Voice(),
    sounds: new Sounds(),
    player: undefined, // steps through the screen's frames

    inbox: Promise.resolve(), // settles when all that Python has sent is dealt with
    screen: undefined, // the screen that is showing
    look: undefined, // its styles, still deflated
    workTimer: undefined, // runs until it is time to ask for the next slice of work
    ponderTimer: undefined, // the same for thinking ahead
    answerTimer: undefined, // runs while Python owes an answer

    frame: undefined, // the markup of the frame that is showing
    announcedFrame: undefined, // the number of the last frame that was announced
    finishedCue: undefined, // the cue of the last move that was played to its end
    query: undefined, // the question that has been scrolled into view
    cheer: undefined, // the element that has had its confetti
    byKeyboard: false, // whether the last press was of a key
  };
}
