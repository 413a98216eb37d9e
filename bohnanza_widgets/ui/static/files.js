import { bytesOf, make } from "./dom.js";

/** There is no clipboard on a plain http: address, and a browser may refuse it. Then the text is shown, selected. */
async function copy({ copy: text, copied, byHand, close }, root) {
  root.querySelector(".bw-copied")?.remove();
  try {
    await navigator.clipboard.writeText(text);
    const note = root.appendChild(make("p", { className: "bw-copied", role: "status" }));
    note.textContent = copied;
    setTimeout(() => note.remove(), 4000);
  } catch {
    const box = make("dialog", { className: "bw-copying", ariaLabel: byHand, onclose: () => box.remove() });
    const field = make("textarea", { value: text, readOnly: true, rows: 6, ariaLabel: byHand });
    const button = make("button", { className: "bw-button", textContent: close, onclick: () => box.close() });
    box.append(make("p", { textContent: byHand }), field, button);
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
  const href = URL.createObjectURL(new Blob([message.text ?? bytesOf(message.data)]));
  make("a", { href, download: message.download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}

/** The chosen file's name, a slash, and base64 of at most one byte past the limit, so Python can refuse it. */
export function upload(input, send) {
  const [file] = input.files;
  const reader = new FileReader();
  reader.onload = () => send(input.dataset.do, `${file.name}/${reader.result.split("base64,")[1] ?? ""}`);
  if (file) reader.readAsDataURL(file.slice(0, Number(input.dataset.limit) + 1));
  input.value = "";
}
