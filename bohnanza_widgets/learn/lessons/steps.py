"""The kinds of step that a lesson is made of. A file is one way to make them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import ClassVar

from ...core.game import boxes_of
from ...core.games import game_of
from ...core.state import State
from ...text.language import Text
from ..diagnosis.quiz import Moves, Quiz
from .challenge import Challenge


@dataclass(frozen=True, kw_only=True)
class Step:
    #: Its name in a file; the keys that it needs there; and those that it may have, beyond the ones that all share.
    kind: ClassVar[str]
    needs: ClassVar[tuple[str, ...]] = ()
    allows: ClassVar[tuple[str, ...]] = ("after",)
    #: Whether it is done as soon as it has been shown.
    done_when_seen: ClassVar[bool] = False
    #: Whether it lays out a table of its own, and so needs no position.
    deals: ClassVar[bool] = False

    text: Text
    start: State = field(repr=False)
    highlight: frozenset[str] = field(default=frozenset(), repr=False)
    arrows: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    #: Whether running out of cards is announced as the end of a game.
    ending: bool = field(default=False, repr=False)
    #: The id of the idea that it teaches, as in "beasty/free-the-eater".
    idea: str | None = field(default=None, repr=False)
    #: What is said once the step has been done.
    after: Text | None = field(default=None, repr=False)

    # Any step can be asked for these. Only the kinds that have them take them.
    play: Moves = field(default=(), init=False, repr=False)
    challenge: Challenge | None = field(default=None, init=False, repr=False)
    hints: tuple[Text, ...] = field(default=(), init=False, repr=False)
    quiz: Quiz | None = field(default=None, init=False, repr=False)


class Tell(Step):
    """Words beside a position."""

    kind = "tell"
    allows = ()
    done_when_seen = True


@dataclass(frozen=True, kw_only=True)
class Watch(Step):
    """Moves that play themselves."""

    kind = "watch"
    needs = ("play",)
    play: Moves = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class YourMove(Step):
    """A goal to reach. A puzzle is one of these."""

    kind = "move"
    needs: ClassVar[tuple[str, ...]] = ("goal",)
    allows: ClassVar[tuple[str, ...]] = ("moves", "hints", "after")
    challenge: Challenge = field(repr=False)
    hints: tuple[Text, ...] = field(default=(), repr=False)


@dataclass(frozen=True, kw_only=True)
class Choose(Step):
    """A question about a position."""

    kind = "choose"
    needs: ClassVar[tuple[str, ...]] = ("ask",)
    allows: ClassVar[tuple[str, ...]] = ("play", "about", "teaches", "after")
    quiz: Quiz = field(repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "play", self.quiz.moves)


class Predict(Choose):
    """A question about what some moves will do."""

    kind = "predict"
    needs: ClassVar[tuple[str, ...]] = ("ask", "play")
    allows: ClassVar[tuple[str, ...]] = ("about", "teaches", "after")


@dataclass(frozen=True, kw_only=True)
class _WithRealCards(Step):
    deals = True

    def __post_init__(self) -> None:
        boxes_of(game_of(self.start))


class SetUp(_WithRealCards):
    """How to lay out the learner's own box."""

    kind = "set-up"
    allows = ()
    done_when_seen = True


class CoachedGame(_WithRealCards):
    """A short game against bots, with that box."""

    kind = "game"


KINDS: dict[str, type[Step]] = {one.kind: one for one in (Tell, Watch, YourMove, Choose, Predict, SetUp, CoachedGame)}
