const PACKED = "DEFLATED";

async function unpack() {
  const bytes = Uint8Array.from(atob(PACKED), (letter) => letter.charCodeAt(0));
  const source = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

/** A page's widgets share one copy. It is unpacked for the first view, since anywidget gives a model little time. */
async function render(context) {
  const key = Symbol.for(PACKED);
  globalThis[key] ??= unpack();
  return (await globalThis[key]).default.render(context);
}

export default { render };
