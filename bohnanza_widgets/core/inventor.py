"""How a game proposes positions for new puzzles and predictions. Proving them is not its job."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple, TypeVar

from ..text.language import Text
from .events import Event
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


class Inventor:
    #: For each topic, the rules that its puzzles usually hinge on.
    teaches: ClassVar[Mapping[str, Sequence[str]]] = {}
    #: Each rule that can be switched off, as a hint.
    reminders: ClassVar[Mapping[str, Text]] = {}

    def can_combine(self, topic: str, rule: str) -> bool:
        return rule in self.teaches[topic]

    def draft_puzzle(self, rng: SeededRandom, request: ExerciseRequest) -> PuzzleDraft | None:
        """One try at a puzzle. The wish has a rule."""
        raise NotImplementedError

    def draft_question(self, rng: SeededRandom, request: ExerciseRequest) -> QuestionDraft | None:
        """One try at a prediction."""
        raise NotImplementedError

    def aims(self, start: Any, end: Any) -> Iterator[Mapping[str, Any]]:
        """Goals that the seat to move in `start` has met in `end`, and may be glad of. The plainest come first."""
        return iter(())

    def where_to_look(self, start: Any, rule: str, events: Sequence[Event]) -> Text:
        """The first hint, from the events of the solution."""
        raise NotImplementedError

    def what_to_play(self, start: Any, move: Any) -> Text:
        raise NotImplementedError

    def without(self, state: Any, rule: str) -> State:
        changed: State = state.with_rules(state.rules.without(rule))
        return changed

    def other_decks(self, state: Any) -> Iterator[State]:
        """The same table with other cards face down."""
        return iter(())

    def shape(self, state: Any, goal: Sequence[str]) -> str:
        """A position and the sentences of its goal, with nothing that tells colours or names apart."""
        raise NotImplementedError


def counterpart(move: str, moves: Iterable[str]) -> str | None:
    """The same move among `moves`, where a rule that is switched off may have taken its choices away."""
    return next((other for other in moves if f"{move} ".startswith(f"{other} ")), None)
