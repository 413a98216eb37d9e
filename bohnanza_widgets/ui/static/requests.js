import { deliver } from "./files.js";

const PATIENCE = 3000;

export function send(view, intent, value = "") {
  view.answerTimer ??= setTimeout(worry, PATIENCE, view);
  view.root.dataset.asked = intent;
  view.notePress();
  try {
    view.model.send({ do: intent, value, epoch: view.screen.epoch });
  } catch {
    // Jupyter throws when the kernel is gone.
    view.root.classList.add("bw-waiting");
  }
}

export function askForWork(view, work, wait) {
  clearTimeout(view.workTimer);
  if (work) view.workTimer = setTimeout(send, wait, view, work);
}

/** Lets the coach think ahead. Nobody waits for that, so a silent Python is no cause for worry. */
export function letPonder(view, intent, wait = 0) {
  clearTimeout(view.ponderTimer);
  if (!intent) return;
  view.ponderTimer = setTimeout(() => {
    try {
      view.model.send({ do: intent });
    } catch {
      // The kernel is gone, which the next press will show.
    }
  }, wait);
}

/** A tablet that slept has lost its messages, so a view that hears nothing asks for the whole screen again. */
function worry(view) {
  view.root.classList.add("bw-waiting");
  view.answerTimer = undefined;
  if (!view.signal.aborted && view.screen.work) send(view, "resume|");
}

export function answered(view, message) {
  if (message && "ponder" in message) return letPonder(view, message.ponder);
  const { root, page } = view;
  if (message?.work) askForWork(view, message.work, message.wait);
  // Every view hears the message, and the one that asked acts on it.
  if (message && root.matches(":focus-within")) deliver(message, root);
  clearTimeout(view.answerTimer);
  view.answerTimer = undefined;
  delete root.dataset.asked;
  if (!message?.work) page.querySelector(".bw-pressed")?.classList.remove("bw-pressed");
  root.classList.remove("bw-waiting");
}
