// Ties the widget to the server's socket, and brings the page back after a closed lid or a restart of the server.
import { mount } from "/widget.js";

const [PAUSED, LOAD_AGAIN, TOO_LARGE] = [4001, 4002, 1009];
const [SILENCE, RETRY, NOTICE] = [15000, 1000, 6000];
const page = document.getElementById("page");
const show = mount(page, send);
let [socket, watchdog, fading, failures, lang] = [null, 0, 0, 0, document.documentElement.lang];

function announce(name, briefly) {
  clearTimeout(fading);
  for (const banner of document.querySelectorAll(".banner")) banner.hidden = banner.id !== name;
  for (const words of document.querySelectorAll(".banner span")) words.hidden = words.lang !== lang;
  page.inert = Boolean(name) && !briefly;
  if (briefly) fading = setTimeout(announce, NOTICE);
}

function send(intent) {
  const text = JSON.stringify(intent);
  if (new Blob([text]).size > Number(page.dataset.limit)) {
    announce("large", true);
    show({ messages: [{}] });
  } else if (socket.readyState === WebSocket.OPEN) socket.send(text);
  else if (!page.inert) announce("offline");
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

/**
 * Each of the teacher's pages has a name. It is kept through a reload, and with it all that was typed and ticked.
 * A duplicated tab has a copy of the history, and needs a name of its own.
 */
function address() {
  const url = new URL(page.dataset.socket, location.href.replace("http", "ws"));
  if (url.searchParams.get("as").startsWith("teacher")) {
    const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
    history.replaceState((reloaded && history.state) || url.searchParams.get("as"), "");
    url.searchParams.set("as", history.state);
  }
  return url;
}

function connect() {
  socket = new WebSocket(address());
  socket.onclose = lost;
  socket.onmessage = ({ data }) => {
    if (page.inert) announce();
    failures = 0;
    watch();
    const reply = JSON.parse(data);
    lang = reply.screen?.lang ?? lang;
    if (reply.notice) announce(reply.notice, true);
    show(reply);
  };
  watch();
}

addEventListener("change", ({ target }) => {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS, which a classroom lacks
  if (target.dataset.do === "lang|") document.cookie = `bw-lang=${target.value}; max-age=31536000; samesite=lax`;
});
connect();
