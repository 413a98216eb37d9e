"""A game's helper for the real table: what the players have entered, and the pages that answer them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from htpy import Node

from ..text.language import Text

N = TypeVar("N")
MOST_UNDOS = 200


class Leaf(NamedTuple):
    """One page of a companion."""

    body: Node
    #: Buttons that stand beside Undo.
    tools: Node = None
    #: A board above the body. With several, they are played out, and only the last can be pressed.
    frames: Sequence[str] = ()
    #: A sentence for each frame but the first and the last.
    story: Sequence[Node] = ()


class RuleEntry(NamedTuple):
    title: Text
    #: The name of its picture.
    art: str
    sentences: Sequence[Text]
    #: More words that it is found by.
    keywords: Sequence[Text] = ()


class Companion(ABC, Generic[N]):
    """Its `notes` are all that was entered, as one value that never changes. `on_undo` answers "undo", and so on."""

    pages: Mapping[str, Text]

    def __init__(self, notes: N) -> None:
        self.notes = notes
        #: Goes up when there is a new turn to play out.
        self.turns_told = 0
        self._earlier: deque[N] = deque(maxlen=MOST_UNDOS)

    def keep(self, notes: N) -> None:
        self._earlier.append(self.notes)
        self.notes = notes

    def take_up(self, stored: Mapping[str, Any]) -> None:
        """Go on from what another window entered. Undo does not reach back past it, or it would erase that."""
        self.restore(stored)
        self._earlier.clear()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def on_undo(self, argument: str, value: str) -> None:
        self.notes = self._earlier.pop()

    @property
    def new_game_warning(self) -> Text | None:
        """What "new_game" would erase, if it is worth asking first."""
        return None

    def rules_elsewhere(self) -> Sequence[RuleEntry]:
        """What only other boxes have. Each entry says which, and is found by its title and keywords alone."""
        return ()

    @abstractmethod
    def stored(self) -> dict[str, Any]:
        """The notes as plain data."""

    @abstractmethod
    def restore(self, stored: Mapping[str, Any]) -> None:
        """Raises `InvalidInput`, and changes nothing, if the data makes no sense."""

    @abstractmethod
    def draw(self, page: str, lang: str) -> Leaf: ...

    @abstractmethod
    def settings(self, lang: str) -> Node:
        """The menus that say which rules are played."""

    @abstractmethod
    def rulebook(self) -> Sequence[RuleEntry]:
        """The rules that are played, to look up."""

    @abstractmethod
    def style(self) -> str:
        """The CSS that its pages need, beyond the board's."""
