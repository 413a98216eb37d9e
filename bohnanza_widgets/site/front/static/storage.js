const PREFIX = "bohnanza-widgets/1/";
const RETRY_DELAY = 3000;
const unsaved = new Map();
let retry, asked;

const keys = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));

function warn(shown = true) {
  document.querySelector("#unsaved")?.toggleAttribute("hidden", !shown);
  dispatchEvent(new CustomEvent("bohnanza-unsaved", { detail: shown }));
}

function copyOf(key) {
  try {
    return [key.slice(PREFIX.length), JSON.parse(localStorage.getItem(key))];
  } catch {
    return ["", null];
  }
}

/** The copies of Python's data files, by their names. */
export function kept() {
  try {
    return Object.fromEntries(keys().map(copyOf));
  } catch {
    warn();
    return {};
  }
}

/**
 * Work that has moved must be stored in its new file before its old one is emptied.
 * So the longest goes first, and once one has not fitted, no file may shrink.
 */
function write(names) {
  const size = (copy) => copy?.[1]?.length ?? 0;
  let full = false;
  for (const name of names.sort((one, other) => size(unsaved.get(other)) - size(unsaved.get(one)))) {
    const [key, copy] = [PREFIX + name, unsaved.get(name)];
    if (full && size(copy) < size(copyOf(key)[1])) continue;
    try {
      if (copy) localStorage.setItem(key, JSON.stringify(copy));
      else localStorage.removeItem(key);
      unsaved.delete(name);
    } catch {
      full = true;
    }
  }
}

/** What does not fit is kept and tried again. Nothing that is stored makes way for it. */
export function keep(copies = {}) {
  for (const [name, copy] of Object.entries(copies)) unsaved.set(name, copy);
  // A deletion that comes with no new file is the user's, and makes room. Progress does not wait for larger files.
  const deleted = (name) => name in copies && !Object.values(copies).some(Boolean);
  for (const chosen of [deleted, (name) => name.startsWith("progress/"), () => true])
    write([...unsaved.keys()].filter(chosen));
  warn(unsaved.size > 0);
  // Otherwise a browser may clear the storage when it wants room.
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
  clearTimeout(retry);
  if (unsaved.size) retry = setTimeout(keep, RETRY_DELAY);
}

/** Tells of what another tab saves, so that neither overwrites the other's stars. */
export function watch(listener) {
  // A file that is waiting to be stored holds work that no other copy has.
  const tell = (copies) => listener(Object.fromEntries(copies.filter(([name]) => !unsaved.has(name))));
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && tell([copyOf(key)]));
  // A page that Back brings to life may have slept through those events.
  addEventListener("pageshow", ({ persisted }) => persisted && tell(Object.entries(kept())));
}
