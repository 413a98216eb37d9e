"""The same notebook in Notebook 7, in plain Voilà, and exported by nbconvert."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import lab
from tests.every_widget import WIDGETS

START = Path(__file__).parents[2] / "notebooks" / "00-start-here.ipynb"


def try_the_start_notebook(page):
    lesson, table, explorer = (lab.Widget(page.locator(".bw").nth(index)) for index in (1, 2, 3))
    lesson.press("Next")
    lesson.do("watch|")
    expect(lesson.find(".bw-story")).to_contain_text("crocodile eats")
    table.find(".bw-hand button").first.focus()
    page.keyboard.type("xdd")
    table.key("Enter")
    explorer.do("play|seal")
    expect(explorer.find(".bw-node")).to_have_text(["Start", "seal"])
    expect(page.locator(".bw")).to_have_count(4)
    expect(page.locator("[class^=bw-still]:visible")).to_have_count(0)


@pytest.fixture
def start(tmp_path):
    (tmp_path / "start.ipynb").write_bytes(START.read_bytes())
    return "start.ipynb"


@pytest.fixture
def offline(jupyter):
    """A page that reaches no other machine."""
    page, errors = jupyter[0].new_page(viewport={"width": 1280, "height": 3000}), []
    page.route(re.compile(r"^https?://(?!127\.0\.0\.1)"), lambda route: route.abort())
    page.on("pageerror", lambda error: "blob:" in (error.stack or "") and errors.append(error.stack))
    yield page
    page.close()
    assert errors == []


def test_notebook_7(offline, start, tmp_path):
    with lab.host(tmp_path, "-m", "notebook", start, "--allow-root", "--expose-app-in-browser") as address:
        offline.goto(re.sub(r"/tree\S*\?", f"/notebooks/{start}?", address))
        offline.wait_for_function(lab.IDLE, timeout=90_000)
        offline.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells') }")
        try_the_start_notebook(offline)


def test_plain_voila_in_the_dark(offline, start, tmp_path):
    with lab.host(tmp_path, "-m", "voila", start, "--token", "--theme=dark", "--Voila.ip=127.0.0.1") as address:
        offline.goto(address, timeout=90_000)
        try_the_start_notebook(offline)
        expect(offline.locator(".bw").first).to_have_css("background-color", "rgb(22, 27, 40)")


def test_an_html_export_shows_every_board(offline, tmp_path):
    names = [name for name in WIDGETS if name not in ("student", "teacher", "site")]
    cells = [lab.STARTUP + "from tests.every_widget import WIDGETS; import pathlib"]
    cells += [f"WIDGETS[{name!r}](pathlib.Path())" for name in names] + ["beasty.new_game()", "bohnanza.new_game()"]
    lab.write_notebook(tmp_path / "all.ipynb", *cells)
    command = [sys.executable, "-m", "nbconvert", "--execute", "--to=html", "all.ipynb"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    offline.goto((tmp_path / "all.html").as_uri())
    boards = offline.locator(".jp-OutputArea img:visible")
    expect(boards).to_have_count(len(cells) - 1)
    assert boards.evaluate_all("boards => boards.every((board) => board.naturalWidth > 100 && board.alt)")
    expect(offline.locator(".bw-run:visible")).to_have_count(0)
