// Runs in JupyterLite's pages, and carries copies of Python's files between each kernel and the course's storage.
// It is no module, so that it has run before JupyterLite starts a kernel.
(() => {
  const words = JSON.parse(document.currentScript.dataset.unsaved);
  const kernels = new Set();
  /** What this page's kernels have saved. A new kernel gets it even if the storage refused it. */
  const saved = {};

  function addNotice() {
    const spoken = navigator.language.slice(0, 2);
    const lang = Object.keys(words).find((code) => code.startsWith(spoken)) ?? "en";
    const notice = document.createElement("p");
    Object.assign(notice, { id: "unsaved", role: "alert", hidden: true, lang, textContent: words[lang] });
    notice.style.cssText = `position: fixed; inset: auto 0 0; z-index: 10000; margin: 0; padding: 6px 16px;
      background: #fde3d9; color: #2b2622; font: 15px / 1.3 system-ui, sans-serif; text-align: center;
      pointer-events: none`;
    document.body.append(notice);
    addEventListener("bohnanza-unsaved", ({ detail }) => {
      notice.hidden = !detail;
    });
  }

  function tell(copies, source) {
    for (const kernel of kernels) if (kernel !== source) kernel.postMessage(JSON.stringify(copies));
  }

  const ready = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)).then(async () => {
    addNotice();
    const storage = await import("./storage.js");
    storage.watch((copies) => {
      for (const name of Object.keys(copies)) delete saved[name];
      tell(copies);
    });
    return storage;
  });

  async function connect(kernel) {
    const { keep, kept } = await ready;
    kernels.add(kernel);
    kernel.onmessage = ({ data }) => {
      const copies = JSON.parse(data);
      Object.assign(saved, copies);
      keep(copies);
      // A browser tells only other tabs of a change.
      tell(copies, kernel);
    };
    kernel.postMessage(JSON.stringify({ ...kept(), ...saved }));
  }

  // JupyterLite unregisters every service worker that it finds, and takes any that is left for its own.
  // So it is shown only those of its own folder, and the one that keeps the course offline stays.
  if (navigator.serviceWorker) {
    const [workers, folder] = [navigator.serviceWorker, new URL(".", document.currentScript.src).href];
    const all = workers.getRegistrations.bind(workers);
    workers.getRegistrations = async () => (await all()).filter(({ scope }) => scope.startsWith(folder));
    workers.getRegistration = async () => (await workers.getRegistrations())[0];
  }

  window.Worker = class extends Worker {
    #kernel;

    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => {
        if (!data?.bohnanzaRelay) return;
        this.#kernel = data.bohnanzaRelay;
        connect(this.#kernel);
      });
    }

    terminate() {
      kernels.delete(this.#kernel);
      super.terminate();
    }
  };
})();
