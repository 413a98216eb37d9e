"""Who is in the class."""

from __future__ import annotations

import json
import secrets
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import chain, count
from unicodedata import normalize

from ..learn.progress.joining import Device, joined
from ..learn.progress.learner import Progress
from ..learn.progress.storage import LONGEST_NAME
from ..text.errors import InvalidInput
from ..text.language import LANGUAGES, Text
from ..text.spelling import read_name
from .class_progress import StudentStore, profile_of
from .database import ERASING, ClassFile, put_setting, setting, students_in, taking_apart
from .live import seating

#: A name with room for its number.
LONGEST_LABEL = LONGEST_NAME + len(" (200)")
#: This setting changes whenever answers are moved or deleted, so that a reader of new answers starts again.
REWRITTEN = "rewritten"
#: Keyboards differ in the apostrophes and hyphens that they give.
_PUNCTUATION = str.maketrans(dict.fromkeys("‘’ʼʻ`´′", "'") | dict.fromkeys("‐‑–—", "-"))


def kept_setting(class_file: ClassFile, key: str, fresh: str) -> str:
    """What the class file holds under `key`. The first time, that is `fresh`."""
    with class_file.writing() as database:
        database.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", (key, fresh))
        return str(setting(database, key))


def _hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def _plain(name: str) -> str:
    return "".join(normalize("NFKC", name.translate(_PUNCTUATION)).casefold().split())


def join(class_file: ClassFile, typed: str, limit: int, secret: str | None = None, held: Sequence[str] = ()) -> str:
    """Gives the secret for the student's browser to hold. A name alone never opens another's work.

    Joining again makes no second student with the same `secret`. The name of one whose secret is `held` by this
    browser is refused, since it may be that student or a namesake.
    """
    secret = secret or secrets.token_hex(16)
    with class_file.writing() as database:
        if _holder(database, secret):
            return secret
        students, label = students_in(database), _plain(read_name(typed, LONGEST_LABEL))
        named = [id for id, known in students if _plain(known) == label]
        for id in (id for id in named if setting(database, f"expected:{id}") is not None):
            database.execute("UPDATE students SET secret = NULL WHERE successor = ?", (id,))
            database.execute("UPDATE students SET secret = ? WHERE id = ?", (_hashed(secret), id))
            database.execute("DELETE FROM settings WHERE key = ?", (f"expected:{id}",))
            return secret
        # One whose label has a number still types their name without it.
        named += [id for id, name in database.execute("SELECT id, name FROM students") if _plain(str(name)) == label]
        own = {_holder(database, one) for one in held}
        for known in (known for id, known in students if id in own and id in named):
            raise InvalidInput(
                Text(
                    "{name} has joined on this device already. If that is you, press “Continue as {name}”. "
                    "If not, add your family name.",
                    name=known,
                )
            )
        name = read_name(typed, LONGEST_NAME)
        if len(students) >= limit:
            raise InvalidInput(Text("This class is full: its limit is {limit}. Tell your teacher.", limit=limit))
        taken = {_plain(student.name) for student in students}
        labels = chain([name], (f"{name} ({number})" for number in count(2)))
        row = name, next(label for label in labels if _plain(label) not in taken), _hashed(secret)
        database.execute("INSERT INTO students (name, label, secret) VALUES (?, ?, ?)", row)
    return secret


def _holder(database: sqlite3.Connection, secret: str) -> int | None:
    row = database.execute(
        "SELECT coalesce(successor, id) FROM students WHERE secret = ?", (_hashed(secret),)
    ).fetchone()
    with taking_apart():
        return int(row[0]) if row else None


def holder_of(class_file: ClassFile, secret: str) -> int | None:
    with class_file.reading() as database:
        return _holder(database, secret)


def enrolment(class_file: ClassFile, student: int) -> tuple[str | None, str | None]:
    """The student's label, and something that changes whenever students are merged."""
    with class_file.reading() as database:
        row = database.execute("SELECT label FROM students WHERE id = ?", (student,)).fetchone()
        return row[0] if row else None, setting(database, REWRITTEN)


def _check_in_class(database: sqlite3.Connection, *students: int) -> None:
    if not set(students) <= {student.id for student in students_in(database)}:
        raise InvalidInput(Text("That student is no longer in the class."))


def rename(class_file: ClassFile, student: int, typed: str) -> None:
    name = read_name(typed, LONGEST_NAME)
    with class_file.writing() as database:
        _check_in_class(database, student)
        if any(id != student and _plain(label) == _plain(name) for id, label in students_in(database)):
            raise InvalidInput(Text("{name} is in the class already. If they are one person, merge them.", name=name))
        database.execute("UPDATE students SET name = ?, label = ? WHERE id = ?", (name, name, student))


def merge(class_file: ClassFile, student: int, into: int) -> None:
    """All the work becomes that of `into`, and both browsers open it."""
    if student == into:
        return
    with class_file.reading() as database:
        _check_in_class(database, student, into)
    journals = {id: Progress(store=StudentStore(class_file, id)).entries() for id in (into, student)}
    with class_file.writing() as database:
        _check_in_class(database, student, into)
        kept, gone = (Device(profile_of(database, id), journal) for id, journal in journals.items())
        (profile := kept.profile).absorb(joined(kept, gone))
        database.execute("UPDATE students SET progress = ? WHERE id = ?", (profile.model_dump_json(), into))
        database.execute("UPDATE answers SET student = ? WHERE student = ?", (into, student))
        database.execute("UPDATE OR IGNORE guesses SET student = ? WHERE student = ?", (into, student))
        seating.pass_on(database, student, into)
        database.execute("UPDATE students SET successor = ? WHERE ? IN (id, successor)", (into, student))
        _strike_off(database, student)


def remove(class_file: ClassFile, student: int) -> None:
    """Their name and their work are deleted. A bot takes their place at a table."""
    with class_file.writing() as database:
        _check_in_class(database, student)
        database.execute("DELETE FROM answers WHERE student = ?", (student,))
        database.execute("UPDATE students SET secret = NULL WHERE ? IN (id, successor)", (student,))
        _strike_off(database, student)
        put_setting(database, ERASING, "")
    # The server settles the file again and again, and warns while it cannot.
    with suppress(InvalidInput):
        class_file.settle()


def removed(class_file: ClassFile) -> list[int]:
    """With those who had been merged into them."""
    query = "SELECT id FROM students WHERE coalesce(successor, id) IN (SELECT id FROM students WHERE gone)"
    with class_file.reading() as database:
        return [id for (id,) in database.execute(query)]


def merged(class_file: ClassFile) -> dict[int, int]:
    """Each with the student whom they were merged into."""
    with class_file.reading() as database:
        return dict(database.execute("SELECT id, successor FROM students WHERE successor != id"))


def _strike_off(database: sqlite3.Connection, student: int) -> None:
    """The row stays, so that its id is never given to another."""
    database.execute("UPDATE students SET gone = 1, name = '', label = NULL, progress = NULL WHERE id = ?", (student,))
    database.execute("DELETE FROM guesses WHERE student = ?", (student,))
    seating.vacate(database, student)
    database.execute("DELETE FROM settings WHERE key IN (?, ?)", (f"expected:{student}", f"lang:{student}"))
    put_setting(database, REWRITTEN, secrets.token_hex(8))


def listed_names(class_file: ClassFile) -> list[str]:
    """The class list that the teacher gave, if any."""
    with class_file.reading() as database:
        return list_in(database)


def list_in(database: sqlite3.Connection) -> list[str]:
    with taking_apart():
        return [str(name) for name in json.loads(setting(database, "list") or "[]")]


def keep_list(class_file: ClassFile, names: Sequence[str]) -> None:
    with class_file.writing() as database:
        put_setting(database, "list", json.dumps(list(names)))


def expect(class_file: ClassFile, student: int, wanted: bool) -> None:
    """The next to join under an expected student's name takes over that student's work."""
    with class_file.writing() as database:
        change = "INSERT OR IGNORE INTO settings VALUES (?, '')" if wanted else "DELETE FROM settings WHERE key = ?"
        database.execute(change, (f"expected:{student}",))


def expected(class_file: ClassFile) -> set[int]:
    with class_file.reading() as database:
        return {id for (id,) in database.execute("SELECT id FROM students JOIN settings ON key = 'expected:' || id")}


def language_of(class_file: ClassFile, student: int) -> str | None:
    """The one that the student chose, if any."""
    with class_file.reading() as database:
        lang = setting(database, f"lang:{student}")
    return lang if lang in LANGUAGES else None


def choose_language(class_file: ClassFile, student: int, lang: str) -> None:
    with suppress(InvalidInput), class_file.writing(1) as database:
        put_setting(database, f"lang:{student}", lang)
