"""Who is in the class, and what each has done."""

from __future__ import annotations

import secrets
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from unicodedata import normalize

from ..learn.journal import Entry
from ..learn.progress import Progress
from ..learn.records import FORMAT, LONGEST_NAME, LearnerRecord
from ..text.errors import InvalidInput
from ..text.language import LANGUAGES, Text
from ..text.spelling import read_name
from .database import ClassFile

#: A student who was last seen longer ago than this, in seconds, is away.
_AWAY = 8


def kept_setting(class_file: ClassFile, key: str, fresh: str) -> str:
    """What the class file holds under `key`. The first time, that is `fresh`."""
    with class_file.writing() as database:
        database.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", (key, fresh))
        return str(database.execute("SELECT value FROM settings WHERE key = ?", (key,)).fetchone()[0])


def _hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def _plain(name: str) -> str:
    return "".join(normalize("NFKC", name).casefold().split())


def join(class_file: ClassFile, typed: str, limit: int) -> str:
    """Gives the secret for the student's browser to hold. A name alone never opens another's work."""
    name, secret = read_name(typed, LONGEST_NAME), secrets.token_hex(16)
    with class_file.writing() as database:
        rows = database.execute(
            "SELECT id, name, key FROM students LEFT JOIN settings ON key = 'expected:' || id ORDER BY id"
        ).fetchall()
        for id, known, expected in rows:
            if expected and _plain(known) == _plain(name):
                database.execute("UPDATE students SET secret = ? WHERE id = ?", (_hashed(secret), id))
                database.execute("DELETE FROM settings WHERE key = ?", (expected,))
                return secret
        if len(rows) >= limit:
            raise InvalidInput(Text("This class is full: its limit is {limit}. Tell your teacher.", limit=limit))
        database.execute("INSERT INTO students (name, secret) VALUES (?, ?)", (name, _hashed(secret)))
    return secret


def holder_of(class_file: ClassFile, secret: str) -> int | None:
    with class_file.reading() as database:
        row = database.execute("SELECT id FROM students WHERE secret = ?", (_hashed(secret),)).fetchone()
    return int(row[0]) if row else None


def expect(class_file: ClassFile, student: int, wanted: bool) -> None:
    """The next to join under an expected student's name takes over that student's work."""
    with class_file.writing() as database:
        change = "INSERT OR IGNORE INTO settings VALUES (?, '')" if wanted else "DELETE FROM settings WHERE key = ?"
        database.execute(change, (f"expected:{student}",))


def expected(class_file: ClassFile) -> set[int]:
    with class_file.reading() as database:
        return {id for (id,) in database.execute("SELECT id FROM students JOIN settings ON key = 'expected:' || id")}


def mark_present(class_file: ClassFile, students: Iterable[int]) -> None:
    with class_file.writing() as database:
        database.executemany("UPDATE students SET seen = ? WHERE id = ?", [(time.time(), id) for id in students])


def present(class_file: ClassFile) -> set[int]:
    with class_file.reading() as database:
        return {id for (id,) in database.execute("SELECT id FROM students WHERE seen > ?", (time.time() - _AWAY,))}


@contextmanager
def _writing_soon(class_file: ClassFile, patience: float) -> Iterator[sqlite3.Connection]:
    """As `ClassFile.writing`, but it waits only `patience` seconds for its turn, since a student is waiting too."""
    with class_file.reading() as database:
        database.execute(f"PRAGMA busy_timeout = {round(1000 * patience)}")
        database.execute("BEGIN IMMEDIATE")
        yield database
        database.execute("COMMIT")


def language_of(class_file: ClassFile, student: int) -> str | None:
    """The one that the student chose, if any."""
    with class_file.reading() as database:
        row = database.execute("SELECT value FROM settings WHERE key = ?", (f"lang:{student}",)).fetchone()
    return str(row[0]) if row and row[0] in LANGUAGES else None


def choose_language(class_file: ClassFile, student: int, lang: str) -> None:
    with suppress(InvalidInput), _writing_soon(class_file, 1) as database:
        database.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (f"lang:{student}", lang))


class ClassProgress(Progress):
    """A student's record and journal, in the class file."""

    def __init__(self, class_file: ClassFile, student: int) -> None:
        self._file, self._student = class_file, student
        if (name := dict(class_file.students()).get(student)) is None:
            raise InvalidInput(Text("Student {number} is not in {file}.", number=student, file=class_file.path.name))
        super().__init__(name[:LONGEST_NAME])
        self.learner = name

    @property
    def _home(self) -> object:
        return self._file.path, self._student

    def _record_in(self, database: sqlite3.Connection) -> LearnerRecord:
        (stored,) = database.execute("SELECT progress FROM students WHERE id = ?", (self._student,)).fetchone()
        with suppress(ValueError):
            return LearnerRecord.model_validate_json(stored or "")
        return LearnerRecord(format=FORMAT, learner=self.learner)

    def _read(self) -> LearnerRecord:
        with self._file.reading() as database:
            database.execute("PRAGMA busy_timeout = 0" if self.warning else "PRAGMA busy_timeout = 1000")
            return self._record_in(database)

    def _write(self, patience: float) -> None:
        with _writing_soon(self._file, patience) as database:
            record = self._record_in(database)
            for edit in self._edits:
                edit(record)
            if self._edits:
                kept = (record.model_dump_json(), self._student)
                database.execute("UPDATE students SET progress = ? WHERE id = ?", kept)
            for entry in self._unsaved:
                answer = (self._student, entry.model_dump_json(exclude_defaults=True))
                database.execute("INSERT INTO answers (student, entry) VALUES (?, ?)", answer)
        self._stored, self._edits, self._unsaved = record, [], []

    def _journal(self) -> list[Entry]:
        entries = []
        with self._file.reading() as database:
            for (entry,) in database.execute(
                "SELECT entry FROM answers WHERE student = ? ORDER BY id", (self._student,)
            ):
                with suppress(ValueError):
                    entries.append(Entry.model_validate_json(entry))
        return entries
