"""One SQLite file holds a class. The server and every student's kernel open it at once."""

from __future__ import annotations

import os
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from ..core.files import check_format
from ..text.errors import GameError, InvalidInput
from ..text.language import Text
from ..text.spelling import encodable

FILE_NAME, FORMAT = "class.sqlite", 2
_APPLICATION = int.from_bytes(b"Bohn")
#: SQLite does not notice damage inside a row. It shows only when the row is taken apart, as one of these.
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)
#: The file's format when a move was made. The first release, which had no such column, played a rule wrongly.
_MOVE_FORMAT = "format INTEGER NOT NULL DEFAULT 1"
_TABLES = (
    "settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    # `secret` is a hash of what the student's browser holds, and `progress` is a progress record as JSON.
    "students (id INTEGER PRIMARY KEY, name TEXT NOT NULL, secret TEXT UNIQUE, progress TEXT, seen REAL)",
    # Each `entry` is a journal entry as JSON.
    "answers (id INTEGER PRIMARY KEY, student INTEGER NOT NULL, entry TEXT NOT NULL)",
    # A `task` is as in a journal entry. `status` is "open", "revealed" or "closed". `wording` is JSON.
    "polls (id INTEGER PRIMARY KEY, task TEXT NOT NULL, status TEXT NOT NULL, wording TEXT, teaches TEXT)",
    "guesses (poll INTEGER, student INTEGER, guess TEXT NOT NULL, time REAL, PRIMARY KEY (poll, student))",
    # `start` holds the arguments of the game's `position` as JSON. `status` is "running" or "ended".
    "tables (id INTEGER PRIMARY KEY, game TEXT NOT NULL, start TEXT NOT NULL, status TEXT NOT NULL)",
    # A seat with a `bot` is played by it. `passed` is how many moves its student had seen when they last passed.
    "seats (table_id INTEGER, seat TEXT, student INTEGER, bot TEXT, passed INTEGER, PRIMARY KEY (table_id, seat))",
    f"moves (table_id INTEGER, number INTEGER, seat TEXT NOT NULL, move TEXT NOT NULL, {_MOVE_FORMAT}, "
    "PRIMARY KEY (table_id, number))",
)


class Student(NamedTuple):
    id: int
    #: The name, numbered where several share it.
    name: str


def format_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _is_ours(database: sqlite3.Connection) -> bool:
    return bool(database.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION)


def _upgrade(database: sqlite3.Connection) -> None:
    """It is part of a write, so a file that is only read stays as it is, and one that fails changes nothing."""
    if format_of(database) == 1 and _is_ours(database):
        database.execute(f"ALTER TABLE moves ADD COLUMN {_MOVE_FORMAT}")
        database.execute(f"PRAGMA user_version = {FORMAT}")


class ClassFile:
    """It keeps no connection open, so any thread may use it."""

    def __init__(self, path: Path, create: bool = False) -> None:
        self.path = path
        if create:
            with self.writing() as database:
                if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
                    for table in _TABLES:
                        database.execute(f"CREATE TABLE {table}")
                    database.execute(f"PRAGMA application_id = {_APPLICATION}")
                    database.execute(f"PRAGMA user_version = {FORMAT}")
        elif not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a long name
            raise InvalidInput(Text("{file} is not a class file.", file=path.name))
        with self.reading() as database:
            if not _is_ours(database):
                raise InvalidInput(Text("{file} is not a class file.", file=path.name))
            check_format({"format": format_of(database)}, path.name, FORMAT)
            if create:
                database.execute("PRAGMA journal_mode = WAL")

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Take rows apart inside the block, so that a damaged one is reported as a fault of the file."""
        try:
            with closing(sqlite3.connect(self.path, timeout=20, isolation_level=None)) as database:
                yield database
        except GameError:
            raise
        except (sqlite3.DatabaseError, *_DAMAGE) as error:
            cause = encodable(str(error)).partition("\n")[0][:200]
            raise InvalidInput(Text("{file} cannot be used: {cause}.", file=self.path.name, cause=cause)) from error

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One writer at a time, from the start, so that what it reads is still true when it writes."""
        with self.reading() as database:
            database.execute("BEGIN IMMEDIATE")
            _upgrade(database)
            yield database
            database.execute("COMMIT")

    def students(self) -> list[Student]:
        with self.reading() as database:
            rows = [(id, str(name)) for id, name in database.execute("SELECT id, name FROM students ORDER BY id")]
        students, seen = [], Counter[str]()
        for id, name in rows:
            seen[name.casefold()] += 1
            students.append(Student(id, name if seen[name.casefold()] == 1 else f"{name} ({seen[name.casefold()]})"))
        return students
