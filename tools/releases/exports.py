"""A teacher's notebook through nbconvert and MyST-NB, and the manual's example through nbgrader.

It needs Debian's pandoc, texlive-xetex, texlive-fonts-recommended, inkscape, fonts-noto-cjk and poppler-utils.
With --keep, the exports stay in the check's folder to be looked at.
"""

from __future__ import annotations

import csv
import json
import os
import re
from collections.abc import Iterable
from html import unescape
from pathlib import Path
from typing import Any
from unicodedata import normalize

from tools.releases.check import Check, Failure, program

#: Each cell, with words that every export must have from it. None of them is in the code.
_CELLS = {
    """import ipywidgets
import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
lunch = beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile", "seal"]})
farm = bohnanza.position({"A": {"hand": ["red"], "fields": ["5 soy"]}, "B": {}, "C": {}})
bw.diagram(lunch, width=350)""": "",
    'question = bw.Question(lunch, "crocodile", "fate", "red zebra")\nquestion': "What happens to the red zebra?",
    'question.answer("out")': "You said: It is out",
    'bw.Question(lunch, "crocodile", lang="ja")': "みんなはどこにいますか",
    'bw.Puzzle("beasty/giraffe-16", lang="zh-TW")': "讓綠色長頸鹿進入酒吧",
    'bw.Lesson("beasty/crocodile", step=1)': "Step 2 of",
    'ipywidgets.HBox([bw.Question(farm, "harvest 1", "coins"), bw.QueueView(lunch)])': "How many coins does A earn?",
}
_BOOK = 'extensions = ["myst_nb"]\nroot_doc = "class"\ninclude_patterns = ["class.ipynb"]\n'


def run(check: Check) -> str:
    check.prepare()
    check.install(check.clone, "myst-nb", "nbgrader")
    return f"{_export(check)}; {_grade(check)}"


def _apart(check: Check) -> tuple[str, ...]:
    """Put before a command, this gives it progress of its own. nbgrader looks for its helpers on the PATH."""
    path = f"PATH={check.python.parent}{os.pathsep}{os.environ['PATH']}"
    return "env", path, f"BOHNANZA_WIDGETS_DATA={check.folder / 'data'}"


def _write(path: Path, cells: Iterable[tuple[str, dict[str, Any]]]) -> None:
    code: dict[str, Any] = {"cell_type": "code", "outputs": [], "execution_count": None}
    title = {"cell_type": "markdown", "source": "# A class", "metadata": {}}
    notebook = {
        "nbformat": 4,
        "nbformat_minor": 4,
        "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}},
        "cells": [title, *(code | {"source": source, "metadata": metadata} for source, metadata in cells)],
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook), "utf-8")


def _shown(path: Path) -> str:
    """With a PDF's ligatures undone."""
    return normalize("NFKC", unescape(re.sub(r"(?s)<script.*?</script>", "", path.read_text("utf-8"))))


def _export(check: Check) -> str:
    folder, nbconvert = check.folder / "exports", program(check.environment, "jupyter-nbconvert")
    _write(folder / "class.ipynb", ((source, {"slideshow": {"slide_type": "slide"}}) for source in _CELLS))
    check.run(*_apart(check), nbconvert, "--execute", "--inplace", "class.ipynb", cwd=folder)
    for form in "html", "slides", "markdown", "pdf":
        check.run(nbconvert, f"--to={form}", "class.ipynb", cwd=folder)
    check.run("pdftotext", "class.pdf", cwd=folder)
    (folder / "conf.py").write_text(_BOOK, "utf-8")
    check.run(check.python, "-m", "sphinx", ".", "book", cwd=folder)
    for name in "class.html", "class.slides.html", "class.md", "class.txt", "book/class.html":
        shown = _shown(folder / name)
        if missing := [words for words in _CELLS.values() if words not in shown]:
            raise Failure(f"{name} lacks {missing}")
        if "widget>" in shown:
            raise Failure(f"{name} has a widget's name in place of the widget")
    printed = _shown(folder / "class.txt")
    if "Empty field" not in printed or "Shift+Enter" in printed:
        raise Failure("The PDF lacks a part of a board, or says to run a cell")
    return "the exercises are in HTML, slides, Markdown, a PDF and a MyST-NB book"


def _grade(check: Check) -> str:
    folder, manual = check.folder / "course", (check.clone / "docs" / "notebooks.md").read_text("utf-8")
    sources = re.findall(r"(?s)```python\n(.*?)```", manual.partition("## Mark it with nbgrader")[2])
    usual = {"grade": False, "solution": False, "locked": True, "schema_version": 3}
    kinds: list[dict[str, Any]] = [{}, {"solution": True, "locked": False}, {"grade": True, "points": 1}]
    marks = [{"nbgrader": usual | kind | {"grade_id": f"cell{place}"}} for place, kind in enumerate(kinds)]
    _write(folder / "source/week1/class.ipynb", zip(sources, marks, strict=True))

    def nbgrader(*arguments: str) -> None:
        check.run(*_apart(check), program(check.environment, "nbgrader"), *arguments, cwd=folder)

    nbgrader("generate_assignment", "week1")
    released = (folder / "release/week1/class.ipynb").read_text("utf-8")
    if 'answer = \\"queue' in released or "last_answer" in released:
        raise Failure("The students' copy gives the answer away")
    for student, code in {"right": "answer = 'queue'", "wrong": "answer = 'out'", "idle": "pass"}.items():
        (handed_in := folder / "submitted" / student / "week1").mkdir(parents=True)
        (handed_in / "class.ipynb").write_text(released.replace("raise NotImplementedError()", code), "utf-8")
    nbgrader("autograde", "week1")
    nbgrader("generate_feedback", "week1")
    nbgrader("export")
    rows = csv.DictReader((folder / "grades.csv").read_text("utf-8").splitlines())
    if (scores := {row["student_id"]: float(row["score"]) for row in rows}) != {"right": 1, "wrong": 0, "idle": 0}:
        raise Failure(f"nbgrader gave {scores}")
    if "Not quite." not in (folder / "feedback/wrong/week1/class.html").read_text("utf-8"):
        raise Failure("The feedback does not explain the wrong answer")
    return "nbgrader marked a right, a wrong and a missing answer"
