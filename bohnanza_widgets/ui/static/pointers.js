const SVG = "http://www.w3.org/2000/svg";

/** The elements of the first selector that matches any. */
function pointedAt(frame, selectors) {
  const found = selectors.split("|").map((selector) => (selector ? [...frame.querySelectorAll(selector)] : []));
  return found.find((elements) => elements.length) ?? [];
}

/** By the layout alone, since a card may be sliding to its place just now. */
function boxOf(element, frame) {
  const box = { x: element.offsetWidth / 2, y: element.offsetHeight / 2, reach: element.offsetHeight / 2 };
  for (let at = element; at && at !== frame; at = at.offsetParent) {
    box.x += at.offsetLeft + (at === element ? 0 : at.clientLeft);
    box.y += at.offsetTop + (at === element ? 0 : at.clientTop);
  }
  return box;
}

/** The start, the bend and the end. It runs from edge to edge, and over a row, so that it hides no name. */
function course(tail, head) {
  if (Math.abs(head.y - tail.y) < tail.reach + head.reach) {
    const [y0, y1] = [tail.y - tail.reach + 2, head.y - head.reach - 4];
    const rise = Math.min(44, 14 + Math.abs(head.x - tail.x) / 5);
    return [tail.x, y0, (tail.x + head.x) / 2, Math.min(y0, y1) - rise, head.x, y1];
  }
  const down = Math.sign(head.y - tail.y);
  const [y0, y1] = [tail.y + down * tail.reach, head.y - down * (head.reach + 4)];
  return [tail.x, y0, head.x, (y0 + y1) / 2 - (y1 - y0) / 3, head.x, y1];
}

function arrowBetween(tail, head) {
  const [x0, y0, x, y, x1, y1] = course(tail, head);
  const curve = `M${x0} ${y0}Q${x} ${y} ${x1} ${y1}`;
  const arrow = document.createElementNS(SVG, "g");
  for (const d of [curve, "M-10-8L4 0-10 8z", curve]) {
    arrow.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", d);
  }
  const angle = (Math.atan2(y1 - y, x1 - x) * 180) / Math.PI;
  arrow.children[1].setAttribute("transform", `translate(${x1} ${y1})rotate(${angle})`);
  return arrow;
}

/** Lays a button over the thing that it stands for. */
function cover(button, element, frame) {
  button.hidden = !element;
  if (!element) return;
  const { x, y } = boxOf(element, frame);
  const [width, height] = [element.offsetWidth, element.offsetHeight];
  button.style.cssText = `left:${x - width / 2}px;top:${y - height / 2}px;width:${width}px;height:${height}px`;
}

/** Rings, arrows and answer buttons, as the frame asks for them. A bean's cards come before its fields. */
export function point(page) {
  const frame = page.querySelector(".bw-frame");
  frame?.querySelector(".bw-arrows")?.remove();
  for (const { dataset } of frame?.querySelectorAll("[data-ring]") ?? []) {
    for (const element of pointedAt(frame, dataset.ring)) element.classList.add("bw-mark");
  }
  for (const button of frame?.querySelectorAll("[data-over]") ?? []) {
    cover(button, pointedAt(frame, button.dataset.over)[0], frame);
  }
  const wanted = frame?.querySelectorAll("[data-tail]");
  if (!wanted?.length) return;
  const sheet = frame.appendChild(document.createElementNS(SVG, "svg"));
  sheet.classList.add("bw-arrows");
  sheet.ariaHidden = true;
  for (const { dataset } of wanted) {
    const [tails, heads] = [pointedAt(frame, dataset.tail), pointedAt(frame, dataset.head)];
    // From a row of cards, it starts at the one that is ringed.
    const ringed = tails[0]?.querySelector(":scope > .bw-card.bw-mark");
    const tail = tails.find((one) => one.matches(".bw-card")) ?? ringed ?? tails[0];
    const head = heads.findLast((one) => one.matches(".bw-growth, .bw-patch")) ?? heads[0];
    if (tail && head) sheet.append(arrowBetween(boxOf(tail, frame), boxOf(head, frame)));
  }
}
