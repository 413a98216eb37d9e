"""Highlights and arrows: what a teacher points at on a board."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ..drawing.pointers import Box
from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import fold, listed, one_or_more, quoted

if TYPE_CHECKING:
    from .scene import Scene

MOST = 24
#: From one mark to another.
Arrow = tuple[str, str]


def _anything(mark: str, view: Any) -> str:
    return mark


class Pointing(NamedTuple):
    """A *mark* is the usual spelling of a card or of a part of the board."""

    #: Reads a mark as it was typed, for a state.
    read: Callable[[str, Any], str] = _anything
    #: CSS selectors for a mark on the live board. The first that matches anything is taken.
    selectors: Callable[[str, Scene], Sequence[str]] = lambda mark, scene: ()
    #: Where each mark is in the still picture.
    places: Callable[[Scene], Mapping[str, Sequence[Box]]] = lambda scene: {}
    #: Whether the game's `glance` at this view has the mark.
    in_glance: Callable[[str, Any], bool] = lambda mark, view: True
    #: What a mark is called where an arrow is told in words. A card names itself.
    name: Callable[[str, Any], Text | str] = _anything

    def marks(self, given: object, state: Any) -> frozenset[str]:
        return frozenset(self.read(fold(mark), state) for mark in one_or_more("highlight", given))

    def arrows(self, given: object, state: Any) -> tuple[Arrow, ...]:
        arrows = []
        for pair in listed("arrows", given, MOST):
            if not isinstance(pair, list | tuple) or len(pair) != 2:
                raise InvalidInput(
                    Text(
                        'Each arrow is a pair, as in arrows = [["red lion", "gate"]]. {value} is not.',
                        value=quoted(pair),
                    )
                )
            tail, head = (self.read(fold(end), state) for end in pair)
            if tail == head:
                raise InvalidInput(Text("An arrow needs two different ends, but both are {value}.", value=quoted(tail)))
            arrows.append((tail, head))
        return tuple(arrows)

    def check_shown(self, marks: Sequence[str], scene: Scene) -> None:
        places = self.places(scene)
        for mark in marks:
            if not places.get(mark):
                raise InvalidInput(Text("{value} cannot be seen in this position.", value=quoted(mark)))
