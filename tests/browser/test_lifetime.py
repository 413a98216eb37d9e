"""Running a cell again frees its old widgets, in the kernel and in the page, and harms none that is still wanted."""

import os

from playwright.sync_api import expect

RUNS = 10 * int(os.environ.get("STRESS", "1"))
ALIVE = """import gc, ipywidgets
gc.collect()
print(sum(isinstance(thing, ipywidgets.Widget) for thing in gc.get_objects()))"""


def run_cell(page, index):
    page.page.evaluate("index => { jupyterapp.shell.currentWidget.content.activeCellIndex = index }", index)
    page.command("notebook:run-cell")


def listeners(page):
    """Those on the window and the document, which outlive any output."""
    session = page.page.context.new_cdp_session(page.page)
    ids = [
        session.send("Runtime.evaluate", {"expression": name})["result"]["objectId"] for name in ("window", "document")
    ]
    return sum(len(session.send("DOMDebugger.getEventListeners", {"objectId": id})["listeners"]) for id in ids)


def test_a_cell_run_again_and_again_leaks_no_widget_and_no_listener(notebook):
    page = notebook(
        "source = bw.Table(beasty.new_game())", "display(bw.QueueView(source))\nbw.Explorer(bohnanza.new_game())"
    )
    counts = []
    for runs in 4, RUNS:
        for _ in range(runs):
            run_cell(page, 1)
            expect(page.page.locator(".bw[data-serial]")).to_have_count(2)
        counts.append((int(page.python(ALIVE)), listeners(page)))
    assert counts[0] == counts[1]
    page.widget(1).press("Show all hands")


def test_a_widget_that_is_still_wanted_goes_on_working(notebook):
    page = notebook(
        "import ipywidgets\nout = ipywidgets.Output()\nout",
        "table = bw.Table(beasty.new_game(), open=True)\ntable",
        "table",
        "ipywidgets.VBox([table])",
        "with out:\n    display(bw.Lesson('beasty/lion'))",
        "kept = globals().get('kept', []) + [bw.Table(beasty.new_game(), open=True)]\nkept[-1]",
        height=5000,
    )
    expect(page.page.locator(".bw[data-serial]")).to_have_count(5)
    for index in 1, 1, 1, 1, 4, 4, 5, 2:
        run_cell(page, index)
    expect(page.page.locator(".bw[data-serial]")).to_have_count(7)
    page.widget(0).do("step|1")
    for index in range(3, 7):
        page.widget(index).press("Animals")
    assert page.python("print(kept[0].comm is not None, kept[0] in Out.values())") == "True True"
