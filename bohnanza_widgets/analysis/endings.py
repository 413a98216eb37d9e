"""An ending with three seats or more, worked out with each seat playing for itself.

Best play does not decide such a game: a seat that cannot win may still choose who does. So every way to play on is
weighed, and a result is forced only if no rival can change it.
"""

from __future__ import annotations

from functools import lru_cache
from random import Random
from typing import NamedTuple

from ..core.state import State
from .search import Thinking, lead

#: How often a rival plays any move. Otherwise it plays one of those that are best for itself.
_CARELESS = 0.2
#: How many positions are looked at between two pauses.
_SLICE = 400
#: How many random games show the size of an ending.
_PROBES = 12


class WorkedEnding(NamedTuple):
    #: By seat: the chance to win, with a shared win counting half, and the final lead to expect.
    chances: tuple[float, ...]
    margins: tuple[float, ...]
    #: For the careful seat: the result that it can make sure of, and the best that it can get if the others let it.
    least: int
    most: int
    #: The best move of each seat in turn, to the end.
    line: tuple[str, ...] = ()

    def merit(self, seat: int) -> tuple[float, float]:
        """Rounded, so that the order of a sum breaks no tie."""
        return round(self.chances[seat], 9), round(self.margins[seat], 9)


class _TooLong(Exception):
    pass


class _Weigher:
    def __init__(self, careful: str | None, budget: int) -> None:
        self._careful, self._budget, self._spent = careful, budget, 0
        self._known: dict[State, WorkedEnding] = {}

    def after(self, state: State, move: str) -> Thinking[WorkedEnding]:
        self._spent += 1
        if self._spent > self._budget:
            raise _TooLong
        if not self._spent % _SLICE:
            yield self._spent / self._budget
        state = state.play(move)
        if (found := self._known.get(state)) is None:
            options = []
            for reply in state.legal_moves():
                options.append((yield from self.after(state, reply)))
            found = _choice(state, options, self._careful) if options else _final(state, self._careful)
            self._known[state] = found
        return WorkedEnding(*found[:4], (move, *found.line))


def _final(state: State, careful: str | None) -> WorkedEnding:
    return _count(state.seats, tuple(state.scores().values()), state.winners(), careful)


@lru_cache(maxsize=1024)
def _count(
    seats: tuple[str, ...], scores: tuple[int, ...], winners: tuple[str, ...], careful: str | None
) -> WorkedEnding:
    chances = tuple((seat in winners) / (1 if len(winners) == 1 else 2) for seat in seats)
    own = round(2 * chances[seats.index(careful)]) - 1 if careful else 0
    return WorkedEnding(chances, tuple(lead(scores, seat) for seat in range(len(scores))), own, own)


def _choice(state: State, options: list[WorkedEnding], careful: str | None) -> WorkedEnding:
    if len(options) == 1:
        return options[0]
    mover, most = state.seats.index(state.to_move or ""), max(one.most for one in options)
    if state.to_move == careful:
        sure = max(one.least for one in options)
        # A gamble that cannot beat the sure result is not taken.
        sound = [one for one in options if one.least == sure or sure < most]
        return max(sound, key=lambda one: one.merit(mover))._replace(least=sure, most=most)
    merits = [one.merit(mover) for one in options]
    top = max(merits)
    weights = [_CARELESS / len(options) + (1 - _CARELESS) * (merit == top) / merits.count(top) for merit in merits]

    def mean(rows: list[tuple[float, ...]]) -> tuple[float, ...]:
        return tuple(sum(map(float.__mul__, weights, column)) for column in zip(*rows, strict=True))

    chances, margins = mean([one.chances for one in options]), mean([one.margins for one in options])
    return WorkedEnding(chances, margins, min(one.least for one in options), most, options[merits.index(top)].line)


def size(state: State) -> float:
    """About how many positions lie ahead, going by the choices in a few random games (Knuth's estimate)."""
    rng, total = Random(0), 0.0
    for _ in range(_PROBES):
        reached, width = state, 1.0
        while moves := reached.legal_moves():
            width *= len(moves)
            total, reached = total + width, reached.play(moves[int(rng.random() * len(moves))])
    return total / _PROBES


def endings(state: State, careful: str | None, budget: int) -> Thinking[dict[str, WorkedEnding] | None]:
    """After each legal move, with all cards open. Only the `careful` seat never errs.

    Gives `None` if `budget` positions are not enough.
    """
    weigher, found = _Weigher(careful, budget), {}
    try:
        for move in state.legal_moves():
            found[str(move)] = yield from weigher.after(state, move)
    except (_TooLong, RecursionError):
        return None
    return found


def ending(state: State, budget: int) -> Thinking[WorkedEnding | None]:
    """The position itself, as an onlooker judges it: any seat may err."""
    options = yield from endings(state, None, budget)
    return _choice(state, list(options.values()), None) if options else None
