"""What each of a seat's moves is worth. The thinking pauses often, so that it never freezes the controls."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from ..core.games import game_of
from ..core.state import State, View
from .knowledge import Knowledge
from .search import Thinking, estimate
from .solver import solving

T = TypeVar("T")
#: In positions: for an estimate, and for trying to solve.
EFFORT, _SOLVING = 50_000, 100_000
#: Estimated chances that differ by less than this are equal.
_NOISE = 0.003


class Value(NamedTuple):
    #: `None` is to wait, or to decline.
    move: str | None
    #: The chance to win, with a shared win counting half.
    chance: float
    #: The final lead to expect over the best other seat.
    margin: float
    exact: bool


def part(thinking: Thinking[T], start: float, end: float) -> Thinking[T]:
    """The same thinking, as one stretch of a longer job."""
    while True:
        try:
            yield start + (end - start) * next(thinking)
        except StopIteration as stop:
            result: T = stop.value
            return result


def moves_of(view: View) -> list[str | None]:
    """The legal moves and the promising offers; and waiting, for a seat that may act out of turn."""
    game = game_of(view)
    may_wait = game.out_of_turn and view.to_move not in (None, view.seat)
    return [*[None] * may_wait, *view.legal_moves(), *game.strategy.ideas(view)]


def appraise(known: Knowledge, also: Sequence[str] = (), effort: int | None = None) -> Thinking[list[Value]]:
    """Best first. Moves that are asked about `also` are judged on the same deals, and change no other figure."""
    state, seat, start = known.deal(0), known.seat, 0.0
    game, view = game_of(state), state.view(seat)
    if not (moves := moves_of(view)):
        return []
    if known.whole and not game.out_of_turn:
        start = 0.6
        if solutions := (yield from part(solving(state, effort or _SOLVING), 0.0, start)):
            exact = [
                Value(move, (solutions[str(move)].result + 1) / 2, solutions[str(move)].margin, True) for move in moves
            ]
            return sorted(exact, key=lambda value: (-value.chance, -value.margin))
    seeds: set[int] = set()

    def deal(seed: int) -> State:
        seeds.add(seed)
        return known.deal(seed)

    settled = game.strategy.settled(view)
    estimates = yield from part(
        estimate(deal, seat, moves, 1 if settled else effort or EFFORT, known.whole), start, 0.9
    )
    values = _ranked([Value(move, *found, settled) for move, found in zip(moves, estimates, strict=True)], view)
    if more := [move for move in also if move not in moves]:
        estimates = yield from part(estimate(known.deal, seat, more, 10**9, known.whole, len(seeds)), 0.9, 1.0)
        values += [Value(move, *found, False) for move, found in zip(more, estimates, strict=True)]
    return values


def _ranked(values: list[Value], view: View) -> list[Value]:
    """The strong bot's move leads its equals, and a move that can wait never overtakes the others."""
    strategy = game_of(view).strategy
    bot = strategy.bots.get("strong")
    habit = bot(view, Random(0)) if bot else ""
    later = {
        value.move
        for value in values
        if value.move and value.move != habit and not value.exact and strategy.can_wait(value.move)
    }
    best = max([value for value in values if value.move not in later] or values, key=lambda value: value[1:3])

    def levelled(value: Value) -> Value:
        close = value.move == habit and value.chance > best.chance - _NOISE and value.margin > best.margin - 0.1
        return best._replace(move=value.move) if close or value[1:3] > best[1:3] else value

    def place(value: Value) -> tuple[float, ...]:
        # Waiting needs nobody's consent, so it comes before the moves that are known to do no better.
        sure = value.exact and value.move is None
        return -value.chance, -value.margin, not sure, value.move != habit, value.move in later

    return sorted(map(levelled, values), key=place)
