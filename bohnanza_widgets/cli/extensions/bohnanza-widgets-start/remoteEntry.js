// A prebuilt JupyterLab extension, written by hand so that it needs no build step. It runs the course's notebooks as
// they open. Jupyter runs nothing unasked for good reason, so this runs only code that `cli/jupyter_app.py` vouches for.
(() => {
  const NAME = "bohnanza-widgets-start";
  const KERNEL = "python3";
  const WIDGET = "application/vnd.jupyter.widget-view+json";
  const NARROW = "(max-width: 760px)";
  const CLASS_OF_TAG = { "how-to-run": "bw-nb-note", welcome: "bw-nb-welcome" };
  const STYLE = new URL("style.css", document.currentScript.src);

  const sourceOf = (cell) => cell.model.sharedModel.getSource();
  const everySource = (panel) => JSON.stringify(panel.content.widgets.map(sourceOf));

  /** The cells to run, or null unless this is a shipped notebook with exactly the shipped code. */
  function cellsToRun(panel, course) {
    const shipped = course.get(panel.context.path);
    // Shift+Enter on the last cell adds an empty one.
    const cells = panel.content.widgets.filter((cell) => cell.model.type === "code" && sourceOf(cell) !== "");
    if (shipped?.length !== cells.length || cells.some((cell, index) => sourceOf(cell) !== shipped[index].source)) {
      return null;
    }
    return cells.filter((_, index) => shipped[index].run);
  }

  /** A silent request is not counted itself, and its reply says how many cells have been. */
  async function hasRunCells(kernel) {
    const reply = await kernel.requestExecute({ code: "", silent: true, store_history: false }).done;
    return reply.content.execution_count !== 0;
  }

  /** Whether these cells have all been run, and the kernel holds every widget that they show. */
  async function areAlive(cells, kernel) {
    const { comms } = (await kernel.requestCommInfo({ target_name: "jupyter.widget" })).content;
    const widgets = cells.flatMap((cell) => cell.model.outputs.toJSON()).flatMap(({ data }) => data?.[WIDGET] ?? []);
    return cells.every((cell) => cell.model.executionCount) && widgets.every((widget) => comms?.[widget.model_id]);
  }

  function show(panel, state) {
    if (panel.isDisposed) return;
    panel.toggleClass("bw-nb-starting", state === "starting");
    panel.toggleClass("bw-nb-running", state === "running");
  }

  function markTaggedCells(panel) {
    for (const cell of panel.content.widgets) {
      for (const [tag, name] of Object.entries(CLASS_OF_TAG)) {
        cell.toggleClass(name, Boolean(cell.model.getMetadata("tags")?.includes(tag)));
      }
    }
  }

  /** Keeps JupyterLab from asking to save what the reader did not change. Gives the function that ends this. */
  function keepClean(model, unedited) {
    const clean = () => {
      if (model.dirty && unedited()) model.dirty = false;
    };
    clean();
    model.stateChanged.connect(clean);
    return () => model.stateChanged.disconnect(clean);
  }

  async function start(panel, course, actions) {
    const { context, sessionContext, content } = panel;
    const opened = everySource(panel);
    const unedited = () => !panel.isDisposed && everySource(panel) === opened;
    // A second view of an open notebook may come with the reader's unsaved changes.
    const stopCleaning = context.model.dirty ? () => {} : keepClean(context.model, unedited);
    let runByReader = false;
    const notice = (_, { notebook }) => {
      runByReader ||= notebook.model === context.model;
    };
    actions.executionScheduled.connect(notice);
    try {
      await sessionContext.ready;
      const kernel = sessionContext.session?.kernel;
      if (kernel?.name !== KERNEL) return show(panel, "stopped");
      await kernel.info;
      const used = await hasRunCells(kernel);
      if (panel.isDisposed) return;

      // Nothing is awaited between this check and the run.
      const cells = sessionContext.session?.kernel === kernel && cellsToRun(panel, course);
      if (!cells) return show(panel, "stopped");
      if (runByReader) return show(panel, "running");
      // A kernel that has been used may hold a game in progress.
      if (used) return show(panel, (await areAlive(cells, kernel)) ? "running" : "stopped");
      const finished = actions.runCells(content, cells, sessionContext);
      show(panel, "running");
      if (!(await finished)) return show(panel, "stopped");
      // After a reload, the saved outputs are the only way back to the kernel's widgets.
      if (unedited() && context.contentsModel?.writable) await context.save();
    } finally {
      stopCleaning();
      actions.executionScheduled.disconnect(notice);
    }
  }

  async function open(app, panel, course, actions) {
    await panel.context.ready;
    if (panel.isDisposed || !course.has(panel.context.path)) return;
    app.restored.then(() => matchMedia(NARROW).matches && app.shell.collapseLeft());
    if (!cellsToRun(panel, course)) return;
    markTaggedCells(panel);
    show(panel, "starting");
    try {
      await start(panel, course, actions);
    } catch (error) {
      show(panel, "stopped");
      console.warn(`${NAME}:`, error);
    }
    if (panel.isDisposed) return;
    // Whoever stops the kernel chooses when to run it again, and needs the note for that.
    panel.sessionContext.kernelChanged.connect(() => show(panel, "stopped"));
    panel.sessionContext.statusChanged.connect((_, status) => /restarting|dead/.test(status) && show(panel, "stopped"));
  }

  let shared;

  /** One of JupyterLab's own packages, from the scope that it shares with extensions. */
  async function load(name) {
    const versions = Object.values(shared[name]);
    const factory = await (versions.find((version) => version.loaded) ?? versions[0]).get();
    return factory();
  }

  /** Two libraries give a widget two seconds to load, and a busy computer can miss either deadline for good. */
  async function forgiveSlowWidgets() {
    const manager = (await load("@jupyter-widgets/jupyterlab-manager")).LabWidgetManager.prototype;
    const { get_model, register_model } = manager;
    const { WidgetModel } = await load("@jupyter-widgets/base");
    // ipywidgets says "model not found" without a last look.
    manager.get_model = function (id) {
      return get_model
        .call(this, id)
        .catch((error) => (this.has_model(id) ? get_model.call(this, id) : Promise.reject(error)));
    };
    // anywidget still draws the widget, but refuses all that Python sends it.
    const listen = (model) =>
      model.comm?.on_msg((message) =>
        model._handle_comm_msg(message).catch((error) => {
          if (!/Failed to initialize model/.test(error)) throw error;
          return WidgetModel.prototype._handle_comm_msg.call(model, message);
        }),
      );
    manager.register_model = function (id, made) {
      register_model.call(this, id, made);
      made.then((model) => model.module === "anywidget" && listen(model));
    };
  }

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB[NAME] = {
    init(scope) {
      shared = scope;
    },
    async get() {
      const { INotebookTracker, NotebookActions } = await load("@jupyterlab/notebook");
      const { PageConfig } = await load("@jupyterlab/coreutils");
      await forgiveSlowWidgets().catch((error) => console.warn(`${NAME}:`, error));
      const plugin = {
        id: `${NAME}:plugin`,
        description: "Runs the course's own notebooks as they open.",
        autoStart: true,
        requires: [INotebookTracker],
        activate(app, tracker) {
          const course = new Map(Object.entries(JSON.parse(PageConfig.getOption("bohnanzaNotebooks") || "{}")));
          document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: STYLE }));
          tracker.forEach((panel) => void open(app, panel, course, NotebookActions));
          tracker.widgetAdded.connect((_, panel) => void open(app, panel, course, NotebookActions));
        },
      };
      return () => ({ __esModule: true, default: plugin });
    },
  };
})();
