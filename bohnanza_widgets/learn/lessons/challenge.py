"""A goal to reach from a position, judged by the engine against the best replies."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import copy
from typing import Any, Self

from ...core.games import game_of
from ...core.state import State
from ...core.teaching import Condition
from ...text.errors import GameError, InvalidInput
from ...text.language import Text, sentences
from ...text.spelling import fold, one_or_more, pick, truth

#: How many positions the search for one goal may visit.
BUDGET = 100_000


def read_goal(state: State, seat: str, goal: Mapping[str, Any]) -> list[Condition]:
    kinds = {**game_of(state).teaching.goals, "win": _win, "best": _best}
    conditions = [
        condition
        for name, value in goal.items()
        for condition in kinds[pick(Text("a kind of goal"), name, kinds)](value, state, seat)
    ]
    if not conditions:
        raise InvalidInput(Text("The goal is empty."))
    return conditions


def _win(value: Any, start: State, seat: str) -> list[Condition]:
    win = Condition(Text("Win the game."), Text("You did not win."), lambda state: state.winners() == (seat,))
    return [win] if truth("win", value) else []


def _best(value: Any, start: State, seat: str) -> list[Condition]:
    """For an idea that pays only later, when no goal on the board can show it."""
    ends = {start.play(start.read_move(move, seat), seat) for move in one_or_more("best", value)}
    return [Condition(Text("Find the best move."), Text("Another move is better here."), ends.__contains__)]


class Challenge:
    """The seat to move has to meet `goal` within `moves` moves, everyone's moves counted."""

    def __init__(self, start: State, goal: Mapping[str, Any], moves: int = 1) -> None:
        if start.to_move is None:
            raise InvalidInput(Text("Nobody can move in this position. Give a seat some cards."))
        if start.to_move in start.hidden:
            raise InvalidInput(Text("The player to move must see their own hand. Hide only the others."))
        self.start, self.seat, self.moves = start, start.to_move, moves
        self.goal = dict(goal)
        self.conditions = read_goal(start, self.seat, goal)
        if self.names_its_answer and (moves > 1 or len(goal) > 1):
            raise InvalidInput(Text('The goal "best" stands alone, and takes one move.'))
        self._fragile = any(condition.fragile for condition in self.conditions)
        self._known: dict[tuple[State, int], bool] = {}

    @property
    def names_its_answer(self) -> bool:
        """Whether the goal is a list of moves. No rule can then be shown to decide it."""
        return "best" in map(fold, self.goal)

    @property
    def wanted(self) -> Text:
        return sentences(one.kept if one.kept and one.holds(self.start) else one.wanted for one in self.conditions)

    def outcome(self, state: State, left: int) -> bool | None:
        """Whether the goal is met, with `left` moves to go. `None` while that is still open."""
        last = left == 0 or state.is_over
        if last or (not self._fragile and left < self.moves):
            met = all(condition.holds(state) for condition in self.conditions)
            if met or last:
                return met
        return None

    def candidates(self, state: State) -> list[str]:
        moves = list(state.legal_moves())
        if self.names_its_answer:
            return [move for move in moves if not game_of(state).teaching.is_talk(move)]
        for condition in self.conditions:
            if condition.move and state.to_move == self.seat and not condition.holds(state):
                with suppress(GameError):
                    moves.append(state.read_move(condition.move))
        return moves

    def can_succeed(self, state: State, left: int) -> bool:
        if (outcome := self.outcome(state, left)) is not None:
            return outcome
        if (state, left) not in self._known:
            if len(self._known) > BUDGET:
                raise InvalidInput(Text("This goal takes too long to check. Use fewer moves or fewer cards."))
            results = (self.can_succeed(state.play(move), left - 1) for move in self.candidates(state))
            self._known[state, left] = any(results) if state.to_move == self.seat else all(results)
        return self._known[state, left]

    def good_moves(self, state: State, left: int) -> list[str]:
        return [move for move in self.candidates(state) if self.can_succeed(state.play(move), left - 1)]

    def best_move(self, state: State, left: int) -> str:
        """For the learner, the quickest move that succeeds. For the others, one that refutes. Failing that, any."""
        moves = self.candidates(state)
        if state.to_move != self.seat:
            return min(moves, key=lambda move: self.can_succeed(state.play(move), left - 1))
        afters = [state.play(move) for move in moves]
        for spare in range(left if self._fragile else 1, left + 1):
            for move, after in zip(moves, afters, strict=True):
                if self.can_succeed(after, spare - 1):
                    return move
        return moves[0]

    def line(self, state: State, left: int) -> list[str]:
        """The best moves for everyone, until the goal is settled."""
        moves = []
        while self.outcome(state, left) is None:
            moves.append(self.best_move(state, left))
            state, left = state.play(moves[-1]), left - 1
        return moves

    def own_turns(self) -> Iterator[tuple[State, int, str]]:
        """The learner's part in the solution: each position, how many moves are left there, and the move."""
        state = self.start
        for made, move in enumerate(self.line(state, self.moves)):
            if state.to_move == self.seat:
                yield state, self.moves - made, move
            state = state.play(move)

    def solved(self) -> State:
        """Where the solution leads. Raises if there is none."""
        state = self.start
        if not self.can_succeed(state, self.moves):
            advice = Text('Change the goal or the position, or allow more "moves".')
            raise InvalidInput(sentences([Text("No move meets this goal."), advice]))
        for move in self.line(state, self.moves):
            state = state.play(move)
        return state

    def has_replies(self) -> bool:
        """Whether anyone but the learner moves in the solution, or has the next of the moves that it leaves over."""
        state, line = self.start, self.line(self.start, self.moves)
        for move in line:
            if state.to_move != self.seat:
                return True
            state = state.play(move)
        return len(line) < self.moves and state.to_move not in (None, self.seat)

    def missed(self, state: State) -> Condition | None:
        """What has been thrown away comes before what has not been reached."""
        failing = [condition for condition in self.conditions if not condition.holds(state)]
        return min(failing, key=lambda condition: not condition.holds(self.start), default=None)

    def afresh(self) -> Self:
        """The same goal, with a budget of its own for positions that the learner never sees."""
        other = copy(self)
        other._known = {}
        return other
