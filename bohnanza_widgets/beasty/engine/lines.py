"""The cache that makes `play` fast.

Under the standard rules, what a turn does to the queue depends only on the species in it. So each turn is
run once, by the one implementation in `turn`, and remembered as a rearrangement of places. There are about
435,000 such turns, which bounds the cache.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter

from .cards import BY_STRENGTH, CHAMELEON, Card
from .moves import Move, moves_of
from .rules import STANDARD_EFFECTS
from .turn import Turn

Queue = tuple[Card, ...]
#: From the queue with the played card at its back: the queue after, and the places that go to the bar and out.
Shape = tuple[Callable[[Queue], Queue], tuple[int, ...], tuple[int, ...]]
_NONE_OFF: frozenset[str] = frozenset()


class Line:
    """The species in a queue, with the moves and the outcomes found for them so far."""

    __slots__ = ("moves", "outcomes")

    def __init__(self, species: bytes) -> None:
        #: By the strength of the animal played.
        self.moves = list(_plain_moves(len(species)))
        self.moves[CHAMELEON.strength] = moves_of(CHAMELEON.strength, species, _NONE_OFF)
        self.outcomes: dict[str, tuple[Line, Shape]] = {}

    def learn(self, joined: Queue, move: Move) -> tuple[Line, Shape]:
        turn = Turn(STANDARD_EFFECTS, joined[:-1])
        turn.run(joined[-1], move)
        place = joined.index
        shape = _shape(tuple(map(place, turn.queue)), tuple(map(place, turn.bar)), tuple(map(place, turn.out)))
        outcome = self.outcomes[move] = line_of(turn.queue), shape
        return outcome


@cache
def _plain_moves(queuing: int) -> tuple[tuple[Move, ...], ...]:
    return (), *(
        moves_of(strength, bytes([CHAMELEON.strength] * queuing), _NONE_OFF) for strength in sorted(BY_STRENGTH)
    )


@cache
def _shape(order: tuple[int, ...], bar: tuple[int, ...], out: tuple[int, ...]) -> Shape:
    # With a single place, itemgetter gives the card itself and not a tuple of one.
    arrange = itemgetter(*order) if len(order) > 1 else itemgetter(slice(order[0], order[0] + 1))
    return arrange, bar, out


_line = cache(Line)


def line_of(queue: Sequence[Card]) -> Line:
    return _line(bytes([card.strength for card in queue]))
