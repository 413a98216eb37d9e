"""What each of a seat's moves is worth. The thinking pauses often, so that it never freezes the controls."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from ..core.games import game_of
from ..core.state import State, View
from .endings import endings, size
from .knowledge import Knowledge
from .search import Thinking, estimate
from .solver import solving

T = TypeVar("T")
#: In positions: for an estimate, and for trying to solve.
EFFORT, _SOLVING = 24_000, 100_000
#: The solver reaches about its budget to the power 1.5 of the positions ahead. Past this power, it is not tried.
_HOPELESS = 1.8
#: Estimated chances that differ by less than this are equal.
_NOISE = 0.003
#: An estimate is never nearer than this to a sure win or a sure loss.
_DOUBT = 0.01


class Value(NamedTuple):
    #: `None` is to wait, or to decline.
    move: str | None
    #: The chance to win, with a shared win counting half.
    chance: float
    #: The final lead to expect over the best other seat.
    margin: float
    #: Whether the result is forced.
    exact: bool
    #: Whether the margin is forced too. Among three seats or more who move in turn, it is not.
    exact_margin: bool = False
    #: The moves to expect, this one first, if finding the value has already shown them.
    line: tuple[str, ...] = ()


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
    return [*[None] * may_wait, *view.legal_moves(), *game.strategy.offers(view)]


def contenders(view: View) -> list[str | None]:
    """The moves that `appraise` could put first."""
    strategy, moves = game_of(view).strategy, moves_of(view)
    later = _later(moves, view, _habit(view), strategy.settled(view))
    return [move for move in moves if move not in later]


def appraise(
    known: Knowledge, also: Sequence[str] = (), effort: int | None = None, among: Sequence[str | None] = ()
) -> Thinking[list[Value]]:
    """All moves, or those that it is to choose `among`, best first.

    Moves that are asked about `also` are judged on the same deals, and change no other figure.
    """
    state, seat = known.deal(0), known.seat
    game, view = game_of(state), state.view(seat)
    if not (moves := among or moves_of(view)):
        return []
    start = 0.6 if known.whole and not game.out_of_turn else 0.0
    solved = (yield from part(_worked_out(state, seat, effort or _SOLVING), 0.0, start)) if start else {}
    if all(move in solved for move in moves):
        values = [solved[str(move)]._replace(move=move) for move in moves]
        habit = _habit(view)
        return sorted(values, key=lambda value: (-value.chance, -value.margin, value.move != habit))
    seeds: set[int] = set()

    def deal(seed: int) -> State:
        seeds.add(seed)
        return known.deal(seed)

    settled, habit = game.strategy.settled(view), _habit(view)
    later = _later(moves, view, habit, settled)
    first = [move for move in moves if move not in later] or moves
    racing = estimate(deal, seat, moves, 1 if settled else effort or EFFORT, known.whole, contenders=first)
    estimates = yield from part(racing, start, 0.9)

    def guessed(move: str | None, chance: float, margin: float) -> Value:
        return Value(move, game.strategy.hedged(view, chance, margin), margin, False)

    def valued(move: str | None, chance: float, margin: float) -> Value:
        forced = settled and game.strategy.forced(view, move, chance == 1)
        return solved.get(str(move), Value(move, chance, margin, forced, forced))._replace(move=move)

    guesses = [guessed(move, *found) for move, found in zip(moves, estimates, strict=True)]
    values = [valued(*value[:3]) for value in _ranked(guesses, habit, later, settled)]
    values = [_doubted(value) for value in sorted(values, key=lambda value: not (value.exact and value.chance == 1))]
    if more := [move for move in also if move not in moves]:
        estimates = yield from part(estimate(known.deal, seat, more, 10**9, known.whole, len(seeds)), 0.9, 1.0)
        values += [_doubted(guessed(move, *found)) for move, found in zip(more, estimates, strict=True)]
    return values


def _worked_out(state: State, seat: str, budget: int) -> Thinking[dict[str, Value]]:
    """The moves that can be followed to the end: all, none, or only those that win against any play."""
    duel, index = len(state.seats) <= 2, state.seats.index(seat)
    budget = budget if duel else budget // 3
    if (ahead := size(state)) > budget**_HOPELESS:
        return {}
    # Many ways lead to the same position, so an ending that looks a little too long may not be.
    short = not duel and ahead < 1.5 * budget
    if short and (found := (yield from part(endings(state, seat, budget), 0.0, 0.7))):
        return {
            move: Value(move, (one.least + 1) / 2, one.margins[index], True, line=one.line)
            if one.least == one.most
            else _doubted(Value(move, one.chances[index], one.margins[index], False, line=one.line))
            for move, one in found.items()
        }
    solutions = yield from part(solving(state, budget, wins_only=not duel), 0.7 * short, 1.0)
    return {
        move: Value(move, (result + 1) / 2, margin, True, duel) for move, (result, margin) in (solutions or {}).items()
    }


def _doubted(value: Value) -> Value:
    return value if value.exact else value._replace(chance=min(max(value.chance, _DOUBT), 1 - _DOUBT))


def _habit(view: View) -> str | None:
    """The move of the game's own best bot, which is one that a person would make."""
    bots = game_of(view).strategy.bots
    bot = bots.get("strong") or bots.get("medium")
    return bot(view, Random(0)) if bot else ""


def _later(moves: Sequence[str | None], view: View, habit: str | None, settled: bool) -> set[str]:
    can_wait = game_of(view).strategy.can_wait
    return {move for move in moves if move and move != habit and not settled and can_wait(move)}


def _ranked(values: list[Value], habit: str | None, later: set[str], settled: bool) -> list[Value]:
    """The bot's move leads its equals, and a move that can wait never overtakes the others."""
    best = max([value for value in values if value.move not in later] or values, key=lambda value: value[1:3])

    def levelled(value: Value) -> Value:
        close = value.move == habit and value.chance > best.chance - _NOISE and value.margin > best.margin - 0.1
        return best._replace(move=value.move) if close or value[1:3] > best[1:3] else value

    def place(value: Value) -> tuple[float, ...]:
        # Waiting needs nobody's consent, so it comes before the moves that are known to do no better.
        sure = settled and value.move is None
        return -value.chance, -value.margin, not sure, value.move != habit, value.move in later

    return sorted(map(levelled, values), key=place)
