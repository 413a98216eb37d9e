"""Ideas: why one move is better than another, by a name that a player can use again tomorrow."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..drawing.art import Art
from ..text.language import Text
from .pointing import Arrow


class Dilemma(NamedTuple):
    """A seat's choice between two moves. Where it may act out of turn, a move of `None` is to wait."""

    #: Deals of the cards that the seat cannot see. There is only one if it sees them all.
    deals: Sequence[Any]
    seat: str
    move: Any
    other: Any


class Cause(NamedTuple):
    """Why a dilemma's `move` is better than its `other`. It has been tested by playing both."""

    #: What happens, in the game's own verbs, said to the seat. It does not name the idea, and holds no chances.
    words: Text
    #: About how many points of score it stands for. The heaviest is told.
    weight: float
    #: The cards that it turns on, and the arrows that show it, as marks on the board before the move.
    cards: tuple[str, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    #: Whether the words tell what is wrong with `other`, and not what `move` does. They then name `other` themselves.
    warns: bool = False


class ProvedTurn(NamedTuple):
    """A puzzle at one of the learner's turns, with what the engine has proved about it."""

    state: Any
    seat: str
    #: The moves that solve it from here, replies included, each with its seat. The first is the learner's.
    line: Sequence[tuple[Any, str]]
    #: Every move that succeeds from here, and the most tempting one that does not, if there is one.
    good: Sequence[Any]
    tempting: Any
    #: The cards that the goal is about.
    about: tuple[str, ...] = ()
    #: The seats whose hands are face down. Nothing that is said may depend on those hands.
    hidden: tuple[str, ...] = ()
    #: Why a move that is not good fails.
    why_not: Callable[[Any], Text] = lambda move: Text("Another move is better here.")
    #: Whether the goal can still be reached after these moves, the learner's first.
    survives: Callable[[Sequence[Any]], bool] = lambda moves: True
    #: How many moves are left, everyone's counted.
    left: int = 1


class Pointable(NamedTuple):
    """Something on the board that can be pressed in answer to a question."""

    #: What a screen reader calls it.
    name: Text
    #: What is true of it. It is said only once it has been pressed.
    reply: Text
    right: bool = False
    #: For a right one, the questions that follow from it, before any others.
    then: Sequence[GuidingQuestion] = ()


class GuidingQuestion(NamedTuple):
    """What a good player asks on the way to a move. The learner answers by pressing something on the board."""

    ask: Text
    #: By their marks, in the board's order. At least one is right, and a right one's reply serves as a hint too.
    picks: Mapping[str, Pointable]
    #: What is drawn, with a ring round the answer, once it has been answered.
    arrows: tuple[Arrow, ...] = ()
    #: The right one that a hint gives, if not the first.
    key: str | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class Idea:
    #: As in "beasty/free-the-eater".
    id: str
    name: Text
    sentence: Text
    picture: Art
    #: A tactic happens on the board, and a counterfactual tests it. A principle is about what usually happens.
    is_tactic: bool
    #: Whether this idea is why the move is better, and how.
    test: Callable[[Dilemma], Cause | None]
    #: The id of the lesson that teaches it. Several ideas may share one.
    lesson: str
    #: Whether it is about who wins the game, and so is not why a goal about a few cards is met.
    decides_the_game: bool = False
    #: The questions that lead to the move. With none, the game's own `Teaching.guidance` is asked.
    questions: Callable[[ProvedTurn], Sequence[GuidingQuestion]] = lambda solution: ()


class Sighting(NamedTuple):
    idea: Idea
    cause: Cause


def sightings(ideas: Sequence[Idea], dilemma: Dilemma) -> list[Sighting]:
    """The ideas that speak for the move, the weightiest first. Of equals, the earlier in the catalogue leads."""
    found = [Sighting(idea, cause) for idea in ideas if (cause := idea.test(dilemma))]
    return sorted(found, key=lambda one: -one.cause.weight)
