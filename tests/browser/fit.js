/** What is out of sight or covered on the screen that is showing, and where the main button is. */
function misfits([width, height]) {
  const root = document.querySelector(".bw");
  const [frame, faults] = [root.getBoundingClientRect(), []];
  const all = (selector) => [...root.querySelectorAll(selector)].filter((element) => element.offsetParent);
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const within = (a, b) => a.left > b.left - 2 && a.right < b.right + 2 && a.top > b.top - 2 && a.bottom < b.bottom + 2;
  if (frame.height > height || root.scrollWidth > width) faults.push(`it is ${root.scrollWidth} by ${frame.height}`);
  const needed = ".bw-teacher, .bw-goal, .bw-after, .bw-coach, .bw-notice, .bw-dock button, .bw-stage .bw-card, .bw-stage .bw-prompt, .bw-plot, .bw-recipe";
  const stage = root.querySelector(".bw-stage")?.getBoundingClientRect();
  for (const element of all(needed)) {
    const box = element.getBoundingClientRect();
    if (!within(box, element.closest(".bw-stage") ? stage : frame)) faults.push(`${element.classList[0]} is cut off`);
    const hidden = getComputedStyle(element).overflowY !== "visible" && element.scrollHeight - element.clientHeight;
    if (hidden > 2) faults.push(`${element.classList[0]} hides ${hidden} px`);
  }
  const covers = all(".bw-stage :is(.bw-card, .bw-ask, .bw-badge, .bw-forecast, .bw-awning, .bw-button, .bw-prompt), .bw-notice");
  const boxes = covers.map((cover) => cover.getBoundingClientRect());
  // An offer that has scrolled out of its box covers nothing.
  const offers = root.querySelector(".bw-offers")?.getBoundingClientRect();
  const showing = (cover, box) => !cover.closest(".bw-offers") || overlap(box, offers);
  for (const words of all(".bw-name:not(.bw-long), .bw-prices")) {
    const box = words.getBoundingClientRect();
    const cover = covers.find((cover, index) => !cover.contains(words) && overlap(box, boxes[index]) && showing(cover, box));
    if (cover) faults.push(`${cover.classList[0]} covers ${words.classList[0]}`);
  }
  const main = root.querySelector(".bw-way-on > button")?.getBoundingClientRect();
  return { faults: [...new Set(faults)], main: main && [main.x, main.y, main.width, main.height].map(Math.round).join() };
}

/** One screen in `every` is also searched for covered buttons. */
globalThis.measureAll = async (looks, screens, room, every) => {
  const found = [];
  for (const [look, screen] of screens) {
    await show({ _look: looks[look], _screen: screen, messages: [] });
    const { faults, main } = misfits(room);
    if (found.length % every === 0) faults.push(...(await covered(document.querySelector(".bw"))));
    found.push({ faults, main });
  }
  return found;
};
