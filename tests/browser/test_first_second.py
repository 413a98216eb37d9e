"""The course's notebooks run as they open, and no others do."""

import re
import time

import nbformat
import pytest
from playwright.sync_api import expect

from bohnanza_widgets.learn.lessons.library import shipped_notebooks
from tests.browser import lab

START, LIGHT = "00-start-here.ipynb", "01-course.ipynb"
SHIPPED = {path.name: path for path in shipped_notebooks()}
PANEL = "jupyterapp.shell.currentWidget"
OPEN = """async ([path, code]) => {
    const panel = await jupyterapp.commands.execute("docmanager:open", {path});
    await panel.context.ready;
    if (code) panel.content.widgets.find((cell) => cell.model.type === "code").model.sharedModel.setSource(code);
}"""
CLOSE_OTHERS = """async (path) => {
    for (const panel of [...jupyterapp.shell.widgets("main")].filter((panel) => panel.context?.path !== path)) {
        await panel.sessionContext?.shutdown();
        panel.dispose();
    }
}"""

#: As a widget loads, three seconds are lost, which passes both ipywidgets' deadline and anywidget's.
BUSY = """{
    const [{now}, {timeout}] = [Date, AbortSignal];
    let lost = 0;
    Date.now = () => now() + lost;
    AbortSignal.timeout = (wait) => {
        if (wait !== 2000) return timeout.call(AbortSignal, wait);
        lost += 3000;
        const late = new AbortController();
        queueMicrotask(() => late.abort());
        return late.signal;
    };
}"""


class Visitor(lab.Notebook):
    """One who opens the start notebook, and runs nothing."""

    def __init__(self, browser, address, home):
        self.folder, self.page = home / "notebooks", browser.new_page(viewport={"width": 1366, "height": 768})
        self.page.goto(re.sub(r"/lab\S*\?", f"/lab/workspaces/first-second/tree/{START}?", address))
        self.look_at(START)

    def look_at(self, path):
        self.panel = self.page.get_by_role("tabpanel", name=path.rpartition("/")[2])
        self.note = self.panel.locator("strong", has_text="Run ▸ Run All Cells")
        self.first = self.panel.locator(".bw").first

    def open(self, path, typing=None):
        self.page.evaluate(OPEN, [path, typing])
        self.look_at(path)

    def cells_run(self):
        self.wait_until_idle()
        return self.python("print(sum(map(bool, In[:-1])))")

    def wait_until_saved(self, name):
        deadline = time.monotonic() + 30
        while b"model_id" not in (self.folder / name).read_bytes():
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(100)


def restore(folder):
    for name in START, LIGHT:
        (folder / name).write_bytes(SHIPPED[name].read_bytes())


@pytest.fixture(scope="module")
def visitor(jupyter):
    """Loading JupyterLab takes longer than these tests, so they share a page."""
    restore(jupyter[2] / "notebooks")
    visitor = Visitor(*jupyter)
    expect(visitor.first).to_be_visible(timeout=90_000)
    visitor.wait_until_saved(START)
    yield visitor
    visitor.close()
    restore(visitor.folder)


@pytest.fixture
def light(visitor):
    """A fresh light notebook, whose tab is closed afterwards."""
    nbformat.write(notebook := nbformat.read(SHIPPED[LIGHT], 4), visitor.folder / LIGHT)
    yield notebook
    visitor.page.evaluate(CLOSE_OTHERS, START)
    visitor.open(START)


def test_the_start_notebook_is_live_at_the_top_with_nothing_to_save(visitor):
    expect(visitor.note).to_be_hidden()
    expect(visitor.panel.locator(".bw")).not_to_have_count(1)
    assert 0 <= visitor.first.bounding_box()["y"] - visitor.panel.locator(".jp-Notebook").bounding_box()["y"] <= 115
    assert visitor.page.evaluate(f"[{PANEL}.content.outerNode.scrollTop, {PANEL}.context.model.dirty]") == [0, False]
    assert not visitor.page.evaluate("jupyterapp.hasPlugin('@jupyterlab/apputils-extension:announcements')")


@pytest.mark.parametrize("case", ["changed code", "subfolder", "changed while the kernel starts"])
def test_anything_else_does_not_run_and_says_what_to_press(visitor, light, case):
    path = f"copies/{LIGHT}" if case == "subfolder" else LIGHT
    if case == "changed code":
        next(cell for cell in light.cells if cell.cell_type == "code").source += " "
    (visitor.folder / path).parent.mkdir(exist_ok=True)
    nbformat.write(light, visitor.folder / path)
    visitor.open(path, typing="print('mine')" if case == "changed while the kernel starts" else None)
    expect(visitor.note).to_be_visible()
    assert visitor.cells_run() == "0"
    expect(visitor.note).to_be_visible()


def test_a_reload_on_a_busy_computer_keeps_the_game_and_revives_a_tab_whose_kernel_is_gone(visitor, light):
    visitor.python("table.play(table.state.legal_moves()[0])")
    game, count = visitor.python("print(table.model_id, table.state)"), visitor.cells_run()
    with visitor.page.expect_response(
        lambda reply: "/workspaces/" in reply.url and LIGHT in str(reply.request.post_data)
    ):
        visitor.open(LIGHT)
    visitor.wait_until_saved(LIGHT)
    visitor.page.evaluate(f"{PANEL}.sessionContext.shutdown()")
    expect(visitor.note).to_be_visible()
    visitor.open(START)

    visitor.page.set_viewport_size({"width": 390, "height": 720})
    visitor.page.add_init_script(BUSY)
    # Seconds after it has loaded, JupyterLab brings forward the notebook that its address names. So name none.
    visitor.page.goto(visitor.page.url.partition("/tree/")[0])
    expect(visitor.page.locator(".bw-nb-running")).to_have_count(2, timeout=90_000)
    visitor.open(START)
    expect(visitor.first).to_be_visible()
    expect(visitor.note).to_be_hidden()
    expect(visitor.page.locator("#filebrowser")).to_be_hidden()
    assert visitor.python("print(table.model_id, table.state)") == game
    assert int(visitor.cells_run()) == int(count) + 2

    visitor.open(LIGHT)
    lab.Widget(visitor.first).press("Bohnanza")
    expect(visitor.panel).not_to_contain_text("model not found")
    visitor.page.set_viewport_size({"width": 1366, "height": 768})
