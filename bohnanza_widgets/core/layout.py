"""A position as rows of cards and a few settings. The editor, comparisons and unknown cards all work on this."""

from __future__ import annotations

from abc import ABC, abstractmethod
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


@dataclass
class Sketch:
    """A draft of a position, which may be impossible. "?" is an unknown card."""

    #: The state that it started from, which supplies whatever the rows and settings do not say.
    base: Any
    #: By the names that events use for zones. A seat's hand is "hand:" and the seat.
    cards: dict[str, list[str]]
    settings: dict[str, str]


class Layout(ABC):
    @abstractmethod
    def sketch(self, state: Any) -> Sketch: ...

    @abstractmethod
    def zones(self, sketch: Sketch) -> dict[str, Zone]: ...

    def settings(self, sketch: Sketch) -> dict[str, Setting]:
        return {}

    @abstractmethod
    def arguments(self, sketch: Sketch) -> dict[str, Any]:
        """For the game's `position`, which says what is impossible."""

    def spare(self, sketch: Sketch, zone: str) -> int:
        """How many more cards the box has for a stock. Below 0 if the sketch uses too many."""
        return 0

    def as_seen(self, move: Any) -> str | None:
        """A move as the other seats know it, with no card's place in a hand. `None` if they cannot tell what it was."""
        return str(move)

    @abstractmethod
    def as_dealt(self, state: Any) -> State:
        """The same position, marked as one whose face-down cards the user does not know."""

    @abstractmethod
    def name(self, card: str) -> Text: ...

    @abstractmethod
    def chip(self, card: str, lang: str) -> Node: ...

    @abstractmethod
    def miniature(self, before: Any, move: Any, after: Any, lang: str) -> Node:
        """A move's outcome, from the mover's two views. It must not show a card that the move turns up."""
