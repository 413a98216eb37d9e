/** Makes the children of `old` match those of `fresh`, keeping elements, and so focus and scrolling, where it can. */
export function morph(old, fresh) {
  const spare = [...old.childNodes];
  const wanted = [...fresh.childNodes].map((node) => {
    const index = spare.findIndex((other) => identity(other) === identity(node));
    return index < 0 ? node : update(spare.splice(index, 1)[0], node);
  });
  for (const node of spare) node.remove();
  let cursor = old.firstChild;
  for (const node of wanted) {
    if (node === cursor) cursor = cursor.nextSibling;
    else old.insertBefore(node, cursor);
  }
}

function identity(node) {
  if (!node.dataset) return node.nodeName;
  return `${node.nodeName} ${node.classList[0]} ${node.dataset.key ?? node.dataset.id}`;
}

function update(old, fresh) {
  if (old.isEqualNode(fresh)) return old;
  if (!old.dataset) {
    old.nodeValue = fresh.nodeValue;
    return old;
  }
  // A box that was typed in keeps its words, unless Python has others and the user is elsewhere.
  const reworded = old.defaultValue !== fresh.defaultValue && old !== old.getRootNode().activeElement;
  // Whether a fold is open is the user's own choice.
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && name !== "open") old.setAttribute(name, value);
  }
  morph(old, fresh);
  if (reworded) old.value = old.defaultValue;
  return old;
}
