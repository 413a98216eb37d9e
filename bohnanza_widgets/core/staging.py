"""How a game is put on show, beyond its board."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from ..drawing.art import Art
from .events import Event
from .pointing import Arrow


class Staging(NamedTuple):
    #: A move's events, with any pauses that help a viewer to follow them.
    beats: Callable[[Sequence[Event]], Sequence[Event]] = list
    #: From whoever acts in an event to what it acts on.
    arrows: Callable[[Event], tuple[Arrow, ...]] = lambda event: ()
    #: A scene's `zones`: for a step's first state, what the step points at, and whether it announces the game's end.
    zones: Callable[[Any, Collection[str], bool], frozenset[str]] = lambda state, pointed, ending: frozenset()
    #: Those who celebrate a success. The first stands for the game.
    mascots: Sequence[Art] = ()
    #: The name of the art behind the board, which the course's map has too.
    backdrop: str = ""
