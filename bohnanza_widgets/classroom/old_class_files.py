"""Class files of formats 1 and 2. One that is only read stays as it is, and the first write brings it to format 3."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager


def format_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


@contextmanager
def read_as_format_3(database: sqlite3.Connection) -> Iterator[None]:
    """Temporary views add what the file lacks. SQLite keeps them outside it, and prefers them to its tables."""
    views = {}
    if (format := format_of(database)) in (1, 2):
        views["students"] = "SELECT *, NULL AS label, 0 AS gone, NULL AS successor FROM main.students"
        views["assignments"] = "SELECT NULL AS rowid, NULL AS id, NULL AS content, NULL AS files WHERE 0"
    if format == 1:
        views["moves"] = "SELECT *, 1 AS format FROM main.moves"
    for name, query in views.items():
        database.execute(f"CREATE TEMP VIEW {name} AS {query}")
    try:
        yield
    finally:
        database.rollback()
        for name in views:
            database.execute(f"DROP VIEW temp.{name}")


def upgrade(database: sqlite3.Connection, labels_in: Callable[[sqlite3.Connection], Iterable[tuple[int, str]]]) -> None:
    """It is part of a write, so one that fails changes nothing. `labels_in` gives each student's id and label."""
    if (format := format_of(database)) not in (1, 2):
        return
    if format == 1:
        database.execute("ALTER TABLE moves ADD COLUMN format INTEGER NOT NULL DEFAULT 1")
    for column in ("label TEXT", "gone INTEGER NOT NULL DEFAULT 0", "successor INTEGER"):
        database.execute(f"ALTER TABLE students ADD COLUMN {column}")
    labels = [(label, id) for id, label in labels_in(database)]
    database.executemany("UPDATE students SET label = ? WHERE id = ?", labels)
    database.execute("CREATE TABLE assignments (id TEXT PRIMARY KEY, content BLOB NOT NULL, files TEXT NOT NULL)")
    database.execute("PRAGMA user_version = 3")
