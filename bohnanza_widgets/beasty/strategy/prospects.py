"""What analysis asks this game about good play. The weights come from `fit` in the benchmark of the bots."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from functools import lru_cache
from math import sqrt

from ...core.strategy import Strategy
from ...text.language import Text
from ..engine.cards import FULL_QUEUE, HAND_SIZE, SET_ASIDE, Pack
from ..engine.moves import Move
from ..engine.state import State
from ..engine.view import View

# Weights are hundredths of an animal, added to its owner's lead. Each row runs from the skunk up to the lion.
# fmt: off
#: What a queuing animal is worth, by the length of the queue and its place in it.
QUEUING = {
    (1, 1): ( 12,   7,   3,   0,   4,   6,  14,  13,  12,  23,  29,  26),
    (2, 1): ( 18,  13,  11,   6,   9,  13,  21,  26,  22,  30,  42,  39),
    (2, 2): ( 14,   9,   9,   5,   7,  10,  16,  22,  20,  28,  43,  29),
    (3, 1): ( 22,  18,  19,   8,  14,  18,  26,  32,  30,  38,  50,  41),
    (3, 2): ( 15,  13,  12,   9,   8,  11,  20,  27,  23,  33,  51,  47),
    (3, 3): ( 17,  10,  12,   5,   9,   8,  20,  23,  24,  28,  54,  46),
    (4, 1): ( 40,  41,  42,  12,  33,  29,  50,  67,  45,  69,  88,  58),
    (4, 2): ( 23,  23,  21,  27,  19,  18,  33,  41,  46,  57,  90,  87),
    (4, 3): ( 12,  11,   8,  19,   8,   1,  21,  47,  35,  38,  76,  48),
    (4, 4): ( 26,  24,  27,  23,  21,   5,  28,  36,  56,  27,  64,  77),
}
#: What an animal that is still to be played is worth, by the way of scoring.
HELD = {
    "animals": ( 32,  39,   2,  -7,  28,  25,  -6,   6,  19,  29,  39,  40),
    "points":  ( 38,  37,   7,  -5,  31,  13,   3,   7,  11,  30,  14,  23),
}
#: What it is worth to be the one to move, by the length of the queue.
TO_MOVE = (10, -4, 13, -5, 47)
# fmt: on

#: With this many cards left, a search can see the end of the game.
_ENDGAME = 6
#: Where a favourite begins to be clear, and how fast its odds then grow.
_CLEAR, _SAFER = 0.72, 0.7
#: Added to the weights of held animals, so that they fit in bytes.
_LIFT = 100


class _Weights:
    """The weights for one way of scoring, laid out to be looked up by rank. Each animal has those of its strength."""

    def __init__(self, pack: Pack, scoring: str) -> None:
        self._animals = pack.animals[::-1]
        self.by_points, self.kept = scoring == "points", len(pack.animals) - SET_ASIDE
        self.unit = sum(animal.points for animal in pack.animals) / len(pack.animals) if self.by_points else 1.0
        self.held = bytes([0, *(weight + _LIFT for weight in self._by_rank(HELD[scoring]))]).ljust(256, b"\0")
        self.queuing = [
            [self._row(QUEUING[length, place + 1]) for place in range(length)] for length in range(FULL_QUEUE)
        ]

    def _by_rank(self, weights: tuple[int, ...]) -> list[int]:
        return [weights[min(max(animal.strength, 1), len(weights)) - 1] for animal in self._animals]

    def _row(self, weights: tuple[int, ...]) -> list[float]:
        points = [animal.points if self.by_points else 1 for animal in self._animals]
        return [0.0, *(weight * worth / 100 for weight, worth in zip(self._by_rank(weights), points, strict=True))]


_weights = lru_cache(maxsize=32)(_Weights)


def horizon(state: State) -> int:
    if state._setup.choosing:
        return 0
    left = sum(map(len, state._stocks))
    return left - 1 if left <= _ENDGAME else 2


def prospects(state: State) -> list[float]:
    setup, queue, bar = state._setup, state._queue, state._bar
    weights, seats = _weights(setup.rules.pack, setup.rules.scoring), setup.seats
    own = setup.rules.pack.colour_bits
    totals = []
    scores = state.scores() if weights.by_points else None
    for seat, stock, reach in zip(seats, state._stocks, setup.reach, strict=False):
        score = scores[seat] if scores else (bar & own[seat]).bit_count()
        held = (sum(stock.translate(weights.held)) - _LIFT * len(stock)) * weights.unit / 100
        totals.append(score + (held if reach <= HAND_SIZE else held * weights.kept / max(weights.kept, len(stock))))
    if len(queue) < FULL_QUEUE:
        for card, row in zip(queue, weights.queuing[len(queue)], strict=False):
            totals[seats.index(card.colour)] += row[card.rank]
        totals[state._turn] += TO_MOVE[len(queue)] * weights.unit / 100
    return totals


def gist(state: State) -> Hashable:
    """`prospects` counts a card in the deck like one in the hand, so their order does not matter."""
    return state._queue, state._arrived, state._bar, *map(frozenset, state._stocks)


def doubt(state: State) -> float:
    """Fitted to the results of bots' games. Every card that is still to be played adds its own luck."""
    return (
        0.19
        * sqrt(sum(map(len, state._stocks)) + len(state._stocks) / 2)
        * _weights(state.rules.pack, state.rules.scoring).unit
    )


def reported(state: State, chance: float) -> float:
    """Fitted to bots' games. A clear favourite is safer than `doubt` makes it, since few turns swing that far."""
    if not _CLEAR < chance < 1:
        return chance
    odds = chance / (1 - chance)
    odds *= (odds * (1 - _CLEAR) / _CLEAR) ** _SAFER
    return float(odds / (1 + odds))


def _order(move: Move, name: Text) -> Text:
    if move.aside:
        return Text("Set aside the {animal}.", animal=move.animal.text)
    return Text("Play the {move}.", move=name)


def deducible(view: View) -> bool:
    """Once the decks are empty, a hand is all of its colour that has not been seen."""
    unseen = Counter(card.partition(" ")[0] for card in view.unseen())
    return all(view.hand_size(seat) <= HAND_SIZE for seat in view.seats) and all(
        unseen[seat] == view.deck_size(seat) <= 1 if seat == view.seat else unseen[seat] == view.hand_size(seat)
        for seat in view.seats
    )


STRATEGY = Strategy(
    horizon=horizon,
    order=_order,
    deducible=deducible,
    prospects=prospects,
    gist=gist,
    doubt=doubt,
    reported=reported,
)
