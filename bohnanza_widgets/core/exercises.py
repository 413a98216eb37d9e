"""How a game proposes positions for new puzzles and predictions. Proving them is not its job."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, TypeVar

from ..text.language import Text
from .state import State

T = TypeVar("T")


class SeededRandom:
    """Uses only `Random.random`, whose numbers are the same on every version of Python."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def between(self, low: int, high: int) -> int:
        return low + int(self._random() * (high - low + 1))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def mixed(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())


class ExerciseRequest(NamedTuple):
    """What an exercise should be about."""

    topic: str | None
    rule: str | None
    level: int
    mistake: str | None = None
    #: Whether the move that the topic suggests should be the wrong one.
    twist: bool = False
    #: The kind of question, if it matters.
    ask: str | None = None
    #: A position whose rules and number of players to keep to.
    like: Any = None
    #: How many turns of the learner's own a puzzle takes. More than one needs a rule from `long_rules`.
    turns: int = 1


class PuzzleDraft(NamedTuple):
    start: State
    goal: Mapping[str, Any]
    moves: int = 1


class QuestionDraft(NamedTuple):
    start: State
    #: Says which moves are played.
    text: Text
    #: The moves of the seat to move.
    play: tuple[str, ...]
    ask: str
    about: str = ""


@dataclass(frozen=True, kw_only=True)
class Exercises:
    #: One try at each. A puzzle's request has a rule.
    draft_puzzle: Callable[[SeededRandom, ExerciseRequest], PuzzleDraft | None]
    draft_question: Callable[[SeededRandom, ExerciseRequest], QuestionDraft | None]
    #: Whether an exercise can be about this topic and this rule at once.
    can_combine: Callable[[str, str], bool]
    #: The rules that a puzzle of two or three turns can hinge on.
    long_rules: Sequence[str] = ()
    #: The difficulties from which practice looks first at level 2, at level 3, and so on.
    level_steps: Sequence[int] = ()
    #: For each idea that games seldom show, one try at a position in which it may decide.
    rare_ideas: Mapping[str, Callable[[SeededRandom], State | None]] = field(default_factory=dict)
    #: The ids of the ideas that one move in one position cannot test fairly. Practice does not offer them.
    unasked: Sequence[str] = ()
