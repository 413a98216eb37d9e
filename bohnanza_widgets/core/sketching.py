"""A position as rows of cards and a few settings. The editor, comparisons and unknown cards all work on this."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from ..text.language import Text
from .state import State

if TYPE_CHECKING:
    from htpy import Node


class Zone(NamedTuple):
    title: Text
    #: The cards that can be put here.
    palette: tuple[str, ...]
    #: Whether its cards are face down, so that they may be unknown.
    secret: bool = False
    #: Whether it gives up a card when that card is wanted elsewhere, as a deck does.
    stock: bool = False
    #: Whether its order means anything.
    ordered: bool = True


class Setting(NamedTuple):
    title: Text
    choices: dict[str, Text]


class PlayedMove(NamedTuple):
    """A move, between the game's own states."""

    before: Any
    move: str
    seat: str
    after: Any


@dataclass
class Sketch:
    """A draft of a position, which may be impossible. "?" is an unknown card."""

    #: The state that it started from, which supplies whatever the rows and settings do not say.
    base: Any
    #: By the names that events use for zones. A seat's hand is "hand:" and the seat.
    cards: dict[str, list[str]]
    settings: dict[str, str]


@dataclass(frozen=True, kw_only=True)
class Sketcher:
    """How a game's positions become sketches, and sketches positions."""

    sketch: Callable[[Any], Sketch]
    zones: Callable[[Sketch], dict[str, Zone]]
    settings: Callable[[Sketch], dict[str, Setting]] = lambda sketch: {}
    #: For the game's `position`, which says what is impossible.
    arguments: Callable[[Sketch], dict[str, Any]]
    #: How many more cards the box has for a stock. Below 0 if the sketch uses too many.
    spare: Callable[[Sketch, str], int] = lambda sketch, zone: 0
    #: A move as the other seats know it, with no card's place in a hand. `None` if they cannot tell what it was.
    as_seen: Callable[[Any], str | None] = str
    #: The same position, marked as one whose face-down cards the user does not know.
    as_dealt: Callable[[Any], State]
    #: A card in words, and as a small token in a language.
    name: Callable[[str], Text]
    chip: Callable[[str, str], Node]
    #: A move's outcome, from the mover's view before, the move, the view after, and a language.
    #: It must not show a card that the move turns up.
    miniature: Callable[[Any, Any, Any, str], Node]
    #: What came of a line's first move. Lines that get the same words are of one kind. `None` goes by the score.
    upshot: Callable[[Sequence[PlayedMove]], Text] | None = None
