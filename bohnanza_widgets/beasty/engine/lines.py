"""The cache that makes `play` fast.

With the standard twelve and their rules, what a turn does to the queue depends only on the species in it.
So each turn is run once, by the one implementation in `turn`, and remembered as a rearrangement of places.
There are about 435,000 such turns, which bounds the cache.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter

from .cards import STANDARD, Card
from .moves import Move, moves_of
from .rules import STANDARD_EFFECTS
from .turn import Turn

Queue = tuple[Card, ...]
#: From the queue with the played card at its back: the queue after, and the places that go to the bar and out.
Shape = tuple[Callable[[Queue], Queue], tuple[int, ...], tuple[int, ...]]
#: A card of each rank, and the moves of those that have nothing to choose.
_CARDS = sorted(next(iter(STANDARD.cards.values())).values(), key=lambda card: card.rank)
_PLAIN = [() if card.animal.choice or card.animal.copying else moves_of(card, ()) for card in _CARDS]


class Line:
    """The species in a queue, with the moves and the outcomes found for them so far."""

    __slots__ = ("moves", "outcomes")

    def __init__(self, queue: Sequence[Card]) -> None:
        #: By the rank of the card played.
        self.moves = ((), *(plain or moves_of(card, queue) for card, plain in zip(_CARDS, _PLAIN, strict=True)))
        self.outcomes: dict[str, tuple[Line, Shape]] = {}

    def learn(self, joined: Queue, move: Move) -> tuple[Line, Shape]:
        turn = Turn(STANDARD_EFFECTS, joined[:-1])
        turn.run(joined[-1], move)
        place = joined.index
        shape = _shape(tuple(map(place, turn.queue)), tuple(map(place, turn.bar)), tuple(map(place, turn.out)))
        outcome = self.outcomes[move] = line_of(turn.queue), shape
        return outcome


@cache
def _shape(order: tuple[int, ...], bar: tuple[int, ...], out: tuple[int, ...]) -> Shape:
    # With a single place, itemgetter gives the card itself and not a tuple of one.
    arrange = itemgetter(*order) if len(order) > 1 else itemgetter(slice(order[0], order[0] + 1))
    return arrange, bar, out


LINES: dict[bytes, Line] = {}


def line_of(queue: Sequence[Card]) -> Line:
    species = bytes([card.rank for card in queue])
    return LINES.get(species) or LINES.setdefault(species, Line(queue))
