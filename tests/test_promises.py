"""What was released keeps working. Never change a file in `stored/` or a line of `SIGNATURES`: only add."""

import shutil
import sqlite3
from contextlib import closing
from inspect import signature
from pathlib import Path

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.classroom.database import ClassFile
from bohnanza_widgets.classroom.report import Reporter
from bohnanza_widgets.classroom.students import ClassProgress
from bohnanza_widgets.learn.progress import Progress
from tests.helpers import offered

STORED = Path(__file__).parent / "stored" / "format-1"
SIGNATURES = {
    "Table": "state seat bots open lang",
    "Explorer": "state_or_tree seat bots open lang",
    "QueueView": "source lang",
    "FieldView": "source lang",
    "Lesson": "id_or_path learner lang",
    "Puzzle": "id_or_path learner lang",
    "Practice": "game animal rule level seed learner lang",
    "Course": "game assignment learner lang",
    "Report": "folder assignment lang",
    "Tree": "state",
    "lessons": "game",
    "puzzles": "game animal",
    "save": "state_or_tree path",
    "load": "path",
    "solve": "state",
    "choose": "state bot seat seed",
    "simulate": "game bots games seed executor rules rows",
    "beasty.new_game": "players seed rules",
    "beasty.position": "queue hands decks bar out to_move rules aside arrived seed",
    "bohnanza.new_game": "players seed rules",
    "bohnanza.position": "players deck discard deck_pass active phase revealed seed rules planted offers offered gone",
}


@pytest.mark.parametrize(("name", "parameters"), SIGNATURES.items())
def test_a_public_name_keeps_its_parameters(name, parameters):
    home, _, last = name.rpartition(".")
    function = getattr(getattr(bw, home) if home else bw, last)
    assert list(signature(function).parameters)[: len(parameters.split())] == parameters.split()


@pytest.mark.parametrize(
    ("game", "nodes", "scores"), [("beasty", 28, {"red": 2, "blue": 2}), ("bohnanza", 1561, {"A": 3, "B": 0, "C": 0})]
)
def test_a_study_replays_through_its_shuffles(game, nodes, scores):
    tree = bw.load(STORED / f"{game}-study.json")
    assert len(tree) == nodes
    assert [node.state.scores() for node in tree.root.subtree() if node.state.is_over] == [scores]


def test_a_teachers_files_open():
    keys = ["beasty/zebra", "file:lesson.toml", "file:puzzle.toml", "practice:beasty:seal::2"]
    assert {f"open|{key}" for key in keys} <= set(offered(bw.Course(assignment=STORED / "assignment.toml")))


def test_progress_opens(tmp_path):
    shutil.copytree(STORED / "progress", tmp_path / "data" / "progress")
    progress = Progress()
    assert (progress.learner, progress.notice, len(progress.entries())) == ("Ann", None, 5)
    assert (progress.record.stars, progress.record.set_ups) == ({"beasty/zebra": 3}, {"bohnanza": ("rio-grande", 6)})


def test_a_hand_in_and_a_class_file_are_marked(tmp_path):
    shutil.copy(STORED / "hand-in.json", tmp_path)
    with closing(sqlite3.connect(tmp_path / "class.sqlite")) as database:
        database.executescript((STORED / "class.sql").read_text("utf-8"))
    findings = Reporter(tmp_path, None, lambda path: False).findings
    assert ([row.name for row in findings.rows], list(findings.problems)) == (["Ann", "Bo"], [])
    assert ClassProgress(ClassFile(tmp_path / "class.sqlite"), 1).record.stars == {"beasty/zebra": 3}
