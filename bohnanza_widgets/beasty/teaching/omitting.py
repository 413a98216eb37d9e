"""A turn in which some effects do not happen, as a learner who overlooks them imagines it."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ...core.events import Event
from ..animals.animal import Animal
from ..engine.cards import Card
from ..engine.state import State
from ..engine.turn import Turn


class _LeftOut(Exception):
    """Ends the rule that was at work: a crocodile that misses one meal does not reach the next."""


class _OmittingTurn(Turn):
    __slots__ = ("_kept", "left_out")
    #: Who acts on whom, and whether at the gate.
    left_out: set[tuple[object, ...]]

    def _keep(self) -> None:
        self._kept = tuple(self.queue), tuple(self.bar), tuple(self.out)

    def mention(self, rule: str, message: str, actor: Card | None, **fields: object) -> None:
        self._keep()

    def tell(self, rule: str, motion: str, message: str, actor: Card | None, *others: Card, **fields: object) -> None:
        if (actor, others, self.phase == "gate") in self.left_out:
            self.queue, self.bar, self.out = map(list, self._kept)
            raise _LeftOut
        self._keep()

    def act(self, card: Card, species: Animal) -> None:
        with suppress(_LeftOut):
            super().act(card, species)

    def apply(self, rule: str, *arguments: object) -> Any:
        with suppress(_LeftOut):
            return super().apply(rule, *arguments)
        return None


def play_without(state: State, move: str, left_out: Sequence[Event]) -> State:
    turn = state.new_turn(_OmittingTurn)
    assert isinstance(turn, _OmittingTurn)
    turn.left_out = {(event.actor, event.targets, event.phase == "gate") for event in left_out}
    return state.advance(state.read_move(move), turn)
