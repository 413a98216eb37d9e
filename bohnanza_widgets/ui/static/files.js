const made = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** There is no clipboard on a plain http: address, and a browser may refuse it. Then the text is shown, selected. */
async function copy({ copy: text, copied, byHand, close }, root) {
  root.querySelector(".bw-copied")?.remove();
  try {
    await navigator.clipboard.writeText(text);
    const note = root.appendChild(made("p", { className: "bw-copied", role: "status" }));
    note.textContent = copied;
    setTimeout(() => note.remove(), 4000);
  } catch {
    const box = made("dialog", { className: "bw-copying", ariaLabel: byHand, onclose: () => box.remove() });
    const field = made("textarea", { value: text, readOnly: true, rows: 6, ariaLabel: byHand });
    const button = made("button", { className: "bw-button", textContent: close, onclick: () => box.close() });
    box.append(made("p", { textContent: byHand }), field, button);
    // The board's keys must not play behind it. Stopped here, they do not reach the notebook either.
    box.onkeydown = (event) => event.stopPropagation();
    root.appendChild(box).showModal();
    field.select();
  }
}

/** Does what Python asks for outside the page: saves a file, or fills the clipboard. */
export function deliver(message, root) {
  if (message.copy) copy(message, root);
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
