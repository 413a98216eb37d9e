"""A class's assignments, week after week. The class file holds each one whole, with the teacher's own lessons."""

from __future__ import annotations

import json
from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from threading import RLock

from ..core.files import as_saved
from ..learn.teacher.assignment import Assignment, assignment_from, listed_path, load_assignment
from ..text.errors import GameError, InvalidInput
from ..text.language import Text, sentences
from .database import ClassFile, put_setting, setting, taking_apart
from .live import polls

MOST_ASSIGNMENTS = 200
_DROPPED = "dropped:"


def from_files(content: bytes, name: str, files: Mapping[str, bytes]) -> Assignment:
    """An assignment that may list these `files`, and no other."""

    def fetch(listed: str) -> bytes:
        if listed not in files:
            raise InvalidInput(Text("{file} is missing.", file=listed))
        return files[listed]

    return assignment_from(content, name, fetch)


def stored_assignments(class_file: ClassFile) -> tuple[dict[str, Assignment], list[Text]]:
    """By their ids, the earliest first; and why any could not be read."""
    with class_file.reading() as database, taking_apart():
        query = "SELECT id, content, files FROM assignments ORDER BY rowid"
        rows = [
            (str(id), bytes(content), {name: b64decode(data) for name, data in json.loads(files).items()})
            for id, content, files in database.execute(query).fetchall()
        ]
    found, problems = {}, []
    for id, content, files in rows:
        try:
            found[id] = from_files(content, id, files)
        except GameError as error:
            problems.append(error.text)
    return found, problems


class Term:
    """One is shared by all of a class's pages."""

    def __init__(self, class_file: ClassFile) -> None:
        self._file, self._lock = class_file, RLock()
        #: The earliest first. The mapping is replaced and never changed, so any thread may read it.
        self.assignments, unreadable = stored_assignments(class_file)
        with class_file.reading() as database:
            class_file.assignment = setting(database, "assignment") or None
            query = "SELECT id FROM assignments ORDER BY rowid"
            stored = [str(id) for (id,) in database.execute(query)]
            dropped = database.execute("SELECT key FROM settings WHERE key GLOB ?", [f"{_DROPPED}*"])
            #: Work may be filed under any of these ids.
            self._used = {*stored, *(key.removeprefix(_DROPPED) for (key,) in dropped)}
        #: What is wrong with each stored assignment that cannot be read, by its id.
        self.faults = dict(zip((id for id in stored if id not in self.assignments), unreadable, strict=False))

    @property
    def current(self) -> Assignment | None:
        """What the students see. With none, they see the whole course."""
        return self.assignments.get(self._file.assignment or "")

    def add(self, assignment: Assignment) -> bool:
        """Gives whether it was kept. It is not if it would take over the work on another, even a dropped one."""
        with self._lock:
            if is_new := assignment.id not in self._used:
                self.keep(assignment)
            return is_new

    def _clear_fault(self, id: str) -> None:
        self.faults = {key: fault for key, fault in self.faults.items() if key != id}

    def keep(self, assignment: Assignment) -> None:
        """It takes the place of one with the same id, and the work on that one stays."""
        files = json.dumps({name: b64encode(data).decode() for name, data in assignment.files.items()})
        insert = "INSERT INTO assignments VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET content = ?, files = ?"
        row = assignment.id, *(assignment.content, files) * 2
        with self._lock:
            if assignment.id not in self.assignments and len(self.assignments) >= MOST_ASSIGNMENTS:
                raise InvalidInput(Text("A class can have at most {limit} assignments.", limit=MOST_ASSIGNMENTS))
            self._file.write_eventually(lambda database: database.execute(insert, row))
            self.assignments = self.assignments | {assignment.id: assignment}
            self._used.add(assignment.id)
            self._clear_fault(assignment.id)

    def show(self, id: str | None) -> None:
        """Until the server stops."""
        self._file.assignment = id

    def choose(self, id: str | None) -> None:
        """Show it, now and after a restart. A question that is still up belongs to the last one, and comes down."""
        if id != self._file.assignment:
            self._file.write_eventually(polls.close_all)
        self._file.write_eventually(lambda database: put_setting(database, "assignment", id or ""))
        self.show(id)

    def drop(self, id: str) -> None:
        """The answers to it stay."""
        with self._lock:
            if id == self._file.assignment:
                self.choose(None)
            self._file.write_eventually(lambda database: database.execute("DELETE FROM assignments WHERE id = ?", [id]))
            self._file.write_eventually(lambda database: put_setting(database, _DROPPED + id, ""))
            self.assignments = {key: kept for key, kept in self.assignments.items() if key != id}
            self._clear_fault(id)


class WatchedAssignment:
    """An assignment on the teacher's disk. The class gets each version that can be read."""

    def __init__(self, term: Term, path: Path) -> None:
        self._term, self._path = term, path
        #: What is wrong with the version that is on the disk.
        self.problem: Text | None = None
        self._names: set[str] = set()
        self._take()
        term.show(self._id)

    def _take(self) -> None:
        self._seen = self._stamps()
        assignment = load_assignment(self._path)
        self._term.keep(assignment)
        self._id, self._names = assignment.id, set(assignment.files)

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for path in map(as_saved, [self._path, *(listed_path(self._path, name) for name in self._names)]):
            with suppress(OSError):
                stamps[path] = path.stat().st_mtime_ns, path.stat().st_size
        return stamps

    def look(self) -> None:
        """While there is a problem it reads everything again, since that may be in a file that was newly listed."""
        if self.problem is None and self._stamps() == self._seen:
            return
        earlier = self._id
        try:
            self._take()
        except GameError as error:
            self.problem = sentences([error.text, Text("The class keeps the last version that worked.")])
            return
        self.problem = None
        if (shown := self._term.current) and shown.id == earlier:
            self._term.show(self._id)
