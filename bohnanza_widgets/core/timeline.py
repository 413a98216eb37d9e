"""What a game is given to draw its part of a timeline, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from htpy import Node as Markup

    from ..drawing.art import Art
    from ..text.language import Text
    from .state import State
    from .trees.tree import Node

#: The room for the lanes' names, left of the first turn; and for their results, right of the last.
NAMES_WIDTH, RESULTS_WIDTH = 64, 48
FACE_RADIUS, BARE_FACE = 13, 16


class Portrait(NamedTuple):
    """A picture around a point. The game's style must have its class."""

    art: Art
    #: With a seat's colour, it is on a disc that has the seat's shape. Without, it is small and bare.
    colour: int | None
    x: int
    y: int


class Axis(NamedTuple):
    """A line of play, from left to right. Its states hold hidden cards: draw only what a spectator sees."""

    start: State
    #: The nodes of each turn. One with no move is a change of the position, after which anything may differ.
    turns: Sequence[Sequence[Node]]
    #: The width of a turn. The one at index `i` runs from `i * step` to `(i + 1) * step`.
    step: int
    lang: str

    @property
    def width(self) -> int:
        return len(self.turns) * self.step


class TimelineLanes(NamedTuple):
    """Plain SVG on the theme's `PAPER`, with no patterns and no classes. The top is at y = 0."""

    height: int
    #: From x = 0 to the axis's width, and up to `RESULTS_WIDTH` beyond.
    drawing: Markup
    #: From x = 0 to `NAMES_WIDTH`. They stay in sight while the drawing scrolls.
    names: Markup
    #: How to read the drawing, in a sentence or two.
    key: str
    #: How this line, A, differs from another, B. Without it, the positions that they reach are compared.
    against: Callable[[Axis], list[Text]] | None = None
    #: They lie over the drawing. A screen takes their pictures from its style, and so is spared sending them again.
    faces: Sequence[Portrait] = ()
