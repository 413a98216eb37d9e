"""Choosing among a class file and its backups. Their names and dates cannot tell which is the latest."""

from __future__ import annotations

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from ..database import setting
from ..old_class_files import read_as_format_3

#: How every SQLite file begins.
SIGNATURE = b"SQLite format 3\0"


class Edition(NamedTuple):
    """How far a class had got when a file was written. Each change moves it on, in the order of these fields."""

    joined: int = 0
    gone: int = 0
    last_answer: int = 0
    #: Which class it is, if that is known.
    tag: str = ""

    def covers(self, other: Edition) -> bool:
        return bool(self.tag) and self.tag == other.tag and self >= other


def edition_in(database: sqlite3.Connection) -> Edition:
    students = database.execute("SELECT count(*), total(gone) FROM students").fetchone()
    (last_answer,) = database.execute("SELECT coalesce(max(id), 0) FROM answers").fetchone()
    return Edition(students[0], int(students[1]), int(last_answer), setting(database, "tag") or "")


def edition_of(path: Path) -> Edition:
    """Nothing is written beside the file, so its folder may be read-only. One that is damaged comes last."""
    address = f"{path.absolute().as_uri()}?immutable=1"
    with (
        suppress(sqlite3.Error, ValueError),
        closing(sqlite3.connect(address, uri=True)) as database,
        read_as_format_3(database),
    ):
        return edition_in(database)
    return Edition()
