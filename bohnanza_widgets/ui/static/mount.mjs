// For a page with no Jupyter. It is joined to the widget's own source, and stands in for anywidget's model.

/** Gives the function that shows one of Python's replies in `el`, in their order. `send` takes the user's intents. */
export function mount(el, send) {
  const [traits, listeners] = [{}, {}];
  const on = (name, listener) => Object.assign(listeners, { [name]: listener });
  const model = { get: (name) => traits[name], on, off() {}, send };
  let shown = Promise.resolve();

  async function deliver({ screen, look = traits._look, messages = [] }) {
    if (screen) {
      const before = traits._screen;
      Object.assign(traits, { _screen: screen, _look: look });
      if (before) await listeners["change:_screen"]();
      else await render({ model, el, signal: new AbortController().signal });
    }
    for (const message of messages) listeners["msg:custom"]?.(message);
  }

  return (reply) => {
    shown = shown.then(() => deliver(reply)).catch(reportError);
    return shown;
  };
}
