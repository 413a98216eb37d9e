"""A lesson, ready to be taken. A puzzle is a lesson of one step."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..core.state import State
from ..text.language import Text
from .challenge import Challenge
from .quiz import Moves, Quiz


@dataclass(frozen=True)
class Step:
    kind: str
    text: Text
    start: State = field(repr=False)
    highlight: frozenset[str] = field(default=frozenset(), repr=False)
    #: Whether running out of cards is announced as the end of a game.
    ending: bool = field(default=False, repr=False)
    #: What is said once the step has been done.
    after: Text | None = field(default=None, repr=False)
    #: The moves to watch or to predict.
    play: Moves = field(default=(), repr=False)
    challenge: Challenge | None = field(default=None, repr=False)
    hints: tuple[Text, ...] = field(default=(), repr=False)
    quiz: Quiz | None = field(default=None, repr=False)


@dataclass(frozen=True)
class LessonPlan:
    title: Text
    steps: tuple[Step, ...]
    #: The id of a built-in lesson or puzzle. Progress is kept only for those.
    id: str | None = None
    #: A lesson's rule, in a sentence or two.
    summary: Text | None = None
    #: The rule that a puzzle hinges on.
    teaches: str | None = None
    level: int = 1
