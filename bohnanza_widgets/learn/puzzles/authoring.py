"""Puzzles from a teacher's own position: the game proposes goals, and the engine proves some of them sound."""

from __future__ import annotations

import json
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from ...core.exercises import SeededRandom
from ...core.games import game_of, teaching_of
from ...core.state import State
from ...text.errors import GameError
from ...text.language import Text
from ..diagnosis.quiz import played_out
from ..lessons import proofs
from ..lessons.challenge import Challenge
from ..lessons.schema import FORMAT
from ..playing.kept_games import short_id
from .attempt import Attempt
from .guide import hints_at

T = TypeVar("T")
#: Work that stops now and then, so that a widget can answer its user.
Slices = Generator[None, None, T]

#: How many positions are looked at in a slice, for one goal, and for all the goals of one length.
_SLICE, _FOR_A_GOAL, _FOR_A_LENGTH = 1_000, 40_000, 60_000
_LONGEST, _LONGEST_WIN = 5, 12
_MOST_STATES, _MOST_GOALS = 80, 60
_MOST_OF_A_LENGTH, _ENOUGH = 2, 4


class Proposal(NamedTuple):
    challenge: Challenge
    rule: str
    hints: tuple[Text, ...]
    #: The first moves that succeed.
    answers: frozenset[str]

    @property
    def id(self) -> str:
        challenge = self.challenge
        return short_id(json.dumps([challenge.start.arguments(), challenge.goal, challenge.moves]))

    def as_toml(self, title: str, hints: Sequence[str]) -> str:
        import tomli_w

        start, moves = self.challenge.start, self.challenge.moves
        data = {"format": FORMAT, "game": start.game, "title": title, "moves": moves, "teaches": self.rule}
        data |= {"level": min((moves + 1) // 2, 3), "hints": [hint for hint in hints if hint.strip()]}
        data |= {"goal": self.challenge.goal, "position": start.arguments()}
        return tomli_w.dumps(json.loads(json.dumps(data, ensure_ascii=False).encode(errors="replace")))


class _OutOfTime(Exception):
    pass


class SlicedChallenge(Challenge):
    """A search that is broken off loses little, since a challenge remembers the positions that it has settled."""

    spent, _until = 0, 0

    def can_succeed(self, state: State, left: int) -> bool:
        self.spent += (state, left) not in self._known
        if self.spent > self._until:
            raise _OutOfTime
        return super().can_succeed(state, left)

    def settle(self, question: Callable[..., T], *arguments: Any) -> Slices[T | None]:
        """The answer, or `None` if it is out of reach."""
        while self.spent < _FOR_A_GOAL:
            self._until = self.spent + _SLICE
            try:
                return question(*arguments)
            except _OutOfTime:
                yield
            except GameError:
                break
        return None


class Author:
    """Looks for puzzles in a position, a slice at a time."""

    def __init__(self, state: State) -> None:
        self._game, self._state = game_of(state), state
        self.proposals: list[Proposal] = []
        self.thinking = True
        self.why_none = Text(
            "Every goal here is met by most moves or by none. Play on a little, or give the player other cards."
        )
        self._slices = self._search()

    def think(self) -> None:
        self.thinking = False
        self.thinking = next(self._slices, False) is None

    def _search(self) -> Slices[None]:
        start = self._game.read_position(self._state.arguments())
        if len(start.legal_moves()) < 3:
            self.why_none = Text(
                "A puzzle needs three or more moves to choose from. Go to such a position, or add cards."
            )
            return
        layer = [start]
        for moves in range(1, _LONGEST_WIN + 1):
            layer = yield from next_layer(layer)
            if moves <= _LONGEST and len(self.proposals) < _ENOUGH:
                yield from self._try(start, self._goals(start, layer), moves)
            if all(state.is_over for state in layer):
                yield from self._try(start, [{"win": True}], moves)
                return
        if any(state.is_over for state in layer):
            yield from self._try(start, [{"win": True}], _LONGEST_WIN)

    def _goals(self, start: State, ends: Sequence[State]) -> list[Mapping[str, Any]]:
        used = [proposal.challenge.goal for proposal in self.proposals]
        return [goal for goal in goals_met(start, ends) if goal not in used][:_MOST_GOALS]

    def _try(self, start: State, goals: Sequence[Mapping[str, Any]], moves: int) -> Slices[None]:
        spent, enough = 0, len(self.proposals) + _MOST_OF_A_LENGTH
        for goal in goals:
            if spent > _FOR_A_LENGTH or len(self.proposals) >= enough:
                return
            challenge = SlicedChallenge(start, goal, moves)
            yield from self._prove(challenge)
            spent += challenge.spent
            yield

    def _prove(self, challenge: SlicedChallenge) -> Slices[None]:
        start, moves = challenge.start, challenge.moves
        if not (yield from challenge.settle(proofs.is_selective, challenge)):
            return
        line = yield from challenge.settle(challenge.line, start, moves)
        answers = frozenset((yield from challenge.settle(challenge.good_moves, start, moves)) or ())
        if not (line and answers) or ("win" not in challenge.goal and (len(line) < moves or self._has(answers, moves))):
            return
        if (yield from challenge.settle(proofs.needs_luck, challenge)) is not False:
            self.why_none = Text(
                "The goals here depend on face-down cards, or take too long to prove. Try a position with fewer cards."
            )
            return
        for rule in self._suspects(start, line):
            if (yield from challenge.settle(proofs.hinges_on, challenge, rule)):
                if hints := (yield from challenge.settle(hints_at, Attempt(challenge), None)):
                    words = tuple(hint.words for hint in hints)
                    self.proposals.append(Proposal(Challenge(start, challenge.goal, moves), rule, words, answers))
                return
        self.why_none = Text("No goal here hinges on one rule. Play on a little, or give the player other cards.")

    def _has(self, answers: frozenset[str], moves: int) -> bool:
        """Whether much the same puzzle has been proposed."""
        return any(other.answers == answers and moves - other.challenge.moves < 2 for other in self.proposals)

    def _suspects(self, start: State, line: Sequence[str]) -> Iterator[str]:
        """The rules that are in force, those that the solution shows first."""
        events = played_out(start, tuple((move, None) for move in line))[1]
        rules = teaching_of(start).reminders
        shown = [event.rule for event in events if not event.routine]
        return (rule for rule in dict.fromkeys([*shown, *rules]) if rule in rules and rule not in start.rules.off)


def goals_met(start: State, ends: Sequence[State]) -> list[Mapping[str, Any]]:
    """What the seat to move has achieved in any of the `ends`, the simplest first."""
    goals = {repr(goal): goal for end in ends for goal in game_of(start).teaching.aims(start, end)}
    return sorted(goals.values(), key=_parts_of)


def _parts_of(goal: Mapping[str, Any]) -> int:
    return sum(len(value) if isinstance(value, list) else 1 for value in goal.values())


def next_layer(states: Sequence[State]) -> Slices[list[State]]:
    """Some of the positions that are one move further on."""
    found = dict.fromkeys(state.play(move) for state in states for move in state.legal_moves())
    yield
    return SeededRandom(0).mixed(found)[:_MOST_STATES]
