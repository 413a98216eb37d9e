/** Where every keyed element stands, before a redraw. */
export function measure(page) {
  const places = new Map();
  for (const element of page.querySelectorAll("[data-key]")) {
    places.set(element.dataset.key, { element, box: element.getBoundingClientRect() });
  }
  return places;
}

/** Slides each keyed element from where it stood. One with no past comes from the zone that it names. */
export function slide(page, layer, places, duration) {
  const motion = page.querySelector("[data-motion]")?.dataset.motion;
  const elements = [...page.querySelectorAll("[data-key]")];
  for (const animation of page.getAnimations({ subtree: true })) if (animation.id) animation.cancel();
  const moves = elements.map((element) => {
    const zone = element.dataset.from && page.querySelector(`[data-zone="${CSS.escape(element.dataset.from)}"]`);
    const past =
      places.get(element.dataset.was ?? element.dataset.key) ?? (zone && { box: zone.getBoundingClientRect() });
    return { element, past, box: element.getBoundingClientRect() };
  });
  const timing = { id: "slide", duration, easing: "ease-in-out" };
  for (const { element, past, box } of moves) {
    if (!past?.box.width || !box.width) continue;
    const [x, y] = offset(box, past.box);
    if (Math.abs(x) + Math.abs(y) < 2) continue;
    if (past.element && past.box.width > box.width * 1.8) {
      shrink(layer, past, box, timing, motion === "bite" && page.querySelector(".bw-acting"));
      element.animate({ opacity: [0, 0, 0, 1] }, timing);
      continue;
    }
    const from = `translate(${x}px,${y}px) scale(${past.element ? past.box.width / box.width : 0.3})`;
    const arc = motion === "hop" && element.matches(".bw-acting") ? [`translate(${x / 2}px,-60%) rotate(-8deg)`] : [];
    const transform = [from, ...arc, "none"];
    element.animate({ transform, zIndex: transform.map(() => 3) }, timing);
  }
}

function offset(from, to) {
  return [to.x + to.width / 2 - from.x - from.width / 2, to.y + to.height / 2 - from.y - from.height / 2];
}

/** A large card that became a small one flies there as a copy of itself, by way of the jaws if it was eaten. */
function shrink(layer, past, box, timing, jaws) {
  const ghost = past.element.cloneNode(true);
  const origin = layer.getBoundingClientRect();
  for (const name of ["data-key", "data-do", "tabindex"]) ghost.removeAttribute(name);
  const { x, y, width } = past.box;
  ghost.style.cssText = `position:absolute;left:${x - origin.x}px;top:${y - origin.y}px;--w:${width}px`;
  layer.append(ghost);
  const to = (target, scale) => `translate(${offset(past.box, target).join("px,")}px) scale(${scale})`;
  const bitten = jaws ? [`${to(past.box, 0.7)} rotate(25deg)`] : [];
  const transform = ["none", ...bitten, to(box, box.width / width)];
  ghost.animate({ transform }, timing).onfinish = () => ghost.remove();
}

/** Flies the cards that Python listed from one place to another. A place is a key, or else the zone that it is in. */
export function fly(page, places, duration) {
  const zone = (key) => [...page.querySelectorAll(`[data-zone="${CSS.escape(key.replace(/:[^:]*$/, ""))}"]`)].at(-1);
  const trips = [...page.querySelectorAll(".bw-flight")].map((card) => {
    const { source, target } = card.dataset;
    const landing = page.querySelector(`[data-key="${CSS.escape(target)}"]`);
    const from = places.get(source)?.box ?? zone(source)?.getBoundingClientRect();
    return {
      card,
      landing,
      from,
      to: (landing ?? zone(target))?.getBoundingClientRect(),
      box: card.getBoundingClientRect(),
    };
  });
  trips.forEach(({ card, landing, from, to, box }, index) => {
    if (!from || !to) return;
    const timing = { id: "slide", duration, delay: (index * duration * 0.6) / trips.length, easing: "ease-in-out" };
    const transform = [from, to].map((end) => `translate(${offset(box, end).join("px,")}px)`);
    card.animate({ transform, opacity: [1, 1] }, timing);
    card.querySelector(".bw-becomes")?.animate({ opacity: [0, 0, 1, 1], scale: ["1", "0 1", "1", "1"] }, timing);
    landing?.animate({ opacity: [0, 0] }, { ...timing, fill: "backwards" });
  });
}

export function throwConfetti(layer) {
  for (let index = 0; index < 36; index++) {
    const piece = layer.appendChild(document.createElement("i"));
    piece.className = `bw-confetti bw-c${index % 7}`;
    piece.style.left = `${(index * 37) % 100}%`;
    const transform = [
      "none",
      `translate(${((index * 53) % 80) - 40}px,${layer.clientHeight * 0.7}px) rotate(${index * 40}deg)`,
    ];
    const timing = { duration: 1100 + ((index * 131) % 700), delay: (index * 71) % 400, easing: "ease-in" };
    piece.animate({ transform, opacity: [1, 1, 0] }, timing).onfinish = () => piece.remove();
  }
}
