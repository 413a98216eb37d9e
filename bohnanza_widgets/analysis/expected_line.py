"""The moves to expect after a move, which "Show me" plays out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from ..core.games import game_of
from ..core.state import State
from .knowledge import Knowledge
from .search import Thinking, lead, result
from .solver import best_line
from .values import Value

#: In how many deals a round is played, to find the usual replies.
_DEALS = 20
#: The most by which a player misjudges a move, in points of score.
_SLOPPINESS = 0.3
#: A solved game is followed this far.
_LONGEST = 12
#: Each move, with the state after it.
_Steps = Sequence[tuple[str, State]]


class ExpectedLine(NamedTuple):
    """Moves, each with its seat, and a deal in which they can be played."""

    start: State
    moves: tuple[tuple[str, str], ...]


def _merit(state: State, seat: str) -> float:
    if state.is_over:
        return lead(list(state.scores().values()), state.seats.index(seat)) + result(state, seat)
    return lead(game_of(state).strategy.prospects(state), state.seats.index(seat))


def _played_on(state: State, move: str, length: int, rng: Random) -> _Steps:
    """Everyone takes the move that looks best just after it."""
    line: list[tuple[str, State]] = [(state.read_move(move), state.play(move))]
    while len(line) < length and (mover := (state := line[-1][1]).to_move):
        children = [(move, state.play(move)) for move in state.legal_moves()]
        line.append(max(children, key=lambda child: _merit(child[1], mover) + _SLOPPINESS * rng.random()))
    return line


def _likeliest(games: Sequence[_Steps]) -> int:
    """The number of a game whose moves are each the commonest after those before."""
    chosen = list(range(len(games)))
    for ply in range(1, max(map(len, games))):
        if moves := Counter(str(games[number][ply][0]) for number in chosen if ply < len(games[number])):
            usual = moves.most_common(1)[0][0]
            chosen = [number for number in chosen if ply < len(games[number]) and games[number][ply][0] == usual]
    return chosen[0]


def expected_line(known: Knowledge, value: Value) -> Thinking[ExpectedLine]:
    """To the seat's next move; or, if it is solved, to the end."""
    state, seat = known.deal(0), known.seat
    if expected := game_of(state).strategy.line:
        return ExpectedLine(state, tuple(expected(state, value.move and state.read_move(value.move, seat), seat)))
    assert value.move
    games: list[_Steps] = []
    if value.line:
        states = list(accumulate(value.line, lambda before, move: before.play(move), initial=state))
        games.append(list(zip(value.line, states[1:], strict=True)))
    elif value.exact:
        games.append(best_line(state, seat, state.read_move(value.move)))
    else:
        for number in range(_DEALS):
            games.append(_played_on(known.deal(number), value.move, len(state.seats) + 1, Random(number)))
            yield number / _DEALS
    number = _likeliest(games)
    start = before = known.deal(number)
    moves = []
    for move, after in games[number][:_LONGEST]:
        # The seat cannot count on a card that it has yet to draw.
        played = set(before.hand(seat)) - set(after.hand(seat))
        if not known.whole and not played <= set(start.hand(seat)):
            break
        moves.append((move, before.to_move or seat))
        before = after
    return ExpectedLine(start, tuple(moves))
