"""The puzzles in which the recurring animals meet."""

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.beasty.teaching.mistakes import MISTAKES
from bohnanza_widgets.core.rules import Misreading
from bohnanza_widgets.learn.lessons.challenge import Challenge
from bohnanza_widgets.learn.lessons.reading import load_puzzle
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.learn.teacher.assignment import assignment_from
from tests.helpers import click, offered, words
from tests.pupils import write

IDS = [f"beasty/together-{number}" for number in range(1, 11)]


def test_it_follows_the_recurring_animals_and_is_no_topic_for_practice():
    assert bw.puzzles("beasty", "Together") == IDS
    before = [id for animal in ("hippo", "crocodile", "giraffe", "zebra") for id in bw.puzzles("beasty", animal)]
    assert bw.puzzles("beasty")[: len(before) + len(IDS)] == before + IDS
    with pytest.raises(bw.InvalidInput):
        bw.Practice(animal="together")


@pytest.mark.parametrize("id", IDS)
def test_the_answer_would_fail_if_animals_acted_again_from_the_back(id):
    challenge = load_puzzle(id).steps[0].challenge
    start, moves = challenge.start, challenge.moves
    backwards = Misreading("recurs-from-back", MISTAKES["recurs-from-back"].changes)
    changed = start.with_rules(start.rules.replace(mistake=backwards))
    [answer] = challenge.good_moves(start, moves)
    assert answer not in Challenge(changed, challenge.goal, moves).good_moves(changed, moves)


def test_a_teacher_can_set_it():
    course = bw.Course()
    click(course, "assign|")
    [tick] = [intent for intent in offered(course) if intent.endswith(IDS[0])]
    click(course, tick)
    maker = course._panel.guest
    maker.on_save("Week")
    [item] = assignment_from(maker.outbox[-1]["text"].encode(), "week.toml", None).items
    assert item.key == IDS[0]


def test_the_report_marks_it(tmp_path):
    bw.Puzzle(IDS[1]).play("hippo")
    (folder := tmp_path / "work").mkdir()
    write(folder, "ann.json", "Ann", Progress().entries())
    assert "Teach again: Turn the tables" in words(bw.Report(folder))
