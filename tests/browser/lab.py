"""Real JupyterLab, started by the project's own command, in real Chromium."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import nbformat
from playwright.sync_api import expect, sync_playwright

from tests.sent import inflated

PRELUDE = "import bohnanza_widgets as bw\nfrom bohnanza_widgets import beasty, bohnanza\n"
#: Each kernel runs this first, so that it finds the tests' own modules, and deals the same games in every run.
STARTUP = f"""def _start():
    import random, sys, types
    from bohnanza_widgets.core import shuffle
    shuffle.os = types.SimpleNamespace(urandom=random.Random(0).randbytes)
    sys.path.append({str(Path(__file__).parents[2])!r})
_start()
"""
IDLE = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
EXECUTE = """async (code) => {
    const future = jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({code});
    let text = "";
    future.onIOPub = ({content}) => { text += content.text ?? content.evalue ?? ""; };
    await future.done;
    return text.trim();
}"""
#: JupyterLab 4.4 hides the cells that are out of view.
SCROLL = """(root) => root.checkVisibility() || window.jupyterapp?.shell.currentWidget.content.scrollToItem(
    Number(root.closest(".jp-Cell").dataset.windowedListIndex))"""
PUT_AWAY = """async () => {
    for (const panel of [...jupyterapp.shell.widgets("main")]) {
        await panel.sessionContext?.shutdown();
        panel.dispose();
    }
    localStorage.removeItem("bohnanza-widgets/speed");
}"""
_numbers = count()
expect.set_options(timeout=30_000)


def find_chromium():
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome", "chrome")
    return next((path for name in names if name and (path := shutil.which(name))), None)


def launch_options():
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    return {"executable_path": find_chromium(), "args": flags}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options())


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def server(home):
    options = [f"--folder={home / 'notebooks'}", "--expose-app-in-browser", "--LabApp.extension_manager=readonly"]
    options += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    return host(home, "-m", "bohnanza_widgets", *options)


@contextmanager
def host(home, *arguments):
    """Runs Python with the arguments, and gives the address that it prints, token included."""
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR", "BOHNANZA_WIDGETS_DATA")
    environment = os.environ | {name: str(home / name.lower()) for name in folders}
    command = [sys.executable, *arguments, "--no-browser", f"--port={free_port()}"]
    settings = home / "jupyter_config_dir/lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True, exist_ok=True)
    (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
    (startup := home / "ipythondir/profile_default/startup").mkdir(parents=True, exist_ok=True)
    (startup / "tests.py").write_text(STARTUP, "utf-8")
    # A page is sent its kernel's history, and other tests' cells name cards that a search would take for a leak.
    (startup.parent / "ipython_kernel_config.py").write_text('c.HistoryManager.hist_file = ":memory:"')
    log = home / "server.log"
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=home, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 90
        while not (found := re.search(r"http://127\.0\.0\.1:\d+/\S*token=\w+", log.read_text())):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        yield found[0]
    finally:
        process.terminate()
        process.wait(60)


def write_notebook(path, *cells):
    sources = [PRELUDE + cells[0], *cells[1:]]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, path)


class Notebook:
    """One page of JupyterLab, on a notebook made of the given cells or on the start notebook."""

    def __init__(self, browser, address, home, *cells, width=1280, height=1000, **context):
        self.page = browser.new_context(viewport={"width": width, "height": height}, **context).new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self._frames = []
        self.page.on("websocket", lambda socket: socket.on("framereceived", lambda data: self._frames.append(data)))
        if cells:
            name = f"test{next(_numbers)}"
            write_notebook(home / "notebooks" / f"{name}.ipynb", *cells)
            address = re.sub(r"/lab\S*\?", f"/lab/workspaces/{name}/tree/{name}.ipynb?", address)
        self.page.goto(address)
        self.wait_until_idle()
        if cells:
            if width < 800 and self.page.evaluate("!jupyterapp.shell.leftCollapsed"):
                self.command("application:toggle-left-area")
            self.command("notebook:run-all-cells")

    @property
    def received(self):
        """What the kernel has sent the page."""
        return [inflated(data if isinstance(data, str) else data.decode(errors="replace")) for data in self._frames]

    def forget_received(self):
        self._frames.clear()

    def put_away(self):
        """Close the notebook unsaved, and leave JupyterLab as a new visitor finds it."""
        self.page.evaluate(PUT_AWAY)

    def reopen(self, home, *cells, width=1280, height=1000):
        """Loading JupyterLab takes longer than most tests, so a page that was put away can take another notebook."""
        self.errors.clear()
        self.forget_received()
        self.page.set_viewport_size({"width": width, "height": height})
        write_notebook(home / "notebooks" / (name := f"test{next(_numbers)}.ipynb"), *cells)
        self.command("docmanager:open", {"path": name})
        self.wait_until_idle()
        self.command("notebook:run-all-cells")

    def restart(self):
        """Start a new kernel, and run every cell in it."""
        self.command("notebook:clear-all-cell-outputs")
        self.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        self.wait_until_idle()
        self.command("notebook:run-all-cells")

    def wait_until_idle(self):
        self.page.wait_for_function(IDLE, timeout=90_000)

    def command(self, name, arguments=None):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }", [name, arguments or {}]
        )

    def python(self, code):
        """Run code in the notebook's kernel, and give what it prints."""
        return self.page.evaluate(EXECUTE, code)

    def widget(self, index=0, speed="0"):
        """The widget at this index on the page. At speed 0, moves are not played out."""
        widget = Widget(self.page.locator(".bw").nth(index))
        widget.root.evaluate(SCROLL)
        widget.root.scroll_into_view_if_needed()
        widget.set_speed(speed)
        return widget

    def close(self):
        self.page.evaluate("() => jupyterapp.serviceManager.sessions.refreshRunning()")
        self.page.evaluate("() => jupyterapp.serviceManager.sessions.shutdownAll()")
        self.page.context.close()


class Widget:
    def __init__(self, root):
        self.root = root

    def find(self, selector):
        return self.root.locator(f".bw-page {selector}")

    @contextmanager
    def answering(self):
        """Wait, afterwards, for Python's answer to what is done inside, and not for a bot's move before it."""
        expect(self.root).not_to_have_attribute("data-asked", re.compile(r"^(?!work\|)"))
        serial = self.root.get_attribute("data-serial")
        yield
        expect(self.root).not_to_have_attribute("data-serial", serial)

    def set_speed(self, speed):
        choose = "(menu, speed) => { menu.value = speed; menu.dispatchEvent(new Event('change', {bubbles: true})) }"
        if (menu := self.find("[data-local=speed]")).count():
            menu.evaluate(choose, speed)

    def reach(self, target):
        """The first that shows. If none does, the menu or the fold that holds one is opened."""
        target.first.wait_for(state="attached")
        folded = target.first.locator("xpath=ancestor::details[not(@open)]/summary")
        if not target.locator("visible=true").count() and folded.count():
            folded.click()
        (shown := target.locator("visible=true").first).wait_for()
        return shown

    def click(self, selector):
        target = self.reach(self.find(selector))
        with self.answering():
            target.click()

    def do(self, intent):
        self.click(f'[data-do="{intent}"]')

    def press(self, label):
        button = self.reach(self.root.get_by_role("button", name=label, exact=True, include_hidden=True))
        with self.answering():
            button.click()

    def key(self, key):
        with self.answering():
            self.root.page.keyboard.press(key)

    def keys_in(self, selector):
        return self.find(f"{selector} [data-key]").evaluate_all("cards => cards.map(card => card.dataset.key)")
