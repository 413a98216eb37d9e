"""Mistakes about who has won. They leave the play alone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ...core.events import Event
from ...core.teaching import Mistake
from ...text.language import Text
from ..engine.cards import Card

if TYPE_CHECKING:
    from ..engine.state import State


def _best(rank: Callable[[list[Card]], tuple[int, ...]]) -> Callable[[State, Sequence[Event]], tuple[str, ...]]:
    """Judges by a rank for each seat's animals in the bar."""

    def judge(end: State, events: Sequence[Event]) -> tuple[str, ...]:
        ranks = {seat: rank([card for card in end.bar if card.colour == seat]) for seat in end.seats}
        return tuple(seat for seat in ranks if end.is_over and ranks[seat] == max(ranks.values()))

    return judge


def _strength(cards: list[Card]) -> int:
    return sum(card.strength for card in cards)


def _counts_animals(state: State) -> bool:
    return state.rules.scoring == "animals"


def _counts_points(state: State) -> bool:
    return state.rules.scoring == "points"


_LOWER_WINS = Text("In a tie, add up the strengths in the bar. The lower total wins.")
MISTAKES = {
    "tie-to-stronger": Mistake(
        Text("A tie goes to the stronger animals."),
        _LOWER_WINS,
        None,
        "tie-break",
        judge=_best(lambda cards: (len(cards), _strength(cards))),
        applies=_counts_animals,
    ),
    "tie-is-shared": Mistake(
        Text("Players with as many animals in the bar always share the win."),
        _LOWER_WINS,
        None,
        "tie-break",
        judge=_best(lambda cards: (len(cards),)),
        applies=_counts_animals,
    ),
    "counts-animals": Mistake(
        Text("The most animals in the bar wins, in the advanced game too."),
        Text("In the advanced game, the most points in the bar wins."),
        None,
        "scoring",
        judge=_best(lambda cards: (len(cards), -_strength(cards))),
        applies=_counts_points,
    ),
    "strength-breaks-points-tie": Mistake(
        Text("Strength breaks a tie, in the advanced game too."),
        Text("In the advanced game, players with as many points share the win."),
        None,
        "tie-break",
        judge=_best(lambda cards: (sum(card.animal.points for card in cards), -_strength(cards))),
        applies=_counts_points,
    ),
}
