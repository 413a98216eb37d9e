"""When the process dies in the middle of a save, the old content or the new is there, whole, and the next run works."""

import subprocess
import sys
from pathlib import Path

import pytest

from bohnanza_widgets.learn.progress.journal import Entry
from bohnanza_widgets.learn.progress.learner import Progress
from tests.stress.dying import DIED, PLAIN, SAVES


@pytest.fixture(scope="module")
def remains(tmp_path_factory):
    root = tmp_path_factory.mktemp("remains")
    command = [sys.executable, "-m", "tests.stress.dying", str(root)]
    child = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, timeout=600)
    assert (child.returncode, b"Traceback" in child.stderr) == (DIED, False), child.stderr.decode(errors="replace")
    return root


def check(save, home):
    old, new = save.read(home / "old"), save.read(home / "new")
    assert all(before != after for before, after in zip(old, new, strict=True))
    interrupted = [folder for folder in home.iterdir() if folder.name.isdecimal()]
    assert len(interrupted) > 1
    for folder in interrupted:
        for part, *whole in zip(save.read(folder), old, new, strict=True):
            assert part in whole, f"torn at step {folder.name}"
        save.write(folder, 1)
        assert save.read(folder) == new


@pytest.mark.parametrize("name", SAVES)
def test_a_save_survives_a_death_at_any_step(remains, name):
    check(SAVES[name], remains / name)


def test_a_plain_write_does_not(remains):
    with pytest.raises(AssertionError, match="torn at step 1"):
        check(PLAIN, remains / "plain")


def test_a_journal_that_stops_at_any_byte_loses_only_its_last_entry(tmp_path):
    progress, entries = Progress("Ann"), [Entry(time=time, item="file:ワニ.toml", did="seen") for time in range(3)]
    progress.log(entries[0])
    [file] = tmp_path.rglob("*.journal")
    first = file.stat().st_size
    progress.log(entries[1])
    content = file.read_bytes()
    for end in range(first, len(content)):
        file.write_bytes(content[:end])
        progress.log(entries[2])
        assert progress.entries() == [entries[0], entries[2]]
