"""The exact value of every move with all cards open: alpha-beta with a transposition table."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..core.games import game_of
from ..core.state import State
from ..core.trees.tree import read_state
from ..text.errors import InvalidInput, TooLarge
from ..text.language import Text
from .search import Thinking, finish, lead, result

#: How many positions `solve` may look at.
BUDGET = 600_000
#: How many positions are looked at between two pauses.
_SLICE = 800
#: A value is `result * _WIN + margin`, so that the result comes first.
_WIN = 1 << 24
_UNKNOWN = -2 * _WIN, 2 * _WIN


class Solution(NamedTuple):
    #: 1 for a win, 0 for a shared win and -1 for a loss.
    result: int
    #: The mover's final score less the best other score.
    margin: int


class _Pause(Exception):
    """Leaves a search. Begun again, it finds in the table all that it had finished."""


class _Solver:
    def __init__(self, state: State, seat: str) -> None:
        self._seat, self._index = seat, state.seats.index(seat)
        self._prospects = game_of(state).strategy.prospects
        #: For each position, the least and the most that it can be worth.
        self._bounds: dict[State, tuple[int, int]] = {}
        #: The move that last settled a choice between the same moves.
        self._killers: dict[tuple[bool, tuple[str, ...]], str] = {}
        self.spent = self.limit = 0

    def value(self, state: State, guess: int) -> int:
        """Closes in from a guess with yes-or-no searches, which cut off far more than one wide search."""
        low, high = _UNKNOWN
        while low < high:
            target = max(guess, low + 1)
            guess = self._test(state, target)
            low, high = (guess, high) if guess >= target else (low, guess)
        return low

    def wins(self, state: State) -> bool:
        return self._test(state, _WIN // 2) >= _WIN // 2

    def _test(self, state: State, target: int) -> int:
        """A lower bound on the value if that reaches `target`, and otherwise an upper bound."""
        mover = state.to_move
        if mover is None:
            return result(state, self._seat) * _WIN + int(lead(list(state.scores().values()), self._index))
        moves = state.legal_moves()
        if len(moves) == 1:
            self.spent += 1
            return self._test(state.play(moves[0]), target)
        low, high = self._bounds.get(state, _UNKNOWN)
        if low >= target or high < target:
            return low if low >= target else high
        best = self._best(state, moves, mover == self._seat, target)
        self._bounds[state] = (best, high) if best >= target else (low, best)
        # Only just after learning something, so that every slice gets further than the last.
        if self.spent >= self.limit:
            raise _Pause
        return best

    def _best(self, state: State, moves: tuple[str, ...], own: bool, target: int) -> int:
        values = []
        for move, child in self._children(state, moves, own):
            value = self._test(child, target)
            if (value >= target) == own:
                self._killers[own, moves] = move
                return value
            values.append(value)
        return max(values) if own else min(values)

    def _children(self, state: State, moves: tuple[str, ...], own: bool) -> Iterator[tuple[str, State]]:
        """The likeliest to settle the question come first, and the others are not played until they are needed."""
        killer = self._killers.get((own, moves))
        if killer is not None:
            self.spent += 1
            yield killer, state.play(killer)
        children = [(move, state.play(move)) for move in moves if move != killer]
        self.spent += len(children)
        if len(children) > 2:
            children.sort(key=lambda child: self._promise(child[1]), reverse=own)
        yield from children

    def _promise(self, state: State) -> float:
        return 0.0 if state.is_over else lead(self._prospects(state), self._index)


def solving(
    state: State, budget: int, pause: int = _SLICE, wins_only: bool = False
) -> Thinking[dict[str, Solution] | None]:
    """`solve` in slices. Gives `None` if `budget` positions are not enough. To find the `wins_only` takes far fewer."""
    if state.to_move is None:
        return {}
    solver, solutions, value = _Solver(state, state.to_move), dict[str, Solution](), 0
    solver.limit = min(budget, pause)
    for move in state.legal_moves():
        while move not in solutions:
            try:
                if wins_only and not solver.wins(state.play(move)):
                    break
                value = solver.value(state.play(move), value)
                outcome = round(value / _WIN)
                solutions[move] = Solution(outcome, value - outcome * _WIN)
            except RecursionError:
                return None
            except _Pause:
                if solver.spent >= budget:
                    return None
                yield solver.spent / budget
                solver.limit = min(budget, solver.spent + pause)
    return {str(move): solution for move, solution in solutions.items()}


def best_line(state: State, seat: str, move: str) -> list[tuple[str, State]]:
    """A move and the best play after it, to the end, with everyone against `seat`. Only for what has been solved."""
    solver, line = _Solver(state, seat), [(move, state.play(move))]
    solver.limit = 10 * BUDGET
    value = solver.value(line[0][1], 0)
    while not (state := line[-1][1]).is_over:
        children = ((move, state.play(move)) for move in state.legal_moves())
        line.append(next(child for child in children if solver.value(child[1], value) == value))
    return line


def solve(state: State) -> dict[str, Solution]:
    """Each legal move's exact `(result, margin)`, with all cards open and all others playing against the mover."""
    game = game_of(read_state(state))
    if game.out_of_turn:
        raise InvalidInput(
            Text(
                "{game} cannot be solved, because players may act when it is not their turn. "
                "Ask a bot for a good move with choose() instead.",
                game=game.title,
            )
        )
    solutions = finish(solving(state, BUDGET, pause=BUDGET))
    if solutions is None:
        raise TooLarge(
            Text(
                "This is too big to solve: it needs more than {budget} positions. "
                "Try again with fewer cards left to play, or ask a bot for a good move with choose().",
                budget=f"{BUDGET:,}",
            )
        )
    return solutions
