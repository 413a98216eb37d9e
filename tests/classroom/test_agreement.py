"""What a learner's page calls done, the report calls done, and nothing else."""

import re
from random import Random

import pytest

from bohnanza_widgets.classroom.report.page import is_output
from bohnanza_widgets.classroom.report.reporter import Reporter
from bohnanza_widgets.classroom.students import merge
from bohnanza_widgets.classroom.term import from_files
from bohnanza_widgets.learn.lessons import library
from bohnanza_widgets.learn.progress import progress_file
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.learn.puzzles.generator import new_prediction
from bohnanza_widgets.learn.puzzles.practice import Practising
from bohnanza_widgets.ui.panels.learning.course import CoursePanel
from bohnanza_widgets.ui.session import Session
from bohnanza_widgets.widgets.base import Widget
from tests.helpers import click, frames, words
from tests.learner import do_step
from tests.pupils import PRACTICE, journal, student_progress, write
from tests.together import new_class

PUZZLES = ["beasty/zebra-1", "beasty/seal-1"]


def week(title, count=3):
    text = f'format = 1\ntitle = "{title}"\nlessons = ["beasty/zebra"]\npuzzles = {PUZZLES}\n'
    return from_files(f'{text}[[practice]]\ngame = "beasty"\ncount = {count}'.encode(), "week.toml", {})


def course(progress, assignment=None, in_class=False):
    return Widget(Session(CoursePanel("beasty", progress, assignment, in_class), "en"))


def finish(page, key):
    """The whole course has its puzzles in ladders, and an assignment lists them."""
    if key in PUZZLES and (ladder := f"ladder|{library.ladder_of(key)}") in page._session.offers:
        click(page, ladder)
    click(page, f"open|{key}")
    lesson = page._panel.guest
    while lesson.run.left:
        click(page, f"step|{lesson.run.left[0]}")
        do_step(page, lesson)


def on_the_page(progress, assignment, in_class=False):
    tiles = re.findall(r"<button[^>]*bw-done[^>]*>", frames(course(progress, assignment, in_class))[-1])
    return [item.key for item in assignment.items if any(f'"open|{item.key}"' in tile for tile in tiles)]


def shares(folder, assignment):
    [row] = Reporter(folder, assignment, is_output).findings.rows
    return {item.key: row.marks.share_of(item) for item in assignment.items}


def handed_in(folder):
    folder.mkdir(exist_ok=True)
    write(folder, "ann.json", "Ann", Progress("Ann").entries())
    return folder


def test_a_puzzle_from_the_course_is_done_in_the_first_assignment(tmp_path):
    finish(course(Progress("Ann")), PUZZLES[0])
    assert on_the_page(Progress("Ann"), week("1")) == PUZZLES[:1]
    assert list(shares(handed_in(tmp_path / "in"), week("1")).values()) == [0, 1, 0, 0]


@pytest.mark.parametrize("served", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_they_agree_wherever_the_work_is_done(tmp_path, seed, served):
    rng, weeks, file = Random(seed), [week("1"), week("2")], new_class(tmp_path, ["Ann"])

    def progress():
        return student_progress(file, 1) if served else Progress("Ann")

    for _ in range(4):
        page, key = course(progress(), rng.choice([None, *weeks]), served), rng.choice([*PUZZLES, "beasty/zebra"])
        if rng.random() < 0.7:
            finish(page, key)
        else:
            click(page, "open|beasty/zebra")
        folder = tmp_path if served else handed_in(tmp_path / "in")
        for one in weeks:
            done = [key for key, share in shares(folder, one).items() if share == 1]
            assert on_the_page(progress(), one, served) == done


def test_practice_counts_a_task_that_is_set_again_but_not_one_that_is_started_again(tmp_path, monkeypatch):
    plan = new_prediction("beasty", 1)
    monkeypatch.setattr(Practising, "next", lambda *_: plan)
    for solved in (1, 2, 3):
        page = course(Progress("Ann"), week("1"))
        click(page, f"open|{PRACTICE}")
        for _ in range(2):
            click(page, "step|0")
            do_step(page, page._panel.guest.guest)
        assert f"{solved} of 3 solved" in words(page)
        assert shares(handed_in(tmp_path / "in"), week("1"))[PRACTICE] == solved / 3
    assert on_the_page(Progress("Ann"), week("1")) == [PRACTICE]
    for count, done in [(2, True), (4, False)]:
        edited = week("1", count)
        assert bool(on_the_page(Progress("Ann"), edited)) == (shares(tmp_path / "in", edited)[PRACTICE] == 1) == done


def solve(progress, count, in_class=False):
    page = course(progress, week("1", 6), in_class)
    for _ in range(count):
        click(page, f"open|{PRACTICE}")
        do_step(page, page._panel.guest.guest)
        click(page, "game|beasty")


def solved(progress, in_class=False):
    click(page := course(progress, week("1", 6), in_class), f"open|{PRACTICE}")
    return int(re.search(r"(\d) of 6 solved", words(page))[1])


def test_practice_from_two_devices_adds_up_on_the_page_as_in_the_report(tmp_path, monkeypatch):
    plans = (new_prediction("beasty", seed) for seed in range(99))
    monkeypatch.setattr(Practising, "next", lambda *_: next(plans))

    def on(device):
        monkeypatch.setenv("BOHNANZA_WIDGETS_DATA", str(tmp_path / device))
        return Progress("Ann")

    def carry(source, target):
        name, content, _ = progress_file.write(on(source))
        return solved(progress_file.merge(content, name, on(target)))

    solve(on("home"), 2)
    solve(on("school"), 1)
    assert [carry("school", "home"), carry("school", "home")] == [3, 3]
    solve(on("school"), 1)
    assert [carry("home", "school"), carry("school", "home")] == [4, 4]
    assert shares(handed_in(tmp_path / "in"), week("1", 6))[PRACTICE] == 4 / 6


def test_so_does_that_of_a_guest_who_takes_a_known_name(tmp_path, monkeypatch):
    plans = (new_prediction("beasty", seed) for seed in range(99))
    monkeypatch.setattr(Practising, "next", lambda *_: next(plans))
    solve(Progress("Ann"), 2)
    solve(Progress(""), 1)
    for _ in range(2):
        Progress("Ann").adopt()
        assert solved(Progress("Ann")) == 3
    assert shares(handed_in(tmp_path / "in"), week("1", 6))[PRACTICE] == 3 / 6


def test_so_does_that_of_two_students_who_are_merged(tmp_path, monkeypatch):
    plans = (new_prediction("beasty", seed) for seed in range(99))
    monkeypatch.setattr(Practising, "next", lambda *_: next(plans))
    file = new_class(tmp_path, ["Ann", "Anne"])
    solve(student_progress(file, 1), 2, in_class=True)
    solve(student_progress(file, 2), 1, in_class=True)
    merge(file, 2, 1)
    assert solved(student_progress(file, 1), in_class=True) == 3
    assert shares(tmp_path, week("1", 6))[PRACTICE] == 3 / 6


def test_hand_in_says_what_is_not_finished():
    finish(page := course(Progress("Ann"), week("1", 1)), "beasty/seal-1")
    click(page, "game|beasty", "hand_in|")
    left = f"The zebra, {library.title('beasty/zebra-1', 'puzzles')} and Practice: Beasty Bar, 1 exercise"
    assert f"Not finished yet: {left}." in words(page)
    click(page := course(Progress("Bo")), "open|beasty/lion")
    for step in (1, 2, 3):
        do_step(page, page._panel.guest)
        click(page, f"step|{step}")
    click(page, "game|beasty", "hand_in|")
    assert "Not finished yet: The lion." in words(page)


def test_an_assignment_on_both_games_has_the_pictures_and_rules_of_both():
    both = from_files(b'format = 1\ntitle = "1"\nlessons = ["beasty/zebra", "bohnanza/protection"]', "week.toml", {})
    shell = course(Progress("Ann"), both)._panel.draw("en").shell
    assert "bw-a-zebra" in shell and "bw-a-black-eyed" in shell and 'value="bohnanza/protection"' in shell


def test_practice_that_an_earlier_release_finished_stays_finished():
    (progress := Progress("Ann")).work_on("1")
    progress.finish(PRACTICE, 3)
    click(page := course(progress, week("1")), f"open|{PRACTICE}")
    do_step(page, page._panel.guest.guest)
    assert "3 of 3 solved" in words(page) and on_the_page(progress, week("1")) == [PRACTICE]


def test_so_does_practice_from_a_release_that_did_not_number_its_exercises(tmp_path):
    plans = [new_prediction("beasty", seed) for seed in (1, 1, 2, 1)]
    write(tmp_path, "ann.json", "Ann", [entry for plan in plans for entry in journal(plan, item=PRACTICE)])
    assert shares(tmp_path, week("1", 4))[PRACTICE] == 0.75
