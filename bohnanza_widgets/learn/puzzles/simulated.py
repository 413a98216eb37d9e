"""Simulated learners: programs that look only a little way ahead, misremember rules and lose track."""

from __future__ import annotations

from contextlib import suppress
from math import prod
from typing import NamedTuple

from ...core.games import teaching_of
from ...core.rules import counterpart
from ...core.state import State
from ...text.errors import GameError
from ..diagnosis.causes import Lapse
from ..diagnosis.quiz import as_believed, played_out
from ..lessons.challenge import Challenge

#: With more moves left than this, wrong beliefs are not played out: a puzzle would be slow to open.
_FARTHEST_BELIEF = 5


class SimulatedLearner(NamedTuple):
    #: How many moves it looks ahead, counting everyone's.
    depth: int
    #: The chance that it has forgotten any one rule, or holds any one mistake of the catalogue.
    doubt: float
    #: The chance that it loses track at any one event that it has to imagine. Then it guesses.
    lapse: float


class Obstacles:
    """What stands between simulated learners and a puzzle's goal, at each of their turns in its solution."""

    def __init__(self, challenge: Challenge) -> None:
        self._decisions = [_Decision(challenge, state, left) for state, left, _ in challenge.own_turns()]

    def chance(self, learner: SimulatedLearner) -> float:
        """That the learner solves it with no wrong move. It is worked out, and not sampled."""
        return prod(decision.chance(learner) for decision in self._decisions)


class _Decision:
    def __init__(self, challenge: Challenge, state: State, left: int) -> None:
        line = challenge.line(state, left)
        self._challenge, self._state, self._left, self._length = challenge, state, left, len(line)
        self._moves, self._good = challenge.candidates(state), challenge.good_moves(state, left)
        self._guess = len(self._good) / len(self._moves)
        told = [event for event in played_out(state, tuple((move, None) for move in line))[1] if not event.routine]
        self._events = len(line) + len(told)
        rules = {event.rule for event in told}
        rules |= {event.rule for move in self._moves for event in state.explain(move).events if not event.routine}
        teaching = teaching_of(state)
        causes = [Lapse(off=rule) for rule in teaching.effects if rule in rules]
        causes += [Lapse(mistake=name) for name, it in teaching.mistakes.items() if it.changes and it.rule in rules]
        self._misled = [self._believing(cause) for cause in causes if left <= _FARTHEST_BELIEF]

    def _believing(self, cause: Lapse) -> float:
        """The chance of a good move, for one who picks any move that would succeed if this were so."""
        with suppress(GameError):
            imagined = as_believed(self._state, [cause])
            moves = self._challenge.candidates(imagined)
            seeming = self._challenge.afresh().good_moves(imagined, self._left)
            if picks := [move for move in self._moves if counterpart(move, moves) in seeming]:
                return sum(move in self._good for move in picks) / len(picks)
        return self._guess

    def chance(self, learner: SimulatedLearner) -> float:
        if learner.depth < self._length:
            return self._guess
        misled = prod(1 - learner.doubt * (1 - chance) for chance in self._misled)
        following = (1 - learner.lapse) ** self._events
        return following * max(misled, self._guess) + (1 - following) * self._guess
