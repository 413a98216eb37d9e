"""A shared table is a log of moves in the class file. Every process that shows it replays the log."""

from __future__ import annotations

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ...analysis.driver import Driver
from ...core.games import game_named
from ...core.old_moves import as_stored
from ...core.shuffle import derived, read_seed, shuffled
from ...core.state import State
from ...text.errors import GameError, IllegalMove, InvalidInput
from ...text.language import Text, sentences
from ..database import FORMAT, ClassFile, students_in
from . import polls
from .seating import BOT, Party, as_of_now

_SHORT_NAME = 12


class Seat(NamedTuple):
    student: int | None
    bot: str | None
    #: How many moves the student had seen when they last passed.
    passed: int | None


def arrange(students: Sequence[int], size: int, seed: int | None = None) -> list[list[int | None]]:
    """As few tables as will do, with the students spread evenly over them at random."""
    order, count = list(shuffled(students, read_seed(seed), "seats")), -(-len(students) // size)
    return [[*order[first::count], *[None] * size][:size] for first in range(count)]


def start(
    class_file: ClassFile, game: str, box: str, parties: Sequence[Party], seed: int | None = None, bot: str = BOT
) -> list[int]:
    """Deal at every table that has a student. It takes down any question, which would keep them from their seats."""
    seed, ids = read_seed(seed), []
    with class_file.writing() as database:
        polls.close_all(database)
        names = dict(students_in(database))
        for number, party in enumerate(as_of_now(database, parties)):
            if any(student is not None for student in party):
                people = [None if student is None else names[student] for student in party]
                ids.append(_open(database, _deal(game, box, people, derived(seed, str(number))), party, people, bot))
    return ids


def _deal(game: str, box: str, people: list[str | None], seed: int) -> State:
    """The seats take the students' names if the game allows those names, whole or cut short."""
    new_game = game_named(game).new_game
    plain = new_game(len(people), seed, box)
    for length in (None, _SHORT_NAME):
        with suppress(InvalidInput):
            names = [(name or seat)[:length].strip() for name, seat in zip(people, plain.seats, strict=True)]
            return new_game(names, seed, box)
    return plain


def _open(database: sqlite3.Connection, state: State, party: Party, people: list[str | None], bot: str = BOT) -> int:
    row = state.game, json.dumps(state.arguments())
    id = database.execute("INSERT INTO tables (game, start, status) VALUES (?, ?, 'running')", row).lastrowid or 0
    for seat, student, name in zip(state.seats, party, people, strict=True):
        if student is not None and table_of(database, student):
            raise InvalidInput(Text("{name} is at a table already.", name=name))
        database.execute("INSERT INTO seats VALUES (?, ?, ?, ?, NULL)", (id, seat, student, None if name else bot))
    return id


def table_of(database: sqlite3.Connection, student: int) -> int | None:
    """The running table at which a student plays."""
    query = "SELECT max(id) FROM tables JOIN seats ON id = table_id WHERE status = 'running' AND student = ?"
    id: int | None = database.execute(f"{query} AND bot IS NULL", (student,)).fetchone()[0]
    return id


def running(class_file: ClassFile) -> list[int]:
    with class_file.reading() as database:
        return [id for (id,) in database.execute("SELECT id FROM tables WHERE status = 'running' ORDER BY id")]


def ended(class_file: ClassFile, latest: int) -> list[int]:
    """So many of the latest, and each student's last. The newest first."""
    over = "tables WHERE status != 'running'"
    own = f"SELECT max(table_id) FROM seats WHERE student AND table_id IN (SELECT id FROM {over}) GROUP BY student"
    query = f"SELECT * FROM (SELECT id FROM {over} ORDER BY id DESC LIMIT ?) UNION {own} ORDER BY 1 DESC"
    with class_file.reading() as database:
        return [id for (id,) in database.execute(query, (latest,))]


class _Resumed(Driver):
    """A driver whose memory comes from the log, so that every process would make the same move for a bot."""

    def __init__(self, table: SharedTable) -> None:
        super().__init__(table.state, table.bots, derived(table.id, str(len(table.moves))))
        self._offers = Counter(seat for _, seat in table.offers())
        self.people_passed = not table.yet_to_pass()


class SharedTable:
    """One process's picture of a table, as of its last `refresh`."""

    def __init__(self, class_file: ClassFile, id: int) -> None:
        self._file, self.id = class_file, id
        with class_file.reading() as database:
            self.game = game_named(database.execute("SELECT game FROM tables WHERE id = ?", (id,)).fetchone()[0])
        #: The state before each move, and then the present one.
        self.states: list[State] = []
        self.moves: list[tuple[str, str]] = []
        self.seats: dict[str, Seat] = {}
        self.ended = False
        #: Why a position here is not what the rules give: the first release played a move wrongly.
        self.note: Text | None = None
        self.refresh()

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def bots(self) -> dict[str, str]:
        return {name: seat.bot for name, seat in self.seats.items() if seat.bot}

    @property
    def version(self) -> object:
        """Differs after any change."""
        return len(self.moves), self.seats, self.ended

    def scores(self) -> dict[str, int]:
        return self.state.final_scores() if self.ended else self.state.scores()

    def standings(self) -> list[tuple[int, str]]:
        """Each place with its seat. Seats share a place only if the rules' tie-break cannot part them."""
        ranks = {seat: (score, self.state.tie_break(seat)) for seat, score in self.scores().items()}
        places = {seat: 1 + sum(other > rank for other in ranks.values()) for seat, rank in ranks.items()}
        return [(places[seat], seat) for seat in sorted(places, key=places.__getitem__)]

    def refresh(self) -> None:
        with self._file.reading() as database:
            database.execute("BEGIN")
            self._read(database)

    def _read(self, database: sqlite3.Connection) -> None:
        self.ended = database.execute("SELECT status FROM tables WHERE id = ?", (self.id,)).fetchone()[0] != "running"
        seats = database.execute(
            "SELECT seat, student, bot, passed FROM seats WHERE table_id = ? ORDER BY rowid", (self.id,)
        )
        names, self.seats = list(self.seats), {name: Seat(*rest) for name, *rest in seats}
        # A seat gets another name when its student is removed.
        if names != list(self.seats):
            (start,) = database.execute("SELECT start FROM tables WHERE id = ?", (self.id,)).fetchone()
            self.states, self.moves = [self.game.read_position(json.loads(start))], []
        query = "SELECT move, seat, format FROM moves WHERE table_id = ? AND number >= ? ORDER BY number"
        for spelling, seat, format in database.execute(query, (self.id, len(self.moves))).fetchall():
            move = self.state.read_move(spelling, seat)
            if saved := (as_stored(self.state, move, seat) if format == 1 else None):
                self.note = self.game.correction.note if self.game.correction else None
            self.states.append(saved or self.state.play(move, seat))
            self.moves.append((move, seat))

    def _append(self, database: sqlite3.Connection, move: str, seat: str) -> None:
        row = self.id, len(self.moves), seat, str(move), FORMAT
        database.execute("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", row)

    def play(self, move: str, seat: str, seen: int) -> None:
        """A student's move, chosen after `seen` moves. It stands if it has been legal ever since."""
        with self._file.writing() as database:
            self._read(database)
            if self.ended or seat in self.bots or seat not in self.seats:
                raise IllegalMove(Text("You are no longer playing at this table."))
            move = self.states[seen].read_move(move, seat)
            for number in range(seen, len(self.moves)):
                self._check_still_legal(move, seat, number)
            self._append(database, move, seat)
        self.refresh()

    def _check_still_legal(self, move: str, seat: str, number: int) -> None:
        try:
            self.states[number + 1].read_move(move, seat)
        except GameError as error:
            events = self.states[number].explain(*self.moves[number]).events
            why = events[0].told_to([seat]) if events else error.text
            raise IllegalMove(sentences([Text("Too late: another move came first."), why])) from None

    def _opened(self) -> int:
        """How many moves had been made when the present round of trading began."""
        number = len(self.moves)
        while number and self.game.closing(self.states[number - 1]) not in (None, self.moves[number - 1][0]):
            number -= 1
        return number

    def offers(self) -> list[tuple[int, str]]:
        """The number and the seat of each offer in the present round of trading."""
        first = self._opened()
        return [(at, seat) for at, (move, seat) in enumerate(self.moves[first:], first) if self.game.is_offer(move)]

    def yet_to_pass(self) -> list[str]:
        """The students for whom a trading bot waits. A new offer from the bot, or their own, cancels their pass."""
        mover = self.state.to_move
        if mover not in self.bots or self.game.closing(self.state) is None:
            return []
        offers, opened = self.offers(), self._opened()

        def has_passed(name: str, passed: int | None) -> bool:
            return passed is not None and passed >= max([opened, *(at + 1 for at, by in offers if by in (mover, name))])

        return [name for name, seat in self.seats.items() if not (seat.bot or has_passed(name, seat.passed))]

    def let_pass(self, seat: str, seen: int) -> None:
        self._change("UPDATE seats SET passed = ? WHERE seat = ? AND table_id = ?", seen, seat)

    def move_bot(self) -> bool:
        """Gives whether a bot had a move. Any process may try: it thinks unlocked, and only the first one writes."""
        version = self.version
        turn = None if self.ended else _Resumed(self).next(self.state)
        if turn:
            with self._file.writing() as database:
                self._read(database)
                if self.version == version:
                    self._append(database, *turn)
            self.refresh()
        return turn is not None

    def hand_to_bot(self, seat: str) -> None:
        self._change("UPDATE seats SET bot = ? WHERE seat = ? AND table_id = ?", BOT, seat)

    def hand_back(self, seat: str) -> None:
        self._change("UPDATE seats SET bot = NULL WHERE student IS NOT NULL AND seat = ? AND table_id = ?", seat)

    def end(self) -> None:
        self._change("UPDATE tables SET status = 'ended' WHERE id = ?")

    def _change(self, statement: str, *values: object) -> None:
        with self._file.writing() as database:
            database.execute(statement, (*values, self.id))
        self.refresh()
