"""What a student has done, kept in the class file."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from ..learn.progress.journal import Entry
from ..learn.progress.storage import FORMAT, LONGEST_NAME, Profile
from ..learn.progress.stores import Store, Unsaved
from ..text.errors import InvalidInput
from ..text.language import Text
from .database import ClassFile, heir_of, setting, taking_apart


def profile_of(database: sqlite3.Connection, student: int) -> Profile:
    with taking_apart():
        stored, name = database.execute("SELECT progress, name FROM students WHERE id = ?", (student,)).fetchone()
    with suppress(ValueError):
        return Profile.model_validate_json(stored or "")
    return Profile(format=FORMAT, learner=str(name)[:LONGEST_NAME])


class StudentStore(Store):
    def __init__(self, class_file: ClassFile, student: int) -> None:
        self._file, self._student = class_file, student
        if (name := dict(class_file.students()).get(student)) is None:
            raise InvalidInput(Text("Student {number} is not in {file}.", number=student, file=class_file.path.name))
        self.learner, self.home = name, (class_file.path, student)
        self.profile = Profile(format=FORMAT, learner=name[:LONGEST_NAME])

    @property
    def identity(self) -> str:
        """A name can change, and another class may have it too."""
        with self._file.reading() as database:
            return f"{setting(database, 'tag')}\n{self._student}"

    def read(self) -> None:
        with self._file.reading() as database:
            self.profile = profile_of(database, self._student)

    def write(self, unsaved: Unsaved, patience: float) -> None:
        with self._file.writing(patience) as database:
            # The teacher may have merged or removed this student a moment ago.
            heir = heir_of(database, self._student)
            profile = profile_of(database, heir or self._student)
            for edit in unsaved.edits:
                edit(profile)
            if unsaved.edits and heir:
                database.execute("UPDATE students SET progress = ? WHERE id = ?", (profile.model_dump_json(), heir))
            for entry in unsaved.entries if heir else []:
                answer = (heir, entry.model_dump_json(exclude_defaults=True))
                database.execute("INSERT INTO answers (student, entry) VALUES (?, ?)", answer)
        self.profile, unsaved.edits, unsaved.entries = profile, [], []

    def journal(self, with_guest: bool) -> Iterator[Entry]:
        with self._file.reading() as database:
            query = "SELECT entry FROM answers WHERE student = ? ORDER BY id DESC"
            rows = database.execute(query, (self._student,)).fetchall()
        for (entry,) in rows:
            with suppress(ValueError):
                yield Entry.model_validate_json(entry)
