"""What a game brings to its lessons: goals, questions, the mistakes that learners make, and how to set it up."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from ..drawing.printing import Diagram, Summary
from ..text.language import Text
from .events import Event
from .scene import Scene
from .state import State

#: The cards of each row of a sheet; or, in a single row, the options that were chosen.
Answer = tuple[tuple[str, ...], ...]


class Condition(NamedTuple):
    """One part of a goal in a lesson or a puzzle."""

    wanted: Text
    missed: Text
    holds: Callable[[Any], bool]
    #: Whether it can stop holding, so that it counts only once all the moves are made.
    fragile: bool = False
    #: The card that it is about.
    card: str | None = None
    #: A move that may meet it, and that `legal_moves` does not list.
    move: str | None = None
    #: How it is asked for where it holds from the start, if `wanted` would then be confusing.
    kept: Text | None = None


class _Asked(Text):
    __slots__ = ()

    def parts(self, lang: str) -> Iterator[tuple[str, object]]:
        prompt = self.fields["prompt"]
        assert isinstance(prompt, Text)
        yield re.split("(?<=[?？])", prompt.say(lang))[0], None


class AnswerForm(NamedTuple):
    """A question with its answer. It has either `rows` to arrange cards in, or `options` to choose from."""

    prompt: Text
    answer: Answer
    #: Only the first row has an order.
    rows: tuple[Text, ...] = ()
    cards: tuple[str, ...] = ()
    options: Mapping[str, Text] = {}
    #: Whether any number of the options may be chosen.
    many: bool = False
    #: The zone that it is about, if only events that move cards to or from there bear on it.
    zone: str | None = None
    #: What settles it, where no event does.
    why: Text | None = None

    @property
    def question(self) -> Text:
        """The prompt up to its question mark. What follows that says how to answer on a screen."""
        return _Asked("", prompt=self.prompt)


#: From the states before and after the moves, and the card or the seat that the question is about.
Question = Callable[[Any, Any, str], AnswerForm]


class Mistake(NamedTuple):
    """A rule as some learners misunderstand it. A rule set with this mistake plays that way."""

    belief: Text
    truth: Text
    #: The animal or the topic that it belongs to, if any.
    topic: str | None
    #: The rule that it gets wrong, from `Tutor.rule_names`. `None` if that is whichever effect it misses.
    rule: str | None
    #: The entries of the rule set that it replaces.
    changes: Mapping[str, Any] = {}
    #: For a mistake about the result: who seems to have won, from the last state and the events that led to it.
    judge: Callable[[Any, Sequence[Event]], tuple[str, ...]] | None = None
    #: Whether it is a mistake in this position, and `truth` is true there.
    applies: Callable[[Any], bool] = lambda state: True


class Tutor:
    #: The kinds of goal, each a function of the value in the file and the learner's seat.
    goals: ClassVar[Mapping[str, Callable[[Any, str], list[Condition]]]] = {}
    questions: ClassVar[Mapping[str, Question]] = {}
    mistakes: ClassVar[Mapping[str, Mistake]] = {}
    #: What puzzles are about, by the first part of their ids.
    topics: ClassVar[Mapping[str, Text]] = {}
    #: The rules that can be practised, each by a name for what it does.
    effects: ClassVar[Mapping[str, Text]] = {}
    #: Rules that a question can teach, though they cannot be switched off.
    other_rules: ClassVar[Mapping[str, Text]] = {}
    #: The boxes that a learner may own, each with its numbers of players.
    boxes: ClassVar[Mapping[str, tuple[Text, Sequence[int]]]] = {}

    @property
    def rule_names(self) -> Mapping[str, Text]:
        return {**self.effects, **self.other_rules}

    def winner_answer(self, winners: Sequence[str]) -> Answer:
        """The answer to "winner" that names these seats."""
        return (tuple(winners),)

    def play_without(self, state: Any, move: str, left_out: Sequence[Event]) -> State | None:
        """Where the move leads if these events do not happen. `None` in a game whose events cannot be left out."""
        return None

    def topic_named(self, name: Any) -> str:
        raise NotImplementedError

    def laying_out(self, box: str, players: int) -> list[Text]:
        """How to set up the real cards."""
        raise NotImplementedError

    def short_game(self, box: str, players: int, seed: int) -> State:
        """The last few turns of a game, for a first try."""
        raise NotImplementedError

    def summary(self) -> Summary:
        """The standard rules, for one printed page."""
        raise NotImplementedError

    def diagram(self, scene: Scene, cards: Sequence[str]) -> Diagram:
        """The position of a generated question, for print. `cards` are the ones that the question has to place."""
        raise NotImplementedError
