const PREFIX = "bohnanza-widgets/1/";

const keys = (folder = "") => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + folder));

function warn() {
  document.querySelector("#unsaved").hidden = false;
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

function write(copies) {
  for (const [name, copy] of Object.entries(copies)) {
    if (copy) localStorage.setItem(PREFIX + name, JSON.stringify(copy));
    else localStorage.removeItem(PREFIX + name);
  }
}

/** When the storage is full, explorers' unsaved work gives way to progress. */
export function keep(copies) {
  try {
    write(copies);
  } catch {
    try {
      const progress = Object.entries(copies).filter(([name]) => name.startsWith("progress/"));
      if (progress.length) for (const key of keys("explorers/")) localStorage.removeItem(key);
      write(Object.fromEntries(progress));
    } catch {
      warn();
    }
  }
}

/** Tells of what another tab saves, so that neither overwrites the other's stars. */
export function watch(listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener(Object.fromEntries([copyOf(key)])));
}
