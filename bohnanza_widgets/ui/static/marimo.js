/**
 * marimo runs a cell again only when the browser changes a synced trait. So when a press has changed something that
 * Python can read, the view echoes Python's count of such changes. The count is all that travels.
 * It gives the function to call at each press. A change made by a cell is not echoed, or that cell would run for ever.
 */
export function rerunReaders(model, root, signal) {
  let pressed = false;
  const echo = () => {
    if (!pressed || !(root.getRootNode() instanceof ShadowRoot)) return;
    pressed = false;
    model.set("_echo", model.get("_changes"));
    model.save_changes();
  };
  model.on("change:_changes", echo);
  signal.addEventListener("abort", () => model.off("change:_changes", echo));
  return () => {
    pressed = true;
  };
}
