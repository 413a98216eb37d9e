"""Lets a first game follow the box that is chosen in another cell, since "Run All Cells" deals it before the choice."""

from __future__ import annotations

from collections.abc import Callable
from weakref import WeakMethod

_following: list[WeakMethod[Callable[[], None]]] = []


def follow(method: Callable[[], None]) -> None:
    """Call a method at every `announce`, for as long as its object lives."""
    _following[:] = [*(other for other in _following if other()), WeakMethod(method)]


def announce() -> None:
    """A box or a number of players has been chosen."""
    for follower in list(_following):
        if method := follower():
            method()
