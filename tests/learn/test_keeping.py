"""Nobody's work is lost: not by taking a name, not by a failed save, and not by a restart."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from time import monotonic

import pytest
from filelock import FileLock

import bohnanza_widgets as bw
from bohnanza_widgets.core.files import DATA_FOLDER
from bohnanza_widgets.learn.progress import learner as progress_module
from bohnanza_widgets.learn.progress import storage
from bohnanza_widgets.learn.progress.journal import Entry
from bohnanza_widgets.learn.progress.learner import Progress, learners
from bohnanza_widgets.learn.progress.storage import LearnerFiles, progress_folder
from bohnanza_widgets.text.errors import InvalidInput
from bohnanza_widgets.ui.panels.learning.first_game import FirstGame
from tests.class_pages import student_page
from tests.helpers import click, offered, wait, words
from tests.pupils import student_progress
from tests.together import new_class

POSITION = 'position = { queue = ["red seal"], hands = { green = ["crocodile", "zebra"] } }\n'
MOVE = f'[[step]]\nkind = "move"\ntext = "Eat"\n{POSITION}goal = {{ out = ["red seal"] }}\n'
KEY, RIGHT, WRONG = "file:mine.toml", "play|crocodile", "play|zebra"
UNSAVED = "Your work is not saved yet."


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(progress_module, "_PATIENCE", 0.05)
    monkeypatch.setattr("bohnanza_widgets.core.saving._backlog", {})


@pytest.fixture
def run(tmp_path):
    """Makes a course of one lesson, with three steps that the crocodile solves."""
    (tmp_path / "mine.toml").write_text('format = 1\ngame = "beasty"\ntitle = "Mine"\n' + 3 * MOVE)
    (tmp_path / "a.toml").write_text('format = 1\ntitle = "A"\nlessons = ["mine.toml"]')

    def make(**keywords):
        course = bw.Course(assignment=tmp_path / "a.toml", **keywords)
        course.sent = []
        course.send = course.sent.append
        return course

    return make


def finish(course):
    click(course, f"open|{KEY}", RIGHT, "step|1", RIGHT, "step|2", RIGHT, "game|beasty")


def handed_in(course):
    files = [json.loads(message["text"]) for message in course.sent if "download" in message]
    return [(file["learner"], len(file["entries"])) for file in files]


def on_disk(name):
    files = LearnerFiles(progress_folder(), name)
    return files.read().stars, len(files.lines())


def lock_of(name):
    progress_folder().mkdir(parents=True, exist_ok=True)
    return FileLock(LearnerFiles(progress_folder(), name).path.with_suffix(".lock"))


def in_another_kernel(code):
    start = "from bohnanza_widgets.learn.progress.learner import Progress\n"
    subprocess.run([sys.executable, "-c", start + code], check=True)


def test_a_guest_who_is_asked_for_a_name_hands_in_all_their_work(run):
    course = run()
    finish(course)
    click(course, "hand_in|")
    assert "Type your name first" in words(course)
    click(course, "learner|", value="Ann")
    assert (handed_in(course), "3 stars" in words(course)) == ([("Ann", 3)], True)
    assert (learners(), on_disk("Ann"), on_disk("")) == (["Ann"], ({KEY: 3}, 3), ({}, 0))
    assert "3 stars" in words(run())


def test_a_name_keeps_places_set_ups_and_trouble_and_the_next_guest_starts_afresh(run):
    guest = Progress()
    guest.reach("beasty/seal", 1, {0, 3})
    guest.choose_set_up("bohnanza", "rio-grande", 6)
    guest.mark("beasty", "lion", right=False)
    click(run(), "learner|", value="Ann")
    ann, later = Progress("Ann"), Progress("")
    assert (ann.steps_done("beasty/seal", 5), ann.profile.set_ups) == ({0, 3}, {"bohnanza": ("rio-grande", 6)})
    assert ann.profile.trouble == {"beasty": {"lion": 2}}
    later.finish("beasty/lion", 1)
    assert (later.learner, later.profile.stars, on_disk("Ann")[0]) == ("", {"beasty/lion": 1}, {})


def test_widgets_that_the_guest_had_open_follow_the_name(run):
    puzzle = bw.Puzzle("beasty/zebra-1")
    in_another_kernel("Progress('Ann').adopt()")
    puzzle.play(puzzle.solution[0])
    assert (on_disk("Ann")[0], on_disk(""), learners()) == ({"beasty/zebra-1": 3}, ({}, 0), ["Ann"])


def test_two_named_learners_are_never_mixed(run):
    course = run(learner="Ann")
    click(course, f"open|{KEY}", RIGHT, "step|1", "game|beasty")
    click(course, "learner|", value="Bo")
    finish(course)
    click(course, "learner|", value="Ann")
    click(course, f"open|{KEY}")
    assert (course._panel.guest.run.index, on_disk("Ann"), on_disk("Bo")) == (1, ({}, 1), ({KEY: 3}, 3))


@pytest.mark.parametrize(("answer", "anns", "guests"), [("yes", 3, 0), ("no", 0, 3)])
def test_a_known_name_takes_the_guests_work_only_if_it_is_theirs(run, answer, anns, guests):
    Progress("Ann").finish("beasty/lion", 2)
    course = run(learner="")
    finish(course)
    click(course, "learner|", value="Ann")
    assert ("Did Ann do it?" in words(course), on_disk("Ann")[1]) == (True, 0)
    click(course, f"adopt|{answer}")
    assert (on_disk("Ann")[1], on_disk("")[1], on_disk("Ann")[0]["beasty/lion"]) == (anns, guests, 2)


def test_an_empty_hand_in_warns_and_offers_what_a_guest_did(run):
    course = run(learner="Ann")
    bw.Lesson("beasty/zebra")
    click(course, "hand_in|")
    assert ("Ann has done nothing" in words(course), handed_in(course)) == (True, [])
    assert "adopt|yes" not in offered(course)
    click(course, "hand_in|anyway")
    [(_, shown)] = handed_in(course)
    finish(run(learner=""))
    click(course, "hand_in|", "adopt|yes")
    assert handed_in(course)[1:] == [("Ann", shown + 3)]


def test_a_locked_file_is_tried_again_and_another_kernels_work_stays(run):
    course = run(learner="Ann")
    with lock_of("Ann"):
        finish(course)
        wait(course)
        assert UNSAVED in words(course) and "Another program" in words(course)
        click(course, "hand_in|")
        assert (handed_in(course), on_disk("Ann")) == ([("Ann", 3)], ({}, 0))
        assert "3 stars" in words(run(learner="Ann"))
    in_another_kernel("Progress('Ann').finish('beasty/lion', 2)")
    wait(course)
    assert (UNSAVED in words(course), course._screen["work"]) == (False, None)
    assert on_disk("Ann") == ({KEY: 3, "beasty/lion": 2}, 3)


def test_only_the_first_save_waits_for_a_lock(monkeypatch):
    monkeypatch.setattr(progress_module, "_PATIENCE", 0.3)
    with lock_of("Ann"):
        progress, began = Progress("Ann"), monotonic()
        for number in range(20):
            progress.finish(str(number), 1)
        assert 0.3 <= monotonic() - began < 3


def test_saving_goes_on_behind_a_what_if_and_after_a_change_of_learner(run):
    course = run(learner="Ann")
    with lock_of("Ann"):
        finish(course)
        click(course, "learner|", value="Bo")
        click(course, f"open|{KEY}", "whatif|")
        assert UNSAVED in words(course)
    wait(course)
    assert (on_disk("Ann"), on_disk("Bo"), UNSAVED in words(course)) == (({KEY: 3}, 3), ({}, 0), False)


def test_there_is_a_last_try_when_python_stops():
    in_another_kernel("ann = Progress('Ann')\nwith ann.store.files.locked(0): ann.finish('a', 2)\nassert ann.warning")
    assert on_disk("Ann") == ({"a": 2}, 0)


@pytest.mark.parametrize("seed", range(30))
def test_whichever_writes_fail_all_is_stored_once_under_the_name(seed, monkeypatch):
    rng = Random(seed)

    def flaky(write):
        def perhaps(*arguments):
            if rng.random() < 0.4:
                raise OSError(28, "No space left on device")
            write(*arguments)

        return perhaps

    widgets, naming = [Progress(), Progress()], rng.randrange(8)
    with monkeypatch.context() as disk:
        disk.setattr(storage, "write_atomically", flaky(storage.write_atomically))
        disk.setattr(LearnerFiles, "append", flaky(LearnerFiles.append))
        for number in range(8):
            if number == naming:
                widgets[0] = Progress("Ann")
                widgets[0].adopt()
            rng.choice(widgets).log(Entry(time=number, did="seen"))
            rng.choice(widgets).finish(str(number), 1)
            assert sorted(entry.time for entry in widgets[0].entries()) == list(range(number + 1))
            assert len(widgets[0].profile.stars) == number + 1
    widgets[0].save()
    assert (widgets[0].warning, on_disk("")) == (None, ({}, 0))
    assert on_disk("Ann") == (dict.fromkeys("01234567", 1), 8)


@contextmanager
def held(class_file):
    with closing(sqlite3.connect(class_file.path, isolation_level=None)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


def test_a_students_answers_wait_for_a_busy_class_file(run, tmp_path):
    class_file = new_class(tmp_path)
    page = student_page(str(tmp_path), str(tmp_path / "a.toml"), "en", 1)
    # The server gives each student a data folder.
    shared = DATA_FOLDER.set(tmp_path / "other")
    other = student_page(str(tmp_path), str(tmp_path / "a.toml"), "en", 2)
    DATA_FOLDER.reset(shared)
    with held(class_file):
        began = monotonic()
        finish(page)
        assert (UNSAVED in words(page), monotonic() - began < 10) == (True, True)
        click(page, "page|together")
        click(other, "page|together")
        assert (UNSAVED in words(page), UNSAVED in words(other)) == (True, False)
    wait(page)
    assert UNSAVED not in words(page)
    again = student_progress(class_file, 1)
    assert (again.profile.stars, len(again.entries())) == ({KEY: 3}, 3)


def test_the_end_of_a_lesson_leads_to_the_step_that_is_left(run):
    course = run()
    click(course, f"open|{KEY}", WRONG, "step|1", RIGHT, "step|2", RIGHT)
    assert "To finish the lesson, do step 1." in words(course)
    assert ("Go to step 1" in words(course), "onward|" in offered(course)) == (True, False)
    click(course, "game|beasty", f"open|{KEY}")
    assert course._panel.guest.run.index == 0
    click(course, RIGHT)
    assert ("Lesson complete!" in words(course), "onward|" in offered(course)) == (True, True)


def test_steps_that_are_done_stay_done_after_a_restart(run):
    click(run(), f"open|{KEY}", "step|2", RIGHT)
    course = run()
    click(course, f"open|{KEY}", "step|2", RIGHT)
    assert "do steps 1 and 2." in words(course)
    click(course, "step|0", RIGHT)
    course = run()
    click(course, f"open|{KEY}", RIGHT)
    assert (course._panel.guest.run.index, on_disk("")[0]) == (1, {KEY: 3})


def test_a_profile_of_format_1_keeps_its_place_and_is_saved_in_the_newest():
    shutil.copytree(Path(__file__).parents[1] / "stored/format-1/progress", progress_folder())
    [file] = progress_folder().glob("*.json")
    before, progress = json.loads(file.read_bytes()), Progress()
    assert progress.steps_done("beasty/seal", 5) == {0, 1}
    progress.reach("beasty/seal", 2, {4})
    assert json.loads(file.read_bytes()) == before | {
        "format": 4,
        "assignments": {"": {"stars": {"beasty/zebra": 3}, "places": {"beasty/seal": 2}, "ahead": {}}},
        "ahead": {"beasty/seal": [4]},
        "named": [],
        "training": {},
    }


def test_a_game_is_not_thrown_away_unasked(monkeypatch):
    monkeypatch.setattr(FirstGame, "at_stake", True)
    lesson = bw.Lesson("beasty/first-game")
    lesson.step = [step.kind for step in lesson.steps].index("game")
    game, retry = lesson._panel.guest, f"step|{lesson.step}"
    click(lesson, retry)
    assert "This game is not over." in words(lesson)
    click(lesson, "keep_playing|")
    assert (lesson._panel.guest, "not over" in words(lesson)) == (game, False)
    click(lesson, retry, f"give_up|{lesson.step}")
    assert lesson._panel.guest is not game


def test_a_bad_name_loses_nothing(run):
    course = run()
    finish(course)
    with pytest.raises(InvalidInput):
        course._panel.form.on_learner("a\0")
    assert on_disk("") == ({KEY: 3}, 3)


def test_the_course_opens_on_the_game_of_the_last_work_and_says_where_a_hand_in_went():
    click(bw.Puzzle("bohnanza/trade-1", learner="Mia"), "hint|")
    course = bw.Course(learner="Mia")
    assert "open|bohnanza/planting" in offered(course)
    assert "open|beasty/gate" in offered(bw.Course("beasty", learner="Mia"))
    click(course, "hand_in|")
    assert "Your work is in hand-in-Mia.json" in words(course)
