// Ties the widget to the server's socket, and brings the page back after a closed lid or a restart of the server.
import widget from "/widget.js";

const [PAUSED, LOAD_AGAIN, TOO_LARGE] = [4001, 4002, 1009];
const [SILENCE, RETRY, NOTICE] = [15000, 1000, 6000];
const page = document.getElementById("page");
const [traits, listeners] = [{}, {}];
let [socket, watchdog, fading, failures, delivered] = [null, 0, 0, 0, Promise.resolve()];

function announce(name, briefly) {
  clearTimeout(fading);
  for (const banner of document.querySelectorAll(".banner")) banner.hidden = banner.id !== name;
  const lang = traits._screen?.lang ?? document.documentElement.lang;
  for (const words of document.querySelectorAll(".banner span")) words.hidden = words.lang !== lang;
  page.inert = Boolean(name) && !briefly;
  if (briefly) fading = setTimeout(announce, NOTICE);
}

const model = {
  get: (name) => traits[name],
  on(name, listener) {
    listeners[name] = listener;
  },
  off() {},
  send(intent) {
    const text = JSON.stringify(intent);
    if (new Blob([text]).size > Number(page.dataset.limit)) {
      announce("large", true);
      listeners["msg:custom"]({});
    } else if (socket.readyState === WebSocket.OPEN) socket.send(text);
    else if (!page.inert) announce("offline");
  },
};

async function deliver({ screen, look = traits._look, messages, notice }) {
  if (notice) announce(notice, true);
  if (screen) {
    const first = !traits._screen;
    Object.assign(traits, { _screen: screen, _look: look });
    if (first) await widget.render({ model, el: page, signal: new AbortController().signal });
    else await listeners["change:_screen"]();
  }
  for (const message of messages) listeners["msg:custom"]?.(message);
}

function lost({ code }) {
  clearTimeout(watchdog);
  Object.assign(socket, { onmessage: null, onclose: null }).close();
  if (code === PAUSED) return announce("paused");
  if (code === LOAD_AGAIN) return location.reload();
  failures += 1;
  if (code === TOO_LARGE) announce("large", true);
  else if (failures > 1) announce("offline");
  setTimeout(connect, failures > 1 ? RETRY * (1 + Math.random()) : 0);
}

/** A socket can die with no word. */
function watch() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => lost({}), SILENCE);
}

function connect() {
  socket = new WebSocket(new URL(page.dataset.socket, location.href.replace("http", "ws")));
  socket.onclose = lost;
  socket.onmessage = ({ data }) => {
    if (page.inert) announce();
    failures = 0;
    watch();
    delivered = delivered.then(() => deliver(JSON.parse(data))).catch(reportError);
  };
  watch();
}

addEventListener("change", ({ target }) => {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS, which a classroom lacks
  if (target.dataset.do === "lang|") document.cookie = `bw-lang=${target.value}; max-age=31536000; samesite=lax`;
});
connect();
