"""A Bohnanza position, and the step from one to the next."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ...core import rules as core_rules
from ...core import state as core
from ...core.events import Explanation
from ...text.errors import InvalidInput
from ..beans.bean import HIDDEN, Beans
from . import view as views
from .moves import Move
from .notation import read_move
from .phases import VERBS
from .public import Public
from .referee import allow, legal_moves
from .rules import Rules, terms_of
from .story import Story
from .tabletop import Tabletop


class State(Public, core.State):
    __slots__ = ()

    @property
    def dealt(self) -> bool:
        return self._table.dealt

    @property
    def deck(self) -> Beans:
        return self._table.deck

    def hand(self, seat: str) -> Beans:
        return self._table.hands[self._index(seat)]

    def _mover(self, seat: str | None) -> int:
        return self._table.mover() if seat is None else self._index(seat)

    def legal_moves(self, seat: str | None = None) -> tuple[Move, ...]:
        return legal_moves(self._table, self._mover(seat))

    def _allowed(self, move: object, seat: int) -> Move:
        # An offer is read again, since the seat that it names may not be at this table.
        return allow(self._table, seat, move if type(move) is Move and not move.to else self._spelt(move, seat))

    def _spelt(self, text: object, seat: int) -> Move:
        """The move that a spelling or a name means, whether or not it is allowed."""
        try:
            return read_move(text, self._table.seats, self.rules.new_beans)
        except InvalidInput:
            from .naming import move_named

            if move := move_named(text, self.view(self._table.seats[seat])):
                return move
            raise

    def read_move(self, move: object, seat: str | None = None) -> Move:
        return self._allowed(move, self._mover(seat))

    def play(self, move: str, seat: str | None = None) -> State:
        mover = self._mover(seat)
        allowed, table = self._allowed(move, mover), self._table.copy()
        VERBS[allowed.verb].effect(table, mover, allowed)
        return State(table)

    def explain(self, move: str, seat: str | None = None) -> Explanation:
        mover = self._mover(seat)
        allowed, table = self._allowed(move, mover), self._table.copy()
        story = table.story = Story(table, State)
        VERBS[allowed.verb].effect(table, mover, allowed)
        return Explanation(tuple(story.events), story.now())

    def view(self, seat: str | None) -> views.View:
        return views.View.of(self._table, None if seat is None else self._index(seat))

    def with_rules(self, rules: core_rules.Rules | str | Mapping[str, Any]) -> State:
        from .setup import position

        if (rules := Rules.read(rules)) == self.rules.replace(mistake=rules.mistake):
            # A mistake changes only what moves do, so the position needs no checking.
            table = self._table.copy()
            table.rules, table.terms = rules, terms_of(rules, len(table.seats))
        else:
            arguments: dict[str, Any] = {**self.arguments(), "rules": rules, "seed": self._table.seed}
            table = position(**arguments)._table
            table.dealt = self.dealt
        return State(table)

    def arguments(self) -> dict[str, Any]:
        table = self._table
        arguments = {
            "players": {seat: _player(table, index) for index, seat in enumerate(table.seats)},
            "deck": _names(table.deck),
            "discard": _names(table.discard),
            "deck_pass": table.deck_pass,
            "active": self.active,
            "phase": self.phase,
            "revealed": _names(table.revealed),
            "planted": table.planted,
            "offers": [{"id": offer.id, "seat": offer.seat, "move": str(offer)} for offer in table.offers],
            "offered": table.offered,
            "gone": _names(table.gone),
            "seed": table.seed_matters() and table.seed,
            "rules": table.rules != Rules() and table.rules.spec(),
        }
        return {name: value for name, value in arguments.items() if value or name == "deck"}

    def __repr__(self) -> str:
        coins = ", ".join(f"{seat} {score}" for seat, score in self.scores().items())
        return f"<Bohnanza: coins {coins}; {f'{self.phase}, {self.to_move} to move' if self.to_move else 'over'}>"


def _names(cards: Beans) -> list[str]:
    return list(map(str, cards))


def _player(table: Tabletop, seat: int) -> dict[str, Any]:
    coins = table.coins[seat]
    player = {
        "hand": _names(table.hands[seat]),
        "fields": list(map(str, table.fields[seat])),
        "coins": len(coins) if set(coins) <= {HIDDEN} else _names(coins),
        "waiting": _names(table.waiting[seat]),
    }
    return {name: value for name, value in player.items() if value}
