// The HTML sanitizer in JupyterLite 0.8 reads "&#34;" but not "&quot;", so Markdown shows its quotation marks, and its
// < > and &, spelled out. Here it is given numbers in place of names. It still has the last word on what is shown.

const SANITIZER = "@jupyterlab/apputils-extension:sanitizer";

function numbered(entity) {
  const text = new DOMParser().parseFromString(`<p>${entity}`, "text/html").body.textContent;
  return Array.from(text, (letter) => `&#${letter.codePointAt(0)};`).join("");
}

async function mend(app) {
  await app.started;
  // The registry is private. If it has moved, the notebooks open all the same.
  const sanitizer = app.pluginRegistry?._plugins?.get(SANITIZER)?.service;
  if (!sanitizer?.sanitize("&lt;").includes("&amp;")) return;
  const sanitize = sanitizer.sanitize.bind(sanitizer);
  sanitizer.sanitize = (html, options) => sanitize(html.replace(/&[a-z][a-z\d]*;/gi, numbered), options);
}

Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app, writable: true });
    mend(app);
  },
});
