"""A served class from week to week, and through mishaps."""

import os
import signal

import psutil
import pytest

from bohnanza_widgets.classroom import students
from bohnanza_widgets.classroom.database import FILE_NAME, ClassFile
from bohnanza_widgets.classroom.term import Term
from bohnanza_widgets.server.folder import sole_server
from bohnanza_widgets.server.visits import LOAD_AGAIN
from tests.cli.served import Page, Visitor, closed_with, serving, until
from tests.pupils import student_progress

LESSON = """format = 1
game = "beasty"
title = "{title}"
[[step]]
text = "Play."
kind = "move"
position = {{ queue = ["red zebra"], hands = {{ green = ["lion", "seal"] }} }}
goal = {{ first = "green lion" }}
"""
WEEK = 'format = 1\ntitle = "{title}"\nlessons = ["lesson.toml"]'


def set_week(folder, title, lesson):
    (folder / "lesson.toml").write_text(LESSON.format(title=lesson))
    (folder / "week.toml").write_text(WEEK.format(title=title))
    return str(folder / "week.toml")


def arrive(served, name="Ada"):
    visitor = Visitor(served)
    return visitor, Page(visitor, visitor.join(name) if name else visitor.ask(served.teacher))


def solve(page):
    page.do("open|file:lesson.toml")
    page.do("play|lion")
    page.do("game|beasty")


def answers_in(path):
    file = ClassFile(path)
    return [entry.moves for id, _ in file.students() for entry in student_progress(file, id).entries() if entry.moves]


def test_next_week_starts_afresh_and_a_typo_costs_nothing(tmp_path):
    with serving(tmp_path, set_week(tmp_path, "Week 1", "Lions")) as served:
        (_, page), (_, teacher) = arrive(served), arrive(served, None)
        solve(page)
        assert "3 stars" in page.html

        (tmp_path / "lesson.toml").write_text(LESSON.format(title="Lions").replace("red zebra", "red zebar"))
        until(lambda: teacher.shows("zebar") and teacher.shows("keeps the last version"))
        late = arrive(served, "Bo")[1]
        solve(late)
        assert "3 stars" in late.html and "zebar" in served.log.read_text("utf-8")

        set_week(tmp_path, "Week 1", "More lions")
        until(lambda: page.shows("More lions") and not teacher.shows("zebar"))
        assert "3 stars" in page.html

        set_week(tmp_path, "Week 2", "Lions again")
        until(lambda: page.shows("Week 2") and page.shows("Lions again"))
        assert "3 stars" not in page.html and "Start learning" in page.html
        set_week(tmp_path, "Week 1", "Lions")
        until(lambda: page.shows("Week 1"))
        assert "3 stars" in page.html


def test_an_answer_outlives_a_crash_and_only_one_server_has_the_folder(tmp_path, command):
    week, path = set_week(tmp_path, "Week 1", "Lions"), tmp_path / "class" / FILE_NAME
    with serving(tmp_path, week) as served:
        solve(arrive(served)[1])
        (tmp_path / "other.toml").write_text('format = 1\ntitle = "Week 1"\nlessons = ["beasty/seal"]')
        before = Term(ClassFile(path)).assignments["Week 1"].content
        refusal, _ = command(f"serve other.toml --folder=class --port={served.address.rpartition(':')[2]}")
        assert "being served already" in refusal
        assert Term(ClassFile(path)).assignments["Week 1"].content == before
        psutil.Process(served.pid).kill()
    with sole_server(path.parent):
        assert answers_in(path) == [["lion"]]


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs to limit another process's files")
def test_with_a_full_disk_answers_are_kept_and_the_teacher_is_told(tmp_path):
    with serving(tmp_path, set_week(tmp_path, "Week 1", "Lions")) as served:
        (_, page), (_, teacher), server = arrive(served), arrive(served, None), psutil.Process(served.pid)
        limits = server.rlimit(psutil.RLIMIT_FSIZE)
        server.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
        solve(page)
        assert "not saved yet" in page.html and "3 stars" in page.html
        page.socket.close()
        until(lambda: teacher.shows("Some answers are not saved yet"))
        os.kill(served.pid, signal.SIGINT)
        with pytest.raises(psutil.TimeoutExpired):
            server.wait(1.5)
        assert answers_in(tmp_path / "class" / FILE_NAME) == []
        server.rlimit(psutil.RLIMIT_FSIZE, limits)
        until(lambda: not teacher.shows("not saved yet"))
        assert answers_in(tmp_path / "class" / FILE_NAME) == [["lion"]]


def test_open_pages_follow_a_new_name_a_merger_and_a_removal(tmp_path):
    with serving(tmp_path, set_week(tmp_path, "Week 1", "Lions")) as served:
        (_, ada), (twin, again), (bo, gone) = (arrive(served, name) for name in ("Ada", "Ada", "Bo"))
        file = ClassFile(tmp_path / "class" / FILE_NAME)
        solve(again)
        students.rename(file, 1, "Ada King")
        until(lambda: ada.shows("Ada King"))
        students.merge(file, 2, 1)
        students.remove(file, 3)
        assert closed_with(again.socket) == closed_with(gone.socket) == LOAD_AGAIN
        assert "Your name" in bo.ask("/")[1]
        merged = Page(twin, twin.ask("/"))
        until(lambda: merged.shows("Ada King") and merged.shows("3 stars"))
