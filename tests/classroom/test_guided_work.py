"""A guided solution is done, and earns its stars, but is no first try in the report."""

import csv

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.classroom.report.gradebook import gradebook
from bohnanza_widgets.classroom.report.reporter import Reporter
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.learn.teacher.assignment import named_item
from tests.helpers import click, offered
from tests.learn.test_guide import held
from tests.pupils import write

ID = "beasty/hippo-2"


def worked(folder, *actions):
    puzzle = bw.Puzzle(ID, learner="Ann")
    for action in actions:
        if action == "reopen":
            puzzle = bw.Puzzle(ID, learner="Ann")
        elif action == "guide":
            click(puzzle, *{"guide|"} & {*offered(puzzle)}, "point|green hippo")
        elif action == "hint":
            puzzle.hint()
        else:
            puzzle.play(puzzle.solution[0] if action == "solve" else "monkey")
    (folder := folder / "work").mkdir()
    write(folder, "Ann.json", "Ann", Progress("Ann").entries())
    return Reporter(folder, None, lambda path: False).findings


@pytest.mark.parametrize(
    ("actions", "first_tries", "hints", "stars"),
    [
        ("solve", [True], 0, 3),
        ("guide solve", [], 0, 3),
        ("guide slip solve", [], 0, 2),
        ("guide reopen solve", [], 0, 3),
        ("slip guide solve", [False], 0, 2),
        ("hint guide solve", [False], 1, 2),
        ("solve reopen guide solve", [True], 0, 3),
    ],
)
def test_only_what_comes_before_the_guide_is_a_first_try(tmp_path, actions, first_tries, hints, stars):
    findings = worked(tmp_path, *actions.split())
    [(_, marks)] = findings.rows
    assert [right for tries in marks.tries.values() for right in tries] == first_tries
    assert (marks.faults, marks.share_of(named_item("puzzles", ID, None))) == ([], 1)
    assert bool(findings.to_teach_again) == (False in first_tries)
    row = list(csv.reader(gradebook(findings, "en").decode().splitlines()))[1]
    assert row[1:5] == ["1", str(sum(first_tries)), "1", str(hints)]
    assert Progress("Ann").stars_in(ID) == stars


def test_the_guide_can_be_asked_again_after_a_wrong_move():
    puzzle = held()
    click(puzzle, "guide|", "point|green crocodile")
    puzzle.play("parrot 1")
    assert {"guide|", "draft|parrot"} <= {*offered(puzzle)}
    answers = ("green crocodile", "red zebra", "green parrot", "red zebra", "red monkey")
    click(puzzle, "guide|", *(f"point|{card}" for card in answers), "draft|parrot", "play|parrot 1")
    assert "guide|" in offered(puzzle)
