"""What becomes of a student's seats when they are merged into another, or removed."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Sequence
from string import ascii_uppercase

from ...core.games import game_named
from ...text.spelling import plain
from ..database import heir_of, taking_apart

BOT = "easy"
#: The students of a table in turn order. A bot fills each gap.
Party = Sequence[int | None]
_RUNNING = "table_id IN (SELECT id FROM tables WHERE status = 'running')"


def as_of_now(database: sqlite3.Connection, parties: Sequence[Party]) -> list[list[int | None]]:
    """A planned seat goes to whoever its student was merged into, unless they have one. Or else it goes to a bot."""
    seated = {student for party in parties for student in party}

    def sitter(student: int | None) -> int | None:
        heir = None if student is None else heir_of(database, student)
        if heir != student and heir in seated:
            return None
        seated.add(heir)
        return heir

    return [list(map(sitter, party)) for party in parties]


def pass_on(database: sqlite3.Connection, student: int, heir: int) -> None:
    """An heir who has a seat in a running game gets no second one."""
    busy = database.execute(f"SELECT 1 FROM seats WHERE {_RUNNING} AND student = ?", (heir,)).fetchone() is not None
    database.execute(
        f"UPDATE seats SET student = ? WHERE student = ? AND NOT (? AND {_RUNNING})", (heir, student, busy)
    )


def vacate(database: sqlite3.Connection, student: int) -> None:
    """Bots take the student's seats. No seat keeps the name of someone who has gone."""
    database.execute("UPDATE seats SET student = NULL, bot = coalesce(bot, ?) WHERE student = ?", (BOT, student))
    for table, seat in database.execute("SELECT table_id, seat FROM seats WHERE student IS NULL").fetchall():
        if seat not in set(ascii_uppercase):
            _give_a_letter(database, table, seat)


def _give_a_letter(database: sqlite3.Connection, table: int, seat: str) -> None:
    seats = [name for (name,) in database.execute("SELECT seat FROM seats WHERE table_id = ? ORDER BY rowid", (table,))]
    moves = dict(database.execute("SELECT number, move FROM moves WHERE table_id = ?", (table,)))
    with taking_apart():
        game, start = database.execute("SELECT game, start FROM tables WHERE id = ?", (table,)).fetchone()
        start = json.loads(start)
    if not (renamed := game_named(game).renamed):
        return
    letter = next(letter for letter in ascii_uppercase[seats.index(seat) :] if plain(letter) not in map(plain, seats))
    start, respelt = renamed(start, list(moves.values()), seat, letter)
    database.execute("UPDATE tables SET start = ? WHERE id = ?", (json.dumps(start), table))
    rows = [(move, table, number) for number, move in zip(moves, respelt, strict=True)]
    database.executemany("UPDATE moves SET move = ? WHERE table_id = ? AND number = ?", rows)
    for kept in ("seats", "moves"):
        database.execute(f"UPDATE {kept} SET seat = ? WHERE table_id = ? AND seat = ?", (letter, table, seat))
