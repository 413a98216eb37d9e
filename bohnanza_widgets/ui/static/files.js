/** Does what Python asks for outside the page: saves a file, or fills the clipboard. */
export function deliver(message) {
  if (message.copy) navigator.clipboard?.writeText(message.copy).catch(() => {});
  if (!message.download) return;
  const link = document.createElement("a");
  const bytes = message.text ?? Uint8Array.from(atob(message.data), (letter) => letter.charCodeAt(0));
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.download = message.download;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10000);
}

/** The chosen file's name, a slash, and base64 of at most one byte past the limit, so Python can refuse it. */
export function upload(input, send) {
  const [file] = input.files;
  const reader = new FileReader();
  reader.onload = () => send(input.dataset.do, `${file.name}/${reader.result.split("base64,")[1] ?? ""}`);
  if (file) reader.readAsDataURL(file.slice(0, Number(input.dataset.limit) + 1));
  input.value = "";
}
