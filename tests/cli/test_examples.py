"""The docs' commands, and their Python that is not a transcript. Transcripts and TOML have tests of their own."""

import os
import re
import subprocess
import tomllib
from importlib import import_module
from pathlib import Path
from textwrap import dedent

import openpyxl
import pytest
from traitlets.config import Config

import bohnanza_widgets as bw
from bohnanza_widgets.site.preview import Preview
from tests import pupils
from tests.cli.test_check import LESSON, MONDAY
from tests.helpers import words

ROOT = Path(__file__).parents[2]
BLOCKS = [
    (page.stem, kind, dedent(text))
    for page in sorted((ROOT / "docs").glob("*.md"))
    for kind, text in re.findall(r"^ *```(\w*)\n(.*?)^ *```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
]
PYTHON = {page: text for page, kind, text in BLOCKS if kind == "python"}
LINES = [re.sub(r"^\$ | +#.*", "", line) for _, kind, text in BLOCKS if kind == "sh" for line in text.splitlines()]
#: What each command prints.
SAYS = {"simulate": "my_bot", "worksheet": "worksheet.html", "report": "Teach again", "serve": "ran", "site": "public"}


def test_no_example_goes_unseen():
    assert {kind for _, kind, _ in BLOCKS} == {"pycon", "python", "sh", "powershell", "console", "toml", "text"}
    assert {page for page, kind, _ in BLOCKS if kind in ("toml", "console")} == {"lesson-format", "teaching"}
    pages = [page for page, kind, _ in BLOCKS if kind == "python"]
    # tools/releases/exports.py runs those for nbgrader, and test_time_limit.py the first of the simulation page.
    assert pages == ["getting-better", "learning", *["notebooks"] * 3, "serving", *["simulation"] * 2]


@pytest.mark.parametrize("line", [line for line in LINES if line.startswith("bohnanza-widgets ")])
def test_a_command(line, command, monkeypatch):
    """`serve` and `site` stop once their arguments are read: test_serve.py and test_site.py run the rest."""
    monkeypatch.setattr(import_module("bohnanza_widgets.server.server"), "run", lambda *_: print("ran"))
    monkeypatch.setattr(import_module("bohnanza_widgets.site.building.build"), "build", lambda *_: 0)
    monkeypatch.setattr(Preview, "serve_forever", lambda _: None)
    Path("zebra.toml").write_text(LESSON, "utf-8")
    Path("week1.toml").write_text(MONDAY, "utf-8")
    Path("alice.py").write_text("def my_bot(view, rng):\n    return view.legal_moves()[0]\n")
    roster = openpyxl.Workbook()
    for name in "Name", "Ada Lovelace", "Alan Turing":
        roster.active.append([name])
    roster.save("class.xlsx")
    Path("class-5b").mkdir()
    pupils.write_class(Path("class-5b"), 4)
    status, printed = command(line.removeprefix("bohnanza-widgets "))
    assert not status and SAYS[line.split()[1]] in printed


def test_windows_has_its_own_lines_for_what_its_powershell_refuses():
    """Version 5.1 has no && or source, and runs no script such as activate. Windows has no python3 or bin."""
    refused = re.compile(r"&&|\bsource\b|activate|python3|/bin/")
    for page in ROOT / "README.md", *(ROOT / "docs").glob("*.md"):
        text = page.read_text("utf-8")
        usual, own = ("".join(re.findall(rf"```{kind}\n(.*?)```", text, re.DOTALL)) for kind in ("sh", "powershell"))
        assert not refused.search(own) and (own or not refused.search(usual)), page.name


def test_the_extras_to_install_exist():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"]
    assert set(re.findall(r'pip install "\.\[(\w+)\]"', "\n".join(LINES))) == {"serve", "site"} < set(extras)


def test_the_tables():
    for line in PYTHON["learning"].splitlines():
        assert eval(line, {"bw": bw, "beasty": bw.beasty, "bohnanza": bw.bohnanza}).state.legal_moves()


def test_the_practice():
    *setting_up, last = PYTHON["getting-better"].splitlines()
    exec("\n".join(setting_up), names := {})
    assert "Ring the bell" in words(eval(last, names))


def test_the_cluster():
    """With fewer games, on a cluster inside this process."""
    local = 'processes=False, n_workers=1, dashboard_address=None, host="127.0.0.1", protocol="tcp://", '
    local += 'scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"}'
    code, count = re.subn(r'"tcp://[^"]+"', local, PYTHON["simulation"].replace("100_000", "2"))
    assert count == 1
    exec(code, names := {"bw": bw})
    assert sum(names["results"].win_rates) == pytest.approx(1)


@pytest.mark.skipif(os.name == "nt", reason="JupyterHub does not run on Windows")
def test_the_hub_gives_a_student_the_course_and_then_starts_their_server(tmp_path):
    exec(PYTHON["serving"].replace('files("bohnanza_widgets")', "root"), {"c": (config := Config()), "root": ROOT})
    (server := tmp_path / "jupyterhub-singleuser").write_text('#!/bin/sh\necho "started $@"')
    server.chmod(0o755)
    environment = {"HOME": str(tmp_path), "PATH": f"{tmp_path}{os.pathsep}{os.defpath}"}
    assert subprocess.check_output([*config.Spawner.cmd, "--debug"], env=environment) == b"started --debug\n"
    assert (tmp_path / config.Spawner.default_url.removeprefix("/lab/tree/")).is_file()
