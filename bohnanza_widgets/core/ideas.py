"""Ideas: why one move is better than another, by a name that a player can use again tomorrow."""

from __future__ import annotations

from collections.abc import Callable, Sequence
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


@dataclass(frozen=True, kw_only=True, eq=False)
class Idea:
    #: As in "beasty/free-the-eater".
    id: str
    name: Text
    sentence: Text
    #: When it does not hold.
    unless: Text
    picture: Art
    #: A tactic happens on the board, and a counterfactual tests it. A principle is about what usually happens.
    is_tactic: bool
    #: Whether this idea is why the move is better, and how.
    test: Callable[[Dilemma], Cause | None]
    #: The id of the lesson that teaches it. Several ideas may share one.
    lesson: str
    #: The recurring effects, or other rules, that it is built on.
    rules: tuple[str, ...] = ()


class Sighting(NamedTuple):
    idea: Idea
    cause: Cause


def sightings(ideas: Sequence[Idea], dilemma: Dilemma) -> list[Sighting]:
    """The ideas that speak for the move, the weightiest first. Of equals, the earlier in the catalogue leads."""
    found = [Sighting(idea, cause) for idea in ideas if (cause := idea.test(dilemma))]
    return sorted(found, key=lambda one: -one.cause.weight)
