"""The work in a class file, even one that is read-only or damaged."""

from __future__ import annotations

import json
import shutil
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ...learn.progress.learner import LONGEST_NAME
from ...learn.teacher.assignment import Assignment
from ...text.errors import GameError
from ...text.language import Text, sentences
from ...text.spelling import encodable
from ..database import FORMAT, ClassFile, setting, students_in
from ..old_class_files import format_of, read_as_format_3
from ..students import LONGEST_LABEL, REWRITTEN, list_in
from ..term import stored_assignments
from .class_copies import Edition, edition_in
from .marking import task_key
from .work import Work, as_text, from_text

#: How many unreadable rows in a row end the search for readable ones.
_LONGEST_GAP = 20_000
_UNREADABLE = (sqlite3.Error, ValueError, TypeError, RecursionError)


class ClassWork:
    """Each look reads only the answers that have come in."""

    def __init__(self, source: Path | ClassFile) -> None:
        """With a `ClassFile`, the assignments are not read: whoever has it open has them already."""
        self._source = source
        self.path = source if isinstance(source, Path) else source.path
        self._name, self.edition = encodable(self.path.name), Edition()
        self.works: dict[int, Work] = {}
        self.assignments: Mapping[str, Assignment] = {}
        #: The first assignment that any answer names, and the tasks that were put on the projector.
        self.first_named: str | None = None
        self.polled: set[str] = set()
        #: The class list that was given on the teacher's page.
        self.listed: list[str] = []
        #: Why some of the work could not be read.
        self.damage: Text | None = None
        self.problems: list[Text] = []
        self._last_answer, self._broken_rows = 0, False
        self._rewritten: object = ()
        self._stored: object = None
        self._copied: object = None

    def look(self) -> None:
        source = self._source
        if isinstance(source, Path) and self._copied == _stamps(source):
            return
        try:
            self._read(ClassFile(source) if isinstance(source, Path) else source)
        except GameError as error:
            self.damage = error.text
            if isinstance(source, Path):
                self._copied = _stamps(source)
                with suppress(OSError), TemporaryDirectory() as folder:
                    self._read_copy(source, Path(folder, source.name))

    def _read_copy(self, path: Path, copy: Path) -> None:
        """SQLite cannot read a file with a log unless it may write beside it."""
        shutil.copyfile(path, copy)
        for ending in ("-wal", "-journal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}{ending}", f"{copy}{ending}")
        try:
            self._read(ClassFile(copy))
        except GameError as error:
            self.damage = error.text
            with suppress(*_UNREADABLE), closing(sqlite3.connect(copy)) as database:
                self._salvage(database)
            with suppress(GameError):
                self.assignments = stored_assignments(ClassFile(copy))[0]

    def _read(self, class_file: ClassFile) -> None:
        stored = None
        with class_file.reading() as database:
            database.execute("BEGIN")
            afresh = (rewritten := setting(database, REWRITTEN)) != self._rewritten
            query = "SELECT id, student, entry FROM answers WHERE id > ? ORDER BY id"
            answers = database.execute(query, (0 if afresh else self._last_answer,)).fetchall()
            students, self.edition = dict(students_in(database)), edition_in(database)
            with suppress(*_UNREADABLE):
                self.listed = list_in(database)
            if afresh:
                self._note_polls(database)
            if isinstance(self._source, Path):
                stored = database.execute("SELECT * FROM assignments").fetchall()
        self._take(students, answers, afresh)
        self._rewritten = rewritten
        if stored != self._stored:
            self.assignments, self.problems = stored_assignments(class_file)
            self._stored = stored
        self.damage = _damaged(self._name) if self._broken_rows else None

    def _note_polls(self, database: sqlite3.Connection) -> None:
        with suppress(*_UNREADABLE):
            self.polled = {task_key(json.loads(task)) for (task,) in database.execute("SELECT task FROM polls")}

    def _salvage(self, database: sqlite3.Connection) -> None:
        # This makes SQLite open a file that is shorter than its header says.
        database.execute("PRAGMA writable_schema = ON")
        if format_of(database) > FORMAT:
            return
        answers = list(_readable(database, "student, entry FROM answers"))
        students = {student: f"#{student}" for _, student, _ in answers}
        try:
            with read_as_format_3(database):
                students |= dict(students_in(database))
        except _UNREADABLE:
            students |= {id: str(name)[:LONGEST_NAME] for id, name in _readable(database, "name FROM students") if name}
        if students:
            self._note_polls(database)
            self._take(students, answers, afresh=True)
            self._rewritten, self.damage = (), _damaged(self._name)

    def _take(self, students: dict[int, str], answers: list[Any], afresh: bool) -> None:
        before = self.works
        if afresh:
            self.works, self._last_answer, self._broken_rows = {}, 0, False
        self.works = {id: self.works.get(id) or Work("", self._name, joined=True) for id in students}
        for id, student, entry in answers:
            self._last_answer = id
            try:
                entry = as_text(data := from_text(entry))
                self.first_named = self.first_named or str(data.get("assignment") or "") or None
            except (*_UNREADABLE, AttributeError):
                self._broken_rows = True
            if student in self.works:
                self.works[student].entries.append(str(entry))
        for id, name in students.items():
            # A journal that is as it was keeps its marks.
            if afresh and id in before and before[id].entries == self.works[id].entries:
                self.works[id] = before[id]
            self.works[id].name = name[:LONGEST_LABEL]


def _damaged(name: str) -> Text:
    return sentences([Text("{file} is damaged.", file=name), Text("Some answers may be missing from this report.")])


def _stamps(path: Path) -> list[tuple[int, int]]:
    stamps = []
    for file in (path, Path(f"{path}-wal")):
        with suppress(OSError):
            stamps.append((file.stat().st_mtime_ns, file.stat().st_size))
    return stamps


def _readable(database: sqlite3.Connection, columns: str) -> Iterator[Any]:
    """One row at a time, so that a damaged page costs only the rows on it."""
    id = gap = 0
    while gap < _LONGEST_GAP:
        try:
            row = database.execute(f"SELECT id, {columns} WHERE id >= ? ORDER BY id LIMIT 1", (id,)).fetchone()
        except (*_UNREADABLE, OverflowError):
            id, gap = id + 1, gap + 1
            continue
        if row is None:
            return
        if row[0] >= id:
            yield row
        id, gap = max(id, row[0]) + 1, 0 if row[0] >= id else gap + 1
