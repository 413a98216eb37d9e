const SVG = "http://www.w3.org/2000/svg";

/** The elements of the first selector that matches any. */
function pointedAt(frame, selectors) {
  const found = selectors.split("|").map((selector) => (selector ? [...frame.querySelectorAll(selector)] : []));
  return found.find((elements) => elements.length) ?? [];
}

/** By the layout alone, since a card may be sliding to its place just now. */
function centreOf(element, frame) {
  const centre = [element.offsetWidth / 2, element.offsetHeight / 2];
  for (let at = element; at && at !== frame; at = at.offsetParent) {
    centre[0] += at.offsetLeft + (at === element ? 0 : at.clientLeft);
    centre[1] += at.offsetTop + (at === element ? 0 : at.clientTop);
  }
  return centre;
}

function towards([x, y], [farX, farY]) {
  const share = Math.min(0.4, 20 / (Math.hypot(farX - x, farY - y) || 1));
  return [x + (farX - x) * share, y + (farY - y) * share];
}

function arrowBetween(tail, head) {
  const [across, down] = [head[0] - tail[0], head[1] - tail[1]];
  const bow = Math.min(0.45, 60 / (Math.hypot(across, down) || 1)) * (across >= 0 ? -1 : 1);
  const [x, y] = [tail[0] + across / 2 + down * bow, tail[1] + down / 2 - across * bow];
  const [[x0, y0], [x1, y1]] = [towards(tail, [x, y]), towards(head, [x, y])];
  const curve = `M${x0} ${y0}Q${x} ${y} ${x1} ${y1}`;
  const arrow = document.createElementNS(SVG, "g");
  for (const d of [curve, "M-7-10L11 0-7 10z", curve]) {
    arrow.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", d);
  }
  const angle = (Math.atan2(y1 - y, x1 - x) * 180) / Math.PI;
  arrow.children[1].setAttribute("transform", `translate(${x1} ${y1})rotate(${angle})`);
  return arrow;
}

/** Rings and arrows, as the frame asks for them. A bean's cards come before its fields. */
export function point(page) {
  const frame = page.querySelector(".bw-frame");
  frame?.querySelector(".bw-arrows")?.remove();
  for (const { dataset } of frame?.querySelectorAll("[data-ring]") ?? []) {
    for (const element of pointedAt(frame, dataset.ring)) element.classList.add("bw-mark");
  }
  const wanted = frame?.querySelectorAll("[data-tail]");
  if (!wanted?.length) return;
  const sheet = frame.appendChild(document.createElementNS(SVG, "svg"));
  sheet.classList.add("bw-arrows");
  sheet.ariaHidden = true;
  for (const { dataset } of wanted) {
    const [tails, heads] = [pointedAt(frame, dataset.tail), pointedAt(frame, dataset.head)];
    const tail = tails.find((one) => one.matches(".bw-card")) ?? tails[0];
    const head = heads.findLast((one) => one.matches(".bw-stack, .bw-patch")) ?? heads[0];
    if (tail && head) sheet.append(arrowBetween(centreOf(tail, frame), centreOf(head, frame)));
  }
}
