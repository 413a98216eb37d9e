"""What a game puts on paper. A printer has no colour and no tooltips, so every card carries its name."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..text.language import Text
from .art import Art


class Face(NamedTuple):
    #: One of the game's drawings. An empty place has none.
    art: Art | None
    name: Text
    corner: str = ""
    #: The number of the owner's shape, and the owner's name.
    owner: tuple[int, Text] | None = None
    note: Text | None = None
    #: The card, if a question can name this very one.
    card: str | None = None
    #: Whether it is a part of the table, such as the gate, and no card.
    fixed: bool = False


class Strip(NamedTuple):
    title: Text
    faces: Sequence[Face]


class Diagram(NamedTuple):
    """As much of a position as a question needs."""

    strips: Sequence[Strip]
    facts: Sequence[Text] = ()
    #: How to read the cards. It is said once on a page.
    legend: Text | None = None


class Summary(NamedTuple):
    """The rules on one page."""

    #: Each a heading and its points.
    sections: Sequence[tuple[Text, Sequence[Text]]]
    cards: Strip
