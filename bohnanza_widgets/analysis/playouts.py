"""Games played on from a move, which show what it leads to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from random import Random

from ..core.games import game_of
from ..core.state import State
from ..core.strategy import Playout
from .knowledge import Knowledge
from .search import Thinking, lead, result
from .solver import best_line
from .values import Value

#: How many games are played on from a move.
GAMES = 60
#: The most by which a player misjudges a move, in points of score.
_SLOPPINESS = 0.3


def _merit(state: State, seat: str) -> float:
    if state.is_over:
        return lead(list(state.scores().values()), state.seats.index(seat)) + result(state, seat)
    return lead(game_of(state).strategy.prospects(state), state.seats.index(seat))


def _played_on(state: State, move: str, rng: Random) -> Playout:
    """Everyone takes the move that looks best just after it."""
    line = [(state.read_move(move), state.play(move))]
    while mover := (state := line[-1][1]).to_move:
        children = [(move, state.play(move)) for move in state.legal_moves()]
        line.append(max(children, key=lambda child: _merit(child[1], mover) + _SLOPPINESS * rng.random()))
    return line


def playouts(known: Knowledge, value: Value, first: int = 0) -> Thinking[list[Playout]]:
    """One for each deal from the seed `first` on; or, for a move whose margin is exact, the best play alone."""
    assert value.move
    if value.exact_margin:
        return [best_line(known.deal(0), known.seat, known.deal(0).read_move(value.move))]
    games = []
    for number in range(GAMES):
        games.append(_played_on(known.deal(first + number), value.move, Random(first + number)))
        yield number / GAMES
    return games


def likeliest(games: Sequence[Playout], length: int) -> int:
    """The number of a game whose first moves are each the commonest after those before."""
    chosen = list(range(len(games)))
    for ply in range(1, length):
        if moves := Counter(str(games[number][ply][0]) for number in chosen if ply < len(games[number])):
            usual = moves.most_common(1)[0][0]
            chosen = [number for number in chosen if ply < len(games[number]) and games[number][ply][0] == usual]
    return chosen[0]
