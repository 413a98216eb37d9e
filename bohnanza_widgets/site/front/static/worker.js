// Runs Python beside the page. It keeps what it fetches and what it compiles, so that the next visit starts sooner.
// The build cannot make the bytecode, since that needs the browser's version of Python. Pyodide's memory snapshots are
// a private interface, so they are not used.
//
// This leans on parts of Pyodide that may change: its options `fsInit` and `createPyodideModule` are experimental, and
// `fetch` and `WebAssembly.instantiateStreaming` are replaced here. The version of jupyterlite-pyodide-kernel fixes
// Pyodide's, so run the site's browser tests when you raise it.
import { pack, unpack } from "./pack.js";

const [HERE, ROOT] = [new URL(".", import.meta.url), new URL("../..", import.meta.url)];
const VERSION = HERE.pathname.split("/").at(-2);
const RUNTIME = new URL("lite/static/pyodide/", ROOT);
const [COMPILED, BYTECODE] = [new URL("bytecode", HERE), "/bytecode"];
const EMPTY_ZIP = `data:application/zip;base64,UEsFBg${"A".repeat(24)}==`;
/** Python trusts bytecode only while its source keeps the same date. */
const DATE = 1e12;
const REST = 400;
/** Python's own start writes no bytecode, so those modules are compiled once more. */
const CATCH_UP = `
import os, py_compile, sys
def uncompiled():
    for module in list(sys.modules.values()):
        source, cached = (getattr(getattr(module, "__spec__", None), name, None) for name in ("origin", "cached"))
        if cached and not os.path.exists(cached):
            yield py_compile.compile(source, cached, quiet=2)
uncompiled()`;

// There is none on a plain http: address, and a browser may refuse it to an iframe.
const kept = globalThis.caches?.open(`bohnanza-widgets ${ROOT.pathname} ${VERSION}`).catch(() => null);
const keep = async (address, response) => (await kept)?.put(address, response).catch(() => {});
const fetchAnew = fetch.bind(self);

async function fetchOnce(address) {
  const found = await (await kept)?.match(address);
  if (found) return found;
  const response = await fetchAnew(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // A network that wants a sign-in answers with a page of its own. Kept, that would spoil every later visit.
  if (/html/.test(response.headers.get("Content-Type"))) throw new Error(`${address}: text/html`);
  keep(address, response.clone());
  return response;
}

/** A browser refuses WebAssembly of any other type, and some hosts do not know it. */
function asWebAssembly(response) {
  const headers = { "Content-Type": "application/wasm" };
  return response.headers.get("Content-Type") === headers["Content-Type"]
    ? response
    : new Response(response.body, { headers });
}

/** Fails if the browser cannot run Python. Pyodide itself only writes that to the console. */
function refusal() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, fail) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const running = instantiate(...given);
      running.catch(fail);
      return running;
    };
  });
}

async function bytesOf(body) {
  return new Uint8Array(await new Response(body).arrayBuffer());
}

async function readPack() {
  const { body } = await fetchOnce(new URL("course.bin", HERE));
  return unpack(await bytesOf(body.pipeThrough(new DecompressionStream("deflate"))));
}

async function readBytecode() {
  try {
    return unpack(await bytesOf((await (await kept).match(COMPILED)).body)).files;
  } catch {
    return [];
  }
}

function write(FS, files) {
  for (const folder of new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))))) FS.mkdirTree(folder);
  for (const [path, bytes] of files) {
    FS.writeFile(path, bytes, { canOwn: true });
    FS.utime(path, DATE, DATE);
  }
}

function filesIn(FS, folder) {
  const paths = FS.readdir(folder).flatMap((name) => (/^\.\.?$/.test(name) ? [] : `${folder}/${name}`));
  return paths.flatMap((path) => (FS.isDir(FS.stat(path).mode) ? filesIn(FS, path) : path));
}

async function startPython() {
  const versioned = (name) => `${RUNTIME}${name}?v=${VERSION}`;
  const [course, bytecode, wasm] = [readPack(), readBytecode(), fetchOnce(versioned("pyodide.asm.wasm"))];
  // Pyodide has no option for the address of its largest file.
  self.fetch = (address) =>
    String(address).endsWith("pyodide.asm.wasm") ? wasm.then(asWebAssembly) : fetchAnew(address);
  const modules = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(versioned(name)));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(modules);
  const refused = refusal();
  const starting = loadPyodide({
    createPyodideModule,
    indexURL: RUNTIME.href,
    // The standard library comes in our own pack: see building/pack.py.
    stdLibURL: EMPTY_ZIP,
    lockFileContents: course.then(({ lock }) => lock),
    env: {
      PYTHONPATH: "/python",
      PYTHONPYCACHEPREFIX: BYTECODE,
      BOHNANZA_WIDGETS_DATA: "/data",
    },
    async fsInit(FS) {
      write(FS, [...(await course).files.map(([name, bytes]) => [`/python/${name}`, bytes]), ...(await bytecode)]);
      FS.mkdirTree(BYTECODE);
      postMessage({ progress: 0.7 });
    },
  });
  // Pyodide waits for ever for a file that has failed.
  const [python] = await Promise.all([Promise.race([starting, refused]), course, wasm]);
  postMessage({ progress: 1 });
  python.runPython("import gc, sys; sys.dont_write_bytecode = False; gc.disable()");
  return { python, compiled: (await bytecode).length };
}

const started = startPython();
let [host, resting, catchingUp] = [];

/** A module at a time, while the page asks for nothing. */
async function keepBytecode() {
  const { python, compiled } = await started;
  catchingUp ??= python.runPython(CATCH_UP);
  if (!catchingUp.next().done) {
    resting = setTimeout(keepBytecode);
    return;
  }
  const paths = filesIn(python.FS, BYTECODE);
  (await started).compiled = paths.length;
  if (paths.length > compiled)
    await keep(COMPILED, new Response(pack(paths.map((path) => [path, python.FS.readFile(path)]))));
  postMessage({ rested: true });
}

self.onmessage = async ({ data }) => {
  try {
    const { python } = await started;
    clearTimeout(resting);
    if (host) {
      postMessage({ reply: host.hear(data) });
      resting = setTimeout(keepBytecode, REST);
    } else {
      host = python.pyimport("bohnanza_widgets.site.host").SiteHost(data);
      python.runPython("gc.freeze(); gc.enable()");
      postMessage({ ready: true });
    }
  } catch (error) {
    postMessage({
      failure: String(error.message ?? error)
        .trim()
        .split("\n")
        .at(-1),
    });
  }
};
