"""A question that the teacher puts to the whole class. One is up at a time."""

from __future__ import annotations

import json
import sqlite3
import time
from collections import Counter
from dataclasses import replace

from ...core.teaching import Answer
from ...learn.lessons.steps import Step
from ...learn.progress.journal import Entry, step_of, task_of
from ...text.errors import InvalidInput
from ...text.language import LANGUAGES, Text
from ..database import ClassFile, heir_of, taking_apart


class _Said(Text):
    """Words that were put into every language beforehand. The fields hold them."""

    __slots__ = ()

    def template(self, lang: str) -> str:
        return "{" + lang + "}"


def _in_every_language(text: Text | None) -> dict[str, str] | None:
    return None if text is None else {lang: text.say(lang) for lang in LANGUAGES}


def attending(class_file: ClassFile) -> set[int]:
    """The students whose page is open. With no server to say who they are, it is everyone."""
    everyone = {student.id for student in class_file.students()}
    return everyone & class_file.present or everyone


def put_up(class_file: ClassFile, step: Step, teaches: str | None = None) -> int:
    """Takes the place of any question that is up."""
    assert step.quiz
    wording = {"text": _in_every_language(step.text), "after": _in_every_language(step.after)}
    about = {"assignment": class_file.assignment}
    row = (
        json.dumps(task_of(step)),
        json.dumps(wording | {"marks": sorted(step.highlight), "arrows": step.arrows, "ending": step.ending} | about),
    )
    with class_file.writing() as database:
        close_all(database)
        insert = "INSERT INTO polls (task, wording, teaches, status) VALUES (?, ?, ?, 'open')"
        return database.execute(insert, (*row, teaches or step.quiz.teaches)).lastrowid or 0


def current(database: sqlite3.Connection) -> int | None:
    id: int | None = database.execute("SELECT max(id) FROM polls WHERE status != 'closed'").fetchone()[0]
    return id


def is_open(class_file: ClassFile) -> bool:
    """Whether a question is taking answers."""
    with class_file.reading() as database:
        return database.execute("SELECT 1 FROM polls WHERE status = 'open'").fetchone() is not None


def close_all(database: sqlite3.Connection) -> None:
    while id := current(database):
        _advance(database, id, "closed")


def _advance(database: sqlite3.Connection, id: int, status: str) -> None:
    """Guesses join the answers only as the question stops being open: a live report would give the answer away."""
    query = "SELECT status, task, teaches, wording FROM polls WHERE id = ?"
    was, task, teaches, wording = database.execute(query, (id,)).fetchone()
    if was == "open":
        guesses = database.execute("SELECT student, guess, time FROM guesses WHERE poll = ?", (id,)).fetchall()
        for student, guess, when in guesses:
            with taking_apart():
                facts = {"time": when, "teaches": teaches, "task": json.loads(task), "guess": json.loads(guess)}
                entry = Entry(did="guess", assignment=json.loads(wording).get("assignment"), **facts)
            row = student, entry.model_dump_json(exclude_defaults=True)
            database.execute("INSERT INTO answers (student, entry) VALUES (?, ?)", row)
    database.execute("UPDATE polls SET status = ? WHERE id = ? AND status != 'closed'", (status, id))


class Poll:
    """One page's picture of a question, as of its last `refresh`."""

    def __init__(self, class_file: ClassFile, id: int) -> None:
        self._file, self.id = class_file, id
        with class_file.reading() as database:
            row = database.execute("SELECT task, wording, teaches FROM polls WHERE id = ?", (id,)).fetchone()
        task, wording, teaches = json.loads(row[0]), json.loads(row[1]), row[2]
        self.step = replace(
            step_of(task),
            text=_Said("", **wording["text"]),
            after=wording["after"] and _Said("", **wording["after"]),
            highlight=frozenset(wording["marks"]),
            arrows=tuple(map(tuple, wording.get("arrows", ()))),
            ending=wording["ending"],
        )
        assert self.step.quiz
        self.quiz = self.step.quiz
        self.quiz.teaches = teaches
        self.revealed = False
        self.guesses: dict[int, Answer] = {}
        #: Those that were made here, which may not be written yet.
        self._made: dict[int, Answer] = {}
        self.refresh()

    def refresh(self) -> bool:
        """Gives whether anything has changed."""
        before = self.revealed, self.guesses
        with self._file.reading() as database:
            status = database.execute("SELECT status FROM polls WHERE id = ?", (self.id,)).fetchone()[0]
            rows = database.execute("SELECT student, guess FROM guesses WHERE poll = ?", (self.id,)).fetchall()
        self.revealed = self.revealed or status == "revealed"
        self.guesses = self._made | {student: tuple(map(tuple, json.loads(guess))) for student, guess in rows}
        return before != (self.revealed, self.guesses)

    def expected(self) -> int:
        """How many students could answer."""
        return len({*attending(self._file), *self.guesses})

    def guess(self, student: int, guess: Answer) -> None:
        """A student's first guess stands."""
        with self._file.reading() as database:
            if not database.execute("SELECT 1 FROM polls WHERE id = ? AND status = 'open'", (self.id,)).fetchone():
                raise InvalidInput(Text("Too late: this question takes no more answers."))
        tidy = self.quiz.tidy(guess)
        row = json.dumps(tidy), round(time.time(), 1), self.id
        insert = "INSERT OR IGNORE INTO guesses SELECT id, ?, ?, ? FROM polls WHERE id = ? AND status = 'open'"

        def write(database: sqlite3.Connection) -> None:
            # The teacher may have merged or removed this student a moment ago.
            if heir := heir_of(database, student):
                database.execute(insert, (heir, *row))

        self._file.write_eventually(write)
        if self._file.saver.failed:
            self._made.setdefault(student, tidy)
        self.refresh()

    def groups(self) -> list[tuple[Answer, int]]:
        """Each different guess with its count, in an order that tells neither who made it nor whether it is right."""
        return sorted(Counter(self.guesses.values()).items(), key=lambda group: (-group[1], group[0]))

    def reveal(self) -> None:
        with self._file.writing() as database:
            _advance(database, self.id, "revealed")
        self.refresh()

    def close(self) -> None:
        with self._file.writing() as database:
            _advance(database, self.id, "closed")
