"""Lets a first game follow the box that is chosen in another cell, since "Run All Cells" deals it before the choice."""

from __future__ import annotations

from typing import Any
from weakref import WeakSet

_following: WeakSet[Any] = WeakSet()


def follow(lesson: Any) -> None:
    """Keep a `Lesson` widget up to date from now on, if it has a game to play."""
    if any(step.kind == "game" for step in lesson.steps):
        _following.add(lesson)


def announce() -> None:
    """A box or a number of players has been chosen."""
    for lesson in list(_following):
        if lesson.comm:
            with lesson._lock:
                lesson._panel.progress.refresh()
                lesson._refresh()
