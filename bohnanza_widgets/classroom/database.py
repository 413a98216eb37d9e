"""One SQLite file holds a class. Several threads, and `report` in another process, may use it at once."""

from __future__ import annotations

import os
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from ..core.files import check_format
from ..core.saving import Saver
from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import encodable
from .old_class_files import format_of, read_as_format_3, upgrade

FILE_NAME, FORMAT = "class.sqlite", 3
_APPLICATION = int.from_bytes(b"Bohn")
#: How many seconds a write waits for another program's, unless a student is waiting too.
_PATIENCE = 20
#: While this setting is there, what was deleted may still lie in the file's unused space, or in its log.
ERASING = "erasing"
_TABLES = (
    # `content` is the assignment's file, and `files` those that it lists, as JSON with each in base64.
    "assignments (id TEXT PRIMARY KEY, content BLOB NOT NULL, files TEXT NOT NULL)",
    "settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    # `secret` is a hash of what the student's browser holds, and `progress` is their `Profile` as JSON.
    # A `label` tells namesakes apart, as "Ada (2)". Someone who was removed, or merged into a `successor`, is `gone`.
    "students (id INTEGER PRIMARY KEY, name TEXT NOT NULL, secret TEXT UNIQUE, progress TEXT, seen REAL, "
    "label TEXT, gone INTEGER NOT NULL DEFAULT 0, successor INTEGER)",
    # Each `entry` is a journal entry as JSON.
    "answers (id INTEGER PRIMARY KEY, student INTEGER NOT NULL, entry TEXT NOT NULL)",
    # A `task` is as in a journal entry. `status` is "open", "revealed" or "closed". `wording` is JSON.
    "polls (id INTEGER PRIMARY KEY, task TEXT NOT NULL, status TEXT NOT NULL, wording TEXT, teaches TEXT)",
    "guesses (poll INTEGER, student INTEGER, guess TEXT NOT NULL, time REAL, PRIMARY KEY (poll, student))",
    # `start` holds the arguments of the game's `position` as JSON. `status` is "running" or "ended".
    "tables (id INTEGER PRIMARY KEY, game TEXT NOT NULL, start TEXT NOT NULL, status TEXT NOT NULL)",
    # A seat with a `bot` is played by it. `passed` is how many moves its student had seen when they last passed.
    "seats (table_id INTEGER, seat TEXT, student INTEGER, bot TEXT, passed INTEGER, PRIMARY KEY (table_id, seat))",
    # `format` is the file's when the move was made. A move of format 1 is replayed by `core.old_moves`.
    "moves (table_id INTEGER, number INTEGER, seat TEXT NOT NULL, move TEXT NOT NULL, "
    "format INTEGER NOT NULL DEFAULT 1, PRIMARY KEY (table_id, number))",
)


class Student(NamedTuple):
    id: int
    #: The name, numbered where several share it.
    name: str


@contextmanager
def taking_apart() -> Iterator[None]:
    """SQLite does not notice damage inside a row. Do nothing in this block but decode what was stored."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise sqlite3.DataError(str(error)) from error


def _is_ours(database: sqlite3.Connection) -> bool:
    return bool(database.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION)


def students_in(database: sqlite3.Connection) -> list[Student]:
    """In the order in which they joined. Where a row has no label, as before format 3, namesakes are numbered."""
    students, seen = [], Counter[str]()
    for id, name, label, gone in database.execute("SELECT id, name, label, gone FROM students ORDER BY id").fetchall():
        seen[key := str(name).casefold()] += 1
        if not gone:
            students.append(Student(id, str(label or (name if seen[key] == 1 else f"{name} ({seen[key]})"))))
    return students


def heir_of(database: sqlite3.Connection, student: int) -> int | None:
    """Who has a student's work now: they themselves, or the one that they were merged into. If removed, nobody."""
    query = (
        "SELECT id FROM students WHERE NOT gone AND id = (SELECT coalesce(successor, id) FROM students WHERE id = ?)"
    )
    row = database.execute(query, (student,)).fetchone()
    return int(row[0]) if row else None


def setting(database: sqlite3.Connection, key: str) -> str | None:
    row = database.execute("SELECT value FROM settings WHERE key = ?", (key,)).fetchone()
    return str(row[0]) if row else None


def put_setting(database: sqlite3.Connection, key: str, value: str) -> None:
    database.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, value))


def _empty_log(database: sqlite3.Connection) -> bool:
    """Gives whether it could. A long read, as by another program, prevents it."""
    database.execute("PRAGMA busy_timeout = 100")
    busy, *_ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    database.execute(f"PRAGMA busy_timeout = {1000 * _PATIENCE}")
    return not busy


class ClassFile:
    """Any thread may use it."""

    def __init__(self, path: Path, create: bool = False) -> None:
        self.path = path
        #: The students whose pages are open, and the id of the assignment that they see. The server sets both.
        self.present: frozenset[int] = frozenset()
        self.assignment: str | None = None
        self.saver = Saver()
        self._unsaved: list[Callable[[sqlite3.Connection], object]] = []
        #: Connections that wait to be used again, while the file is `kept_open`.
        self._idle: list[sqlite3.Connection] | None = None
        #: Threads queue here, since SQLite makes a waiting writer sleep far longer than a write takes.
        self._writer = RLock()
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
    def kept_open(self) -> Iterator[None]:
        """Meanwhile a write goes only to SQLite's log, where it outlives the program.

        Call `settle` often. The server does so twice a second.
        """
        self._idle = idle = list[sqlite3.Connection]()
        # SQLite deletes its log with the last connection, and on a full disk could not make another, even to read.
        anchor = sqlite3.connect(self.path)
        try:
            anchor.execute("SELECT 1 FROM settings").fetchall()
            yield
        finally:
            self._idle = None
            for database in (*idle, anchor):
                database.close()

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            database = (self._idle or []).pop()
        except IndexError:
            database = sqlite3.connect(self.path, timeout=_PATIENCE, isolation_level=None, check_same_thread=False)
            if self._idle is not None:
                database.execute("PRAGMA synchronous = NORMAL")
        try:
            yield database
            database.rollback()
        except BaseException:
            database.close()
            raise
        if self._idle is None:
            database.close()
        else:
            self._idle.append(database)

    def settle(self) -> None:
        """Put the log on the disk and fold it into the file. After a removal, write the whole file afresh.

        It holds the writer's lock because of SQLite's WAL-reset bug: up to 3.51.2, a write that resets the log during
        a checkpoint can be lost.
        """
        with self._writer, self.reading() as database:
            if setting(database, ERASING) is not None and _empty_log(database):
                database.execute("VACUUM")
                if _empty_log(database):
                    database.execute("DELETE FROM settings WHERE key = ?", (ERASING,))
            database.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def backup(self) -> bytes:
        with self.reading() as database:
            return database.serialize()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._using() as database, read_as_format_3(database):
            yield database

    @contextmanager
    def _using(self) -> Iterator[sqlite3.Connection]:
        """Only what SQLite or `taking_apart` finds is reported as a fault of the file."""
        try:
            with self._connection() as database:
                yield database
        except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
            raise
        # SQLite's own message may quote damaged bytes.
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            cause = encodable(str(error)).partition("\n")[0][:200]
            raise InvalidInput(Text("{file} cannot be used: {cause}.", file=self.path.name, cause=cause)) from error

    @contextmanager
    def writing(self, patience: float = _PATIENCE) -> Iterator[sqlite3.Connection]:
        """One writer at a time, from the start, so that what it reads is still true when it writes."""
        with self._writer, self._using() as database:
            database.execute(f"PRAGMA busy_timeout = {round(1000 * patience)}")
            database.execute("BEGIN IMMEDIATE")
            database.execute(f"PRAGMA busy_timeout = {1000 * _PATIENCE}")
            if _is_ours(database):
                upgrade(database, students_in)
            for write in self._unsaved:
                write(database)
            yield database
            database.execute("COMMIT")
            self._unsaved.clear()

    def write_eventually(self, write: Callable[[sqlite3.Connection], object]) -> None:
        """If it cannot be written now, it goes ahead of the next write that succeeds."""
        with self._writer:
            self._unsaved.append(write)
            self.catch_up()

    def catch_up(self) -> None:
        def write() -> None:
            if self._unsaved:
                with self.writing(0 if self.saver.failed else 1):
                    pass

        self.saver.attempt(write)

    def students(self) -> list[Student]:
        with self.reading() as database:
            return students_in(database)
