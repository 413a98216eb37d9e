// Runs in a kernel's worker, which has no localStorage. It holds what the page has stored until Python asks for it.
import { loadPyodide as load } from "./pyodide.mjs";

export async function loadPyodide(options) {
  const { port1: page, port2 } = new MessageChannel();
  const waiting = {};
  let hear = (copies) => Object.assign(waiting, JSON.parse(copies));
  const answered = new Promise((resolve) => {
    page.onmessage = ({ data }) => resolve(hear(data));
  });
  postMessage({ bohnanzaRelay: port2 }, [port2]);
  const pyodide = await load(options);
  await answered;
  pyodide.registerJsModule("bohnanza_relay", {
    keep: (copies) => page.postMessage(copies),
    listen(listener) {
      hear = listener;
      hear(JSON.stringify(waiting));
    },
  });
  return pyodide;
}
