// Brings the page back as it was when its kernel has gone: after a closed lid, or a restart of the server.
const { kernel } = document.currentScript.dataset;
let failures = 0;

async function watch() {
  let status;
  try {
    const answer = await fetch(`/status/${kernel}`, { signal: AbortSignal.timeout(8000) });
    ({ status } = await answer.json());
    failures = 0;
  } catch {
    failures += 1;
  }
  document.getElementById("offline").hidden = failures < 2;
  document.getElementById("paused").hidden = status !== "paused";
  document.getElementById("page").inert = status === "paused";
  if (status === "lost" && !document.hidden) location.reload();
  else setTimeout(watch, 2000);
}

// A page that comes back is a new widget, which starts in the language that was chosen last.
addEventListener("change", ({ target }) => {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS, which a classroom lacks
  if (target.dataset.do === "lang|") document.cookie = `bw-lang=${target.value}; max-age=31536000; samesite=lax`;
});

// Voilà calls this once its theme has loaded.
window.voila_finish = () => {};
setTimeout(watch, 2000);
