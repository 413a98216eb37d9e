import { keep, kept, watch } from "./storage.js";

const START = `import bohnanza_widgets
from bohnanza_widgets.widgets.site import SiteWidget
site = SiteWidget(given)
site`;
const PATIENCE = 240_000;
const frame = document.querySelector("iframe");
const bar = document.querySelector("progress");
let goal = 0.25;

/** All that reaches Python from outside goes as base64, which cannot end the string that it is put in. */
function packed(value) {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** At most one character past the limit, so that Python can refuse it. */
const link = () => location.hash.slice(1, Number(frame.dataset.longest) + 2);

async function until(find) {
  while (!find()) await new Promise((resolve) => setTimeout(resolve, 40));
  return find();
}

function fail(cause = "") {
  const notice = document.querySelector("#failed");
  notice.querySelector("small").textContent = cause;
  notice.hidden = false;
}

function hear(_, { header, content }) {
  if (header.msg_type === "error") fail(`${content.ename}: ${content.evalue}`);
  if (content.data?.content?.keep) keep(content.data.content.keep);
}

/** The course map is long, and what is opened from its foot must be seen from its top. */
function scrollAfterOpening(page, widget) {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    page.scrollTo(0, 0);
  });
  page.addEventListener("click", ({ target }) => {
    const opens = /^(open|onward|practise|assign)\|/.test(target.closest("[data-do]")?.dataset.do);
    if (opens) observer.observe(widget, { attributeFilter: ["data-serial"] });
  });
}

/** Takes the widget out of Jupyter's console, which then stays out of sight. */
async function reveal(widget) {
  const inner = frame.contentDocument;
  const href = new URL("frame.css", import.meta.url);
  const sheet = Object.assign(inner.createElement("link"), { rel: "stylesheet", href });
  await new Promise((resolve, reject) => {
    inner.head.append(Object.assign(sheet, { onload: resolve, onerror: reject }));
  });
  const page = Object.assign(inner.createElement("div"), { id: "bw-site" });
  page.addEventListener("contextmenu", (event) => event.stopPropagation());
  scrollAfterOpening(page, widget);
  inner.body.appendChild(page).append(widget);
  document.querySelector("#waiting").hidden = document.querySelector("#failed").hidden = true;
  frame.inert = false;
}

async function start() {
  frame.src = "lite/repl/index.html?kernel=python&showBanner=0&hideCodeInput=1";
  const panel = await until(() => frame.contentWindow.jupyterapp?.shell.currentWidget);
  goal = 0.7;
  const kernel = await until(() => panel.sessionContext.session?.kernel);
  const run = (code) => kernel.requestExecute({ code, store_history: false }).done;
  kernel.iopubMessage.connect(hear);
  await kernel.info;
  goal = 1;
  const given = {
    address: location.origin + location.pathname,
    game: new URLSearchParams(location.search).get("game") ?? "",
    lang: document.documentElement.lang,
    assignment: JSON.parse(frame.dataset.assignment),
    link: link(),
    kept: kept(),
  };
  const shown = until(() => frame.contentDocument.querySelector(".bw[data-serial]"));
  const tell = (news) => shown.then(() => run(`site.hear("${packed(news)}")`));
  watch((copies) => tell({ kept: copies }));
  addEventListener("hashchange", () => tell({ link: link() }));
  await run(`given = "${packed(given)}"`);
  await panel.console.inject(START);
  await reveal(await shown);
}

const creeping = setInterval(() => {
  bar.value += (goal - bar.value) / 40;
}, 100);
const worry = setTimeout(fail, PATIENCE);
start()
  .catch((error) => fail(error.message))
  .finally(() => {
    clearInterval(creeping);
    clearTimeout(worry);
  });
