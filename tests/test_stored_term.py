"""A term as it is stored: class file format 3, hand-in format 3, progress format 4, and an assignment with an id.

Ada, Bobby and Cy solved week 1's puzzle. Ada and Cy then missed it in week 2. Bobby was merged into Bo.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.classroom import students
from bohnanza_widgets.classroom.database import ClassFile
from bohnanza_widgets.classroom.report.reporter import Reporter
from bohnanza_widgets.classroom.term import Term
from bohnanza_widgets.learn.progress.storage import progress_folder
from bohnanza_widgets.learn.teacher.assignment import load_assignment
from tests.helpers import words

STORED = Path(__file__).parent / "stored" / "term"


@pytest.fixture
def file(tmp_path):
    with closing(sqlite3.connect(tmp_path / "class.sqlite")) as database:
        database.executescript((STORED / "class.sql").read_text("utf-8"))
    return ClassFile(tmp_path / "class.sqlite", create=True)


def test_a_class_keeps_its_students_its_list_and_its_assignments(file):
    assert file.students() == [(1, "Ada"), (2, "Ada (2)"), (3, "Bo")]
    assert [students.holder_of(file, secret) for secret in "abcde"] == [1, 2, 3, 3, None]
    assert students.listed_names(file) == ["Ada Lee", "Bo Li"]
    term = Term(file)
    assert (list(term.assignments), term.current.id) == (["first", "Week 2"], "Week 2")
    assert term.current.files == {"king.toml": (STORED / "king.toml").read_bytes()}


@pytest.mark.parametrize(("week", "finished"), [("week-1", {"Ada Lee", "Bo Li", "Cy"}), ("week-2", set())])
def test_each_answer_counts_for_its_own_week(file, tmp_path, week, finished):
    shutil.copy(STORED / "hand-in.json", tmp_path)
    findings = Reporter(tmp_path, load_assignment(STORED / f"{week}.toml"), lambda path: False).findings
    assert {name for name, marks in findings.rows if findings.completion(marks) == 1} == finished


def test_progress_is_kept_by_assignment():
    shutil.copytree(STORED / "progress", progress_folder())
    first, second = (words(bw.Course(assignment=STORED / f"week-{number}.toml")) for number in (1, 2))
    assert "3 stars" in first and "3 stars" not in second
