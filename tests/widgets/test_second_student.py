"""Two students at one notebook, and their teacher's report."""

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.learn.progress.learner import Progress
from tests.helpers import click, words


def test_the_next_student_starts_afresh_and_both_count_in_the_report(tmp_path):
    state = beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile"]})
    desk, question = bw.HandIn(), bw.Question(state, "crocodile", "fate", "red zebra")
    (tmp_path / "work").mkdir()
    for name, guess in ("Ann", "queue"), ("Ben", "out"):
        click(desk, "learner|", value=name)
        assert question.status == "open" and "right" not in words(question) and question.last_answer is None
        question.answer(guess)
        desk.save(tmp_path / "work" / f"{name}.json")
    report = words(bw.Report(tmp_path / "work"))
    assert "Teach again: The zebra blocks" in report and "Students who need it: 1 of the 2 who tried it." in report


@pytest.mark.parametrize("in_a_list", [False, True])
def test_a_built_in_puzzle_keeps_neither_the_last_students_answer_nor_their_name(in_a_list):
    desk, widget = bw.HandIn(), bw.Puzzles(animal="lion") if in_a_list else bw.Puzzle("beasty/lion-1")
    if in_a_list:
        click(widget, "open|beasty/lion-1")
    for name in "Ann", "Ben":
        click(desk, "learner|", value=name)
        assert "Your answer: ___" in widget._panel.still("en").as_text()
        assert not Progress(name).stars_in("beasty/lion-1")
        click(widget, "play|lion")
        assert Progress(name).stars_in("beasty/lion-1") == 3


def test_practice_goes_on_under_the_next_students_name():
    desk, practice = bw.HandIn(), bw.Practice(seed=1)
    for name in "Ann", "Ben":
        click(desk, "learner|", value=name)
        assert practice.last_answer is None and not Progress(name).entries()
        practice.answer(practice.state.legal_moves()[0])
        assert Progress(name).entries()


def test_an_assignment_in_the_place_of_the_game_is_shown_its_keyword():
    with pytest.raises(bw.InvalidInput, match=r'Course\(assignment="week2.toml"\)'):
        bw.Course("week2.toml")


def test_an_observer_that_fails_does_not_keep_the_next_student_out():
    state = beasty.position(queue=["red zebra"], hands={"green": ["crocodile"]})
    desk, first, second = bw.HandIn(), *(bw.Question(state, "crocodile", "fate", "red zebra") for _ in range(2))
    click(desk, "learner|", value="Ann")
    for question in first, second:
        question.answer("queue")
    first.observe(lambda change: 1 / 0, "status")
    click(desk, "learner|", value="Ben")
    assert second.status == "open" and "went wrong" not in words(desk)
    first.unobserve_all("status")
