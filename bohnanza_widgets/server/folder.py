"""The folder that a class is kept in. The teacher may keep other things there too."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from ..classroom.database import FILE_NAME
from ..core.files import unwritable
from ..text.errors import InvalidInput
from ..text.language import Text

_LOCK, _OWN_FILES = ".class.lock", "explorers"
#: The class file with its log, backups, reports, and what each student has saved.
_PRIVATE = (f"/{FILE_NAME}*", "/class-*.sqlite", "/report.html", "/report.csv", f"/{_OWN_FILES}/", f"/{_LOCK}")


def own_files(folder: Path, owner: int | str) -> Path:
    """Where a student's explorers and games are saved."""
    return folder / _OWN_FILES / str(owner)


def pass_on_studies(folder: Path, student: int, heir: int) -> None:
    """No two studies have one name, so none takes another's place."""
    source = own_files(folder, student)
    for study in source.glob("explorers/*.json"):
        (moved := own_files(folder, heir) / study.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
        study.replace(moved)


@contextmanager
def _writing_in(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise unwritable(folder, error) from None


def prepare(folder: Path) -> Path:
    """Gives the class file, which only its owner can read, and which git leaves alone."""
    with _writing_in(folder):
        _hide_from_git(folder / ".gitignore")
        (folder / FILE_NAME).touch(mode=0o600)
    return folder / FILE_NAME


def _hide_from_git(path: Path) -> None:
    """The teacher's own lines stay. A file that is all ours hides itself too."""
    lines = path.read_bytes().splitlines() if path.exists() else None
    wanted = ["/.gitignore", *_PRIVATE] if lines is None else _PRIVATE
    if missing := [line for line in wanted if line.encode() not in (lines or ())]:
        with path.open("ab") as file:
            file.write("\n".join([*[""] * bool(lines), "# Students' names and work", *missing, ""]).encode())


@contextmanager
def sole_server(folder: Path) -> Iterator[None]:
    """The system lets go of the lock when the program ends, even in a crash."""
    lock = FileLock(folder / _LOCK, timeout=0)
    with _writing_in(folder):
        try:
            lock.acquire()
        except Timeout:
            taken = Text(
                "The class in {folder} is being served already. Stop that server first, or give another --folder.",
                folder=folder,
            )
            raise InvalidInput(taken) from None
    try:
        yield
    finally:
        lock.release()
