// Many files as one: a line of JSON with the size of each, and then their contents.

export function unpack(bytes) {
  let at = bytes.indexOf(10) + 1;
  const head = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  const files = Object.entries(head.sizes).map(([path, size]) => {
    at += size;
    return [path, bytes.subarray(at - size, at)];
  });
  return { ...head, files };
}

export function pack(files) {
  const sizes = Object.fromEntries(files.map(([path, bytes]) => [path, bytes.length]));
  return new Blob([JSON.stringify({ sizes }), "\n", ...files.map(([, bytes]) => bytes)]);
}
