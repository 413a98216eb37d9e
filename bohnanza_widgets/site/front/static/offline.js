// Keeps one build of the site whole, and answers from it when there is no network. The builder fills in these two.
const [VERSION, FILES] = JSON.parse("BUILD");
const ROOT = new URL(".", location);
const FAMILY = `bohnanza-widgets ${ROOT.pathname} `;
const PATIENCE = 3000;

async function keepAll() {
  const cache = await caches.open(FAMILY + VERSION);
  const keepOne = async (file) => (await cache.match(file)) || cache.add(new Request(file, { cache: "no-cache" }));
  await Promise.all(FILES.map(keepOne));
  await skipWaiting();
}

/** The build before goes only once this one is whole. */
async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + VERSION);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

const keptCopy = (address) => caches.match(address, { cacheName: FAMILY + VERSION });

/** A page comes from the network if it can, since it names the build that everything else belongs to. */
async function newestPage(request, name) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fresh, slow]).catch(() => {});
  if (answer?.ok || answer?.type === "opaqueredirect") return answer;
  const kept = await keptCopy(name);
  // Some hosts redirect to a page's name without its ending, and a browser refuses such an answer from here.
  return kept ? new Response(kept.body, kept) : fresh;
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(dropOthers()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const [address, name] = [request.url.replace(ROOT, ""), new URL(request.url).pathname.replace(ROOT.pathname, "")];
  const page = request.mode === "navigate" && [name || "index.html", `${name}.html`].find((one) => FILES.includes(one));
  if (page) event.respondWith(newestPage(request, page));
  else if (request.mode === "navigate" && name.startsWith("lite/"))
    event.respondWith(fetch(request).catch(() => Response.redirect(new URL("no-network.html", ROOT))));
  else if (FILES.includes(address)) event.respondWith(keptCopy(address).then((kept) => kept ?? fetch(request)));
});
