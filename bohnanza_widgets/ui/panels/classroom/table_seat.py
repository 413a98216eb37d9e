"""One student's seat at a shared table. It has no undo, hint or explorer, and draws only from that seat's view."""

from __future__ import annotations

import time
from collections.abc import Mapping
from typing import Any

from htpy import Node

from ....classroom.live.tables import SharedTable
from ....core.scene import Scene
from ....core.state import State
from ....drawing.markup import bot_mark, seat_tag, wrap
from ....text.language import Text, Verbatim, all_of
from ...screen import Screen
from ..catalogue import catalogue, catalogue_button
from ..drafting import Drafting
from ..panel import heading
from ..stage import Stage

#: Seconds that bots leave for reading each step of the last move, and the most steps that they wait for.
BEAT, _MOST_BEATS = 0.9, 6
#: For how many moves a button that has gone is still answered, since a click on it may be on its way.
_GRACE = 3


def table_name(id: int) -> Text:
    return Text("Table {number}", number=id)


def player_name(table: SharedTable, seat: str, names: Mapping[int, str]) -> Text:
    """A seat's name, after its student's if that is another."""
    student, name = table.seats[seat].student, table.game.seat_name(seat)
    if student is None or student not in names or names[student] == name.say():
        return name
    return Text("{name} ({seat})", name=names[student], seat=name)


def seat_label(table: SharedTable, seat: str, names: Mapping[int, str], lang: str) -> Node:
    """A seat's colour, with the name of whoever plays it."""
    tag = seat_tag(table.game.seat_colour(table.state, seat), player_name(table, seat, names).say(lang))
    return wrap("span", "bw-player", tag, seat in table.bots and bot_mark(lang))


def table_note(table: SharedTable, lang: str) -> Node:
    return table.note is not None and wrap("p", "bw-correction", table.note.say(lang))


class TableSeat(Drafting):
    """Only this seat's own moves start a new epoch, so that another's never makes a click stale."""

    def __init__(self, table: SharedTable, student: int, names: Mapping[int, str]) -> None:
        super().__init__()
        self.table, self.game, self._names = table, table.game, names
        self.seat = next(name for name, seat in table.seats.items() if seat.student == student)
        self.stage, self._told, self._version = Stage(table.state), len(table.moves), table.version
        self._seats = table.state.seats
        #: Each move that the screen has lately offered, with how many moves had been made when it last did.
        self._offered: dict[str, int] = {}
        self._bots_answered = self._showing_reference = False
        self._bots_due = time.monotonic() + BEAT

    @property
    def state(self) -> State:
        return self.table.states[self._told]

    def _catch_up(self) -> bool:
        """Where a seat may act at any time, moves are not played out: the board cannot be pressed meanwhile."""
        if self.table.version == self._version:
            return False
        if (seats := self.state.seats) != self._seats:
            # Someone was removed. What has been told and drafted may name them.
            self.seat = seats[self._seats.index(self.seat)]
            self._seats, self.stage, self.draft = seats, Stage(self.state), ()
        animate, beats = not self.game.out_of_turn, 1
        for move, seat in self.table.moves[self._told :]:
            trading, events = self.game.closing(self.state), self.state.explain(move, seat).events
            self.stage.tell(events, seat, animate)
            self._told += 1
            for event in events:
                self.draft = self.game.carry(self.draft, event, self.seat)
            if trading and not self.game.closing(self.state):
                self.draft = ()
            beats = min(len(events) + 1, _MOST_BEATS) if animate else 1
        self._version, self._bots_answered = self.table.version, False
        self._bots_due = time.monotonic() + BEAT * beats
        return True

    def follow_names(self, names: Mapping[int, str]) -> bool:
        """Gives whether anyone at this table is now called something else."""
        before, self._names = self._names, names
        seated = [seat.student for seat in self.table.seats.values() if seat.student]
        return any(before.get(student) != names.get(student) for student in seated)

    def work(self) -> bool:
        self.table.refresh()
        if self._catch_up():
            return True
        if self._bots_answered or time.monotonic() < self._bots_due:
            return False
        self._bots_answered = not self.table.move_bot()
        return self._catch_up() or bool(self.table.bots and self.game.closing(self.state))

    def on_play(self, move: str) -> None:
        try:
            self.table.play(move, self.seat, self._offered.get(move, self._told))
            self.stage.clear(self.state)
            self.draft, self._offered = (), {}
            self.move_on()
        finally:
            self._catch_up()

    def on_pass(self, _: str) -> None:
        self.table.let_pass(self.seat, self._told)
        self.draft = ()
        self._catch_up()

    def on_reference(self, _: str) -> None:
        self._showing_reference = not self._showing_reference

    def _renamed(self) -> list[str]:
        """The students' seats that the board does not call by their names."""
        seats = self.table.seats.items()
        return [name for name, seat in seats if seat.student and self._names.get(seat.student) != name]

    def _above(self, waiting: list[str], lang: str) -> Node:
        title = Text("{game}: you are {seat}", game=self.game.title, seat=self.game.seat_name(self.seat))
        players: list[Node] = [wrap("span", "", table_name(self.table.id).say(lang))]
        players += [seat_label(self.table, seat, self._names, lang) for seat in self._renamed()]
        others = all_of(map(self.game.seat_name, waiting)) if waiting else None
        status = Text("Yet to pass: {names}", names=others) if others else Verbatim("")
        return [
            heading(lang, title, None),
            wrap("div", "bw-players", players, wrap("span", "bw-gap"), wrap("small", "", status.say(lang))),
            table_note(self.table, lang),
        ]

    def draw(self, lang: str) -> Screen:
        waiting = self.table.yet_to_pass()
        details: dict[str, Any] = {"draft": self.draft, "bots": self.table.bots, "answered": self._bots_answered}
        scene = Scene.of(self.state, self.seat, False, lang=lang, live=True, asking=self.seat in waiting, **details)
        screen = self.stage.screen(
            scene, False, self._above(waiting, lang), beside=self._showing_reference and catalogue(self.state, lang)
        )
        screen = screen.adding(tools=catalogue_button(self.state, self._showing_reference, lang))
        return screen._replace(withdrawn=self._withdrawn(screen))

    def _withdrawn(self, screen: Screen) -> list[str]:
        """Buttons that another's move has just taken away. A click that crossed with it is told why it failed."""
        moves = {move for verb, _, move in (do.partition("|") for do in screen.offers) if verb == "play"}
        gone = {
            move: seen for move, seen in self._offered.items() if move not in moves and 0 < self._told - seen <= _GRACE
        }
        self._offered = gone | dict.fromkeys(moves, self._told)
        return [f"play|{move}" for move in gone]

    def picture(self, lang: str) -> str:
        return self.game.picture(Scene.of(self.state, None, open=False, lang=lang))
