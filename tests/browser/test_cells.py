"""Widgets that are written in cells, in JupyterLab and in marimo."""

import json
import os
import subprocess
import sys
from urllib.request import urlopen

from playwright.sync_api import expect

from tests.browser import lab
from tests.cli.served import until

LUNCH = 'beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile", "seal"]})'
FARM = 'bohnanza.position({"A": {"hand": ["soy"], "fields": ["3 soy"]}, "B\\"]": {"fields": ["2 red"]}, "C": {}})'
MARIMO = f"""import marimo
app = marimo.App()

@app.cell
def _():
    import marimo as mo
    import bohnanza_widgets as bw
    from bohnanza_widgets import beasty
    question = mo.ui.anywidget(bw.Question({LUNCH}, "crocodile"))
    table = mo.ui.anywidget(bw.Table({LUNCH}))
    return mo, question, table

@app.cell
def _(question):
    question
    return

@app.cell
def _(table):
    table
    return

@app.cell
def _(mo, question, table):
    mo.md(f"It is {{question.status}}, and {{table.state.queue[0]}} is first.")
    return
"""


def assert_points(widget, tail, head):
    """The arrow starts on the one, and ends on the other."""
    ends = widget.find(".bw-arrows path").first.evaluate(
        """path => [0, path.getTotalLength()]
            .map((at) => path.getPointAtLength(at).matrixTransform(path.getScreenCTM()))
            .map(({x, y}) => [x, y])"""
    )
    for (x, y), selector in zip(ends, (tail, head), strict=True):
        box = widget.find(selector).first.bounding_box()
        assert -8 < x - box["x"] < box["width"] + 8 and -8 < y - box["y"] < box["height"] + 8, selector


def test_arrows_find_their_cards_and_a_notebook_is_handed_in(notebook):
    page = notebook(
        "bw.HandIn()",
        f'bw.Question({LUNCH}, "crocodile", "fate", "blue parrot", arrows=[("green crocodile", "blue parrot")])',
        f"""view = bw.FieldView({FARM}, arrows=[("A field 1", 'B"] field 2')], highlight=["red"])\nview""",
        height=1800,
    )
    desk, question, view = page.widget(), page.widget(1), page.widget(2)
    for width in 1280, 900:
        page.page.set_viewport_size({"width": width, "height": 1800})
        page.page.wait_for_timeout(300)
        assert_points(question, '[data-key="green crocodile"]', '[data-key="blue parrot"]')
        assert_points(view, '[data-zone="field1:A"]', '.bw-c1 [data-zone^="field2"]')
    expect(view.find(".bw-b-red.bw-mark")).to_have_count(1)
    with view.answering():
        page.python("view.arrows = view.highlight = []")
    expect(view.find(":is(.bw-arrows, .bw-mark)")).to_have_count(0)
    with desk.answering():
        desk.find("input").fill("Cell Writer")
        page.page.keyboard.press("Enter")
    question.press("It is out")
    with page.page.expect_download() as download:
        desk.press("Hand in")
    work = json.loads(download.value.path().read_bytes())
    assert (work["learner"], work["entries"][-1]["guess"]) == ("Cell Writer", [["out"]])


def test_a_reopened_notebook_has_the_answer_that_was_pressed_and_says_to_run_the_cell(notebook):
    page = notebook(f'import ipywidgets\nipywidgets.VBox([bw.Question({LUNCH}, "crocodile", "fate", "red zebra")])')
    still, note = page.page.locator("[class^=bw-still]"), page.page.get_by_text("run this cell")
    page.widget().press("It is out")
    expect(still).to_contain_text("You said: It is out")
    expect(still).to_be_hidden()
    page.command("docmanager:save")
    name = page.page.evaluate("jupyterapp.shell.currentWidget.context.path")
    page.put_away()
    page.command("docmanager:open", {"path": name})
    expect(note).to_be_visible()
    expect(gone := page.page.get_by_text("model not found")).to_be_attached()
    expect(gone).to_be_hidden()
    expect(still).to_contain_text("You said: It is out")
    assert still.locator("img").evaluate("(board) => board.decode().then(() => board.naturalWidth)") > 600


def answers(address):
    try:
        return urlopen(address).status == 200
    except OSError:
        return False


def test_marimo_drags_keeps_the_focus_and_reruns_readers(jupyter, tmp_path):
    (tmp_path / "class.py").write_text(MARIMO)
    command = [
        sys.executable,
        "-m",
        "marimo",
        "run",
        "class.py",
        "--headless",
        "--no-token",
        f"--port={(port := lab.free_port())}",
    ]
    quiet = {"MARIMO_SERVER_SKIP_UPDATE_CHECK": "1", "HOME": str(tmp_path)}
    with (
        subprocess.Popen(command, cwd=tmp_path, env=os.environ | quiet) as server,
        jupyter[0].new_context(viewport={"width": 1200, "height": 1600}) as context,
    ):
        try:
            until(lambda: answers(f"http://127.0.0.1:{port}"))
            (page := context.new_page()).goto(f"http://127.0.0.1:{port}")
            question, table = (lab.Widget(page.locator(".bw[data-serial]").nth(index)) for index in (0, 1))
            expect(page.get_by_text("It is open, and red zebra is first.")).to_be_visible()
            question.find('.bw-guess [aria-label="blue parrot"]').drag_to(question.find(".bw-end-spot").last)
            expect(question.find(".bw-spots").last.locator(".bw-chip")).to_have_count(1)
            question.press("Check my answer")
            expect(page.get_by_text("It is solved, and red zebra is first.")).to_be_visible()
            table.find('[data-do="play|seal"]').focus()
            table.key("Enter")
            expect(page.get_by_text("It is solved, and green seal is first.")).to_be_visible()
            expect(table.find('[data-do="play|crocodile"]')).to_be_focused()
        finally:
            server.terminate()
