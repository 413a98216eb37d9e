"""A table on the teacher's page: its scores while it plays, and its standings once it has ended."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from htpy import Node

from ....classroom.live.tables import SharedTable
from ....drawing.markup import press, wrap
from ....text.language import Text, all_of
from .table_seat import player_name, seat_label, table_name, table_note


def card(title: Text | None, lang: str, *content: Node) -> Node:
    return wrap("section", "bw-party", title is not None and wrap("h4", "", title.say(lang)), *content)


class TableCards(NamedTuple):
    names: Mapping[int, str]
    #: The students whose page is open, and those who are at no table.
    here: Collection[int]
    free: Collection[int]
    lang: str

    def running(self, table: SharedTable, ending: Node) -> Node:
        mover, status = table.state.to_move, Text("The game is over.")
        if mover is not None:
            awaited = [
                table.game.seat_name(seat) if seat in table.bots else player_name(table, seat, self.names)
                for seat in table.yet_to_pass() or [mover]
            ]
            status = Text("Waiting for {names}", names=all_of(awaited))
        players = [self._player(table, seat) for seat in table.seats]
        return self._card(table, players, status, ending)

    def ended(self, table: SharedTable) -> Node:
        rows = [self._row(table, seat, wrap("span", "", f"{place}.")) for place, seat in table.standings()]
        return self._card(table, rows, Text("The game is over.") if table.state.is_over else Text("Ended early."))

    def _card(self, table: SharedTable, rows: Node, status: Text, ending: Node = None) -> Node:
        title = Text("{table}: {game}", table=table_name(table.id), game=table.game.title)
        return card(
            title, self.lang, rows, wrap("small", "", status.say(self.lang)), table_note(table, self.lang), ending
        )

    def _row(self, table: SharedTable, seat: str, before: Node = None, note: Node = None, button: Node = None) -> Node:
        score = wrap("span", "bw-standing", Text("score {score}", score=table.scores()[seat]).say(self.lang))
        return wrap("div", "bw-ask-row", before, seat_label(table, seat, self.names, self.lang), note, score, button)

    def _player(self, table: SharedTable, name: str) -> Node:
        seat, place, button = table.seats[name], f"{table.id} {name}", None
        if not (seat.bot or table.state.is_over):
            button = press(Text("Hand to a bot").say(self.lang), "table_bot", place)
        elif seat.student in self.free and not table.state.is_over:
            button = press(Text("Hand back").say(self.lang), "table_back", place)
        away = not seat.bot and seat.student not in self.here and wrap("small", "", Text("away").say(self.lang))
        return self._row(table, name, note=away, button=button)
