export function make(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

export function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/** Undoes Python's `deflated`. */
export function inflate(base64) {
  return new Response(new Response(bytesOf(base64)).body.pipeThrough(new DecompressionStream("deflate"))).text();
}
