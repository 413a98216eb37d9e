import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.learn.progress.learner import Progress, learners
from tests.helpers import words


@pytest.fixture
def file(tmp_path):
    Progress("Ann").finish("beasty/zebra", 2)
    (path,) = (tmp_path / "data" / "progress").glob("*.json")
    return path


def test_each_learner_keeps_their_best(file):
    Progress("ann ").finish("beasty/zebra", 1)
    Progress("../Bo").finish("beasty/seal", 3)
    assert Progress("Ann").profile.stars == {"beasty/zebra": 2}
    assert (learners(), Progress().learner) == (["../Bo", "Ann"], "../Bo")
    assert json.loads(file.read_text())["format"] == 4


def test_no_clock_decides_who_is_the_current_learner(file):
    os.utime(file, (4e9, 4e9))
    Progress("Bo").finish("beasty/seal", 1)
    Progress().finish("beasty/lion", 3)
    assert (learners(), Progress("Ann").profile.stars) == (["Bo", "Ann"], {"beasty/zebra": 2})
    Progress("").change(lambda profile: None)
    assert Progress().learner == ""


def test_the_stored_current_learner_is_read_and_without_one_it_is_the_last_to_save(file, tmp_path):
    Progress("Bo").finish("beasty/seal", 1)
    os.utime(file, (1, 1))
    shutil.rmtree(tmp_path / "data" / "preferences")
    assert Progress().learner == "Bo"
    shutil.copytree(Path(__file__).parents[1] / "stored/format-1-learner", tmp_path / "data", dirs_exist_ok=True)
    assert Progress().learner == "Ann"


def test_two_kernels_at_once_lose_nothing():
    code = "import sys; from bohnanza_widgets.learn.progress.learner import Progress; p = Progress('Ann')\n"
    code += "for n in range(40): p.finish(sys.argv[1] + str(n), 1)"
    kernels = [subprocess.Popen([sys.executable, "-c", code, name]) for name in "ab"]
    assert [kernel.wait() for kernel in kernels] == [0, 0]
    assert len(Progress("Ann").profile.stars) == 80


@pytest.mark.parametrize(
    "damage", [b'{"format": 1, "sta', b"", b"[]", b'{"format": 1, "learner": 3}', b"\xff\x00\xfe", b"[" * 9999]
)
def test_a_damaged_file_is_set_aside(file, damage):
    file.write_bytes(damage)
    progress = Progress("Ann")
    progress.finish("beasty/seal", 3)
    assert "damaged" in str(progress.notice)
    assert [path.read_bytes() for path in file.parent.glob("*.damaged")] == [damage]
    assert Progress("Ann").profile.stars == {"beasty/seal": 3}


def test_a_newer_file_is_left_alone(file):
    file.write_text('{"format": 9}')
    progress = Progress("Ann")
    progress.finish("beasty/seal", 3)
    assert (file.read_text(), progress.profile.stars) == ('{"format": 9}', {"beasty/seal": 3})
    assert "newer release" in str(progress.warning)


def test_a_home_that_cannot_be_written_still_lets_you_learn(tmp_path):
    (tmp_path / "data").write_text("a file, where the folder should be")
    puzzle = bw.Puzzle("beasty/zebra-1")
    puzzle.play(puzzle.solution[0])
    assert puzzle.status == "solved"
    assert "not saved yet" in words(puzzle)
