// JupyterLite waits for ever if its host sends scripts as anything else. So this is written into the page itself.
async function isMistyped(file) {
  const { ok, headers } = await fetch(file, { method: "HEAD" });
  return ok && !/(java|ecma)script/i.test(headers.get("Content-Type"));
}

const mistyped = await Promise.all(["../storage.js", "../static/pyodide/relay-kernel.mjs"].map(isMistyped));
if (mistyped.includes(true)) {
  const notice = document.createElement("dialog");
  notice.style.cssText = "font: 16px/1.5 sans-serif; max-width: 36em; background: #fde3d9; color: #222; border: 0";
  notice.append(document.querySelector("#mistyped").content);
  document.body.appendChild(notice).showModal();
}
