"""Progress that is saved on one device and opened on another."""

import gzip
import json
from base64 import b64decode, b64encode
from pathlib import Path

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.learn.progress import progress_file
from bohnanza_widgets.learn.progress.journal import Entry
from bohnanza_widgets.learn.progress.learner import Progress, learners
from tests.helpers import click, wait, words

STORED = Path(__file__).parents[1] / "stored"
SAMPLE = (STORED / "format-1-progress-file/progress-Ann.json").read_bytes()


def save():
    course, sent = bw.Course(), []
    course.send = sent.append
    click(course, "save_progress|")
    assert sent[-1]["download"] in words(course)
    return b64decode(sent[-1]["data"])


def opened(content):
    course = bw.Course()
    click(course, "open_progress|", value=f"mine.json/{b64encode(content).decode()}")
    return course


def work(name, stars, *times):
    progress = Progress(name)
    for lesson, count in stars.items():
        progress.finish(f"beasty/{lesson}", count)
    for time in times:
        progress.log(Entry(time=time, did="hint"))
    return progress


def files(folder):
    return {file: file.read_bytes() for file in folder.rglob("*.*") if file.suffix != ".lock"}


def changed(**parts):
    return json.dumps(json.loads(SAMPLE) | parts).encode()


def test_both_sides_are_kept_and_twice_is_the_same_as_once(tmp_path, monkeypatch):
    work("Åsa", {"lion": 3, "seal": 1}, 1, 4, 4).choose_set_up("bohnanza", "classic", 3)
    content = save()
    monkeypatch.setenv("BOHNANZA_WIDGETS_DATA", str(tmp_path / "other"))
    work("åsa", {"seal": 2, "zebra": 1}, 2, 5).choose_set_up("bohnanza", "big-box", 5)
    work("Ben", {"skunk": 1}, 3)
    assert "has been added for Åsa" in words(opened(content))
    once, progress = files(tmp_path), Progress()
    assert progress.profile.stars == {"beasty/lion": 3, "beasty/seal": 2, "beasty/zebra": 1}
    assert [entry.time for entry in progress.entries()] == [2, 5, 1, 4, 4]
    assert progress.profile.set_ups == {"bohnanza": ("big-box", 5)}
    assert Progress("Ben").profile.stars == {"beasty/skunk": 1}
    opened(content)
    opened(save())
    assert files(tmp_path) == once


def test_a_stored_file_opens_and_the_guests_work_is_asked_about():
    work("", {"lion": 2})
    course = opened(SAMPLE)
    ann = Progress("Ann")
    assert (ann.training("beasty").rating, ann.profile.stars) == (880.2, {})
    assert [(entry.step, entry.format) for entry in ann.entries()] == [(step, 1) for step in range(5)]
    click(course, "adopt|yes")
    assert Progress("Ann").profile.stars == {"beasty/lion": 2}


def test_a_guests_file_goes_to_the_current_learner(tmp_path, monkeypatch):
    work("", {"lion": 2})
    content = save()
    monkeypatch.setenv("BOHNANZA_WIDGETS_DATA", str(tmp_path / "other"))
    work("Ben", {})
    Progress("Ben").reach("beasty/seal", 1)
    opened(content)
    assert (learners(), Progress().profile.stars) == (["Ben"], {"beasty/lion": 2})


def test_a_long_journal_travels_compressed(tmp_path, monkeypatch):
    monkeypatch.setattr(progress_file, "LARGEST_UPLOAD", 600)
    work("Ann", {"lion": 1}, *range(20))
    content = save()
    assert len(content) < 600
    monkeypatch.setenv("BOHNANZA_WIDGETS_DATA", str(tmp_path / "other"))
    opened(content)
    assert len(Progress("Ann").entries()) == 20


def test_a_journal_that_cannot_fit_travels_without_its_old_practice(tmp_path, monkeypatch):
    monkeypatch.setattr(progress_file, "LARGEST_UPLOAD", 600)
    monkeypatch.setattr(progress_file, "_LARGEST_UNPACKED", 900)
    monkeypatch.setattr("bohnanza_widgets.learn.progress.journal.RECENT_PRACTICE", 3)
    work("Ann", {"lion": 1}, *range(40))
    course = bw.Course()
    click(course, "save_progress|")
    assert "older answers in free practice did not fit" in words(course)
    content = save()
    monkeypatch.setenv("BOHNANZA_WIDGETS_DATA", str(tmp_path / "other"))
    opened(content)
    assert ([entry.time for entry in Progress().entries()], Progress().profile.stars) == (
        [0, 37, 38, 39],
        {"beasty/lion": 1},
    )


def test_what_cannot_be_saved_at_once_is_saved_later(tmp_path):
    (blocker := tmp_path / "data").write_text("a file, where the folder should be")
    course = opened(SAMPLE)
    assert "not saved yet" in words(course)
    assert len(course._panel.progress.entries()) == 5
    blocker.unlink()
    wait(course)
    assert next(blocker.rglob("*.journal")).read_text().count('"did"') == 5


PROFILE = {"format": 4, "learner": "Ann"}
BAD = {
    "hand-in": (lambda: (STORED / "format-1/hand-in.json").read_bytes(), "is a hand-in"),
    "packed hand-in": (lambda: (STORED / "format-1-giraffe/Ann.json.gz").read_bytes(), "is a hand-in"),
    "study": (lambda: (STORED / "format-1/beasty-study.json").read_bytes(), "not a progress file"),
    "lesson": (lambda: (STORED / "format-1/lesson.toml").read_bytes(), "not a progress file"),
    "photo": (lambda: b"\xff\xd8\xff\xe0", "not a progress file"),
    "list": (lambda: b"[]", "not a progress file"),
    "empty": (lambda: b"", "is empty"),
    "cut": (lambda: SAMPLE[:-30], "fault is at line 8"),
    "bad entry": (lambda: changed(entries=[{"did": "danced"}]), "fault is at entries/0/"),
    "no kind": (lambda: changed(kind=None), "fault is at kind"),
    "bad name": (lambda: changed(record=PROFILE | {"learner": "a\0"}), "is damaged"),
    "newer": (lambda: changed(format=2, more=1), "newer release"),
    "newer profile": (lambda: changed(record=PROFILE | {"format": 99}), "newer release"),
    "deep": (lambda: b"[" * 5000, "nested too deeply"),
    "large": (lambda: b" " * 5_000_001, "5000 KB"),
    "unpacks large": (lambda: gzip.compress(b" " * 60_000_001, 1), "60000 KB"),
    "large profile": (lambda: changed(record=PROFILE | {"stars": {"x" * 10**6: 1}}), "progress too large"),
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_file_is_explained_and_changes_nothing(kind, tmp_path):
    work("Ann", {"lion": 3}, 1)
    (content, cause), before = BAD[kind], files(tmp_path)
    assert cause in words(opened(content())).partition("mine.json")[2]
    assert files(tmp_path) == before
