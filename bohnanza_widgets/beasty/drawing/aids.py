"""The board's aids. Each is worked out by running the rules on the queue, which everyone can see."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ...text.errors import GameError
from ..engine.cards import Card
from ..engine.moves import Move
from ..engine.rules import Rules, effects_of
from ..engine.turn import Turn
from ..engine.view import View


class Forecast(NamedTuple):
    """What an animal would do on its next go, if the next card left the queue as it is."""

    #: "eats", "passes", "stopped" or "rests".
    what: str
    others: tuple[Card, ...] = ()


class _Rehearsal(Turn):
    """The recurring effects alone, with no card played."""

    __slots__ = ("forecasts", "going")
    told = True
    forecasts: dict[Card, Forecast]

    def apply(self, rule: str, *arguments: object) -> object:
        if arguments and isinstance(card := arguments[0], Card) and rule == card.animal.recurring_rule:
            self.going = card
            if rule in self.effects:
                self.forecasts[card] = Forecast("rests")
        return super().apply(rule, *arguments)

    def tell(self, rule: str, motion: str, message: str, actor: Card | None, *others: Card, **fields: object) -> None:
        earlier = self.forecasts[self.going]
        self.forecasts[self.going] = Forecast("eats" if motion == "bite" else "passes", earlier.others + others)

    def refuse(self, rule: str, message: str, actor: Card, *others: Card) -> None:
        blockers = tuple(card for card in (actor, *others) if card is not self.going)
        if blockers and self.forecasts[self.going].what == "rests":
            self.forecasts[self.going] = Forecast("stopped", blockers)


@lru_cache(maxsize=256)
def forecasts(queue: tuple[Card, ...], rules: Rules) -> dict[Card, Forecast]:
    """For each animal that would get a go. An invented one may look behind itself, where the next card will be."""
    if rules.mistake or any(card.animal.recurs and card.animal.sign is None for card in queue):
        return {}
    turn = _Rehearsal(effects_of(rules), queue)
    turn.forecasts, turn.phase, turn.played = {}, "recurring", None  # type: ignore[assignment]
    turn.apply("recurring-order")
    return turn.forecasts


def shielded(queue: Sequence[Card], rules: Rules) -> int:
    """How many places, from the gate, lie under a shield."""
    guards = [place for place, card in enumerate(queue, 1) if card.animal.shield not in (None, *rules.off)]
    return max(guards, default=0)


def outcome(view: View, move: Move) -> str:
    """Who gets in, the new queue and who is out, as in "0 4|2 3|1". Each is a place in the queue, the new card last."""
    if move.aside or not view.seat:
        return ""
    card, turn = view.rules.pack.cards[view.seat][move.rank], Turn(effects_of(view.rules), view.queue, view._arrived)
    places = {queuing: str(place) for place, queuing in enumerate((*view.queue, card))}
    # An invented animal's fault is reported when it is played.
    with suppress(GameError):
        turn.run(card, move)
        return "|".join(" ".join(places[one] for one in row) for row in (turn.bar, turn.queue, turn.out))
    return ""
