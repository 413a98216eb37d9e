"""The coach thinks while the player does. What it finds stays in Python until it is asked for."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ..analysis.search import Thinking
from .slices import MOMENT, SLICE, one_slice

#: In slices. To draw a screen can take longer than a slice, and the browser rests after each new one.
_SHOWN_EVERY = 6


class Thought:
    """A piece of thinking, however far it has got."""

    def __init__(self, thinking: Thinking[Any]) -> None:
        self._thinking: Thinking[Any] | None = thinking
        self.progress, self.done, self._slices = 0.0, False, 0
        self.answer: Any = None

    @property
    def under_way(self) -> bool:
        """One that has failed is neither this nor `done`."""
        return self._thinking is not None

    def go_on(self, seconds: float = SLICE) -> bool:
        """Gives whether it is time to show how far it has got."""
        thinking, self._thinking = self._thinking, None
        try:
            if thinking:
                for _ in one_slice(seconds):
                    self.progress = next(thinking)
            self._thinking = thinking
        except StopIteration as stop:
            self.answer, self.done = stop.value, True
        self._slices += 1
        return not self.under_way or self._slices % _SHOWN_EVERY == 0


class Forethought:
    """Keeps the thought about the last question. A question holds all that its answer depends on."""

    def __init__(self) -> None:
        self._question: object = None
        self._thought: Thought | None = None

    def about(self, question: object, start: Callable[[], Thinking[Any]]) -> Thought:
        thought = self._thought
        if not (thought and (thought.under_way or thought.done) and question == self._question):
            self._question, self._thought = question, (thought := Thought(start()))
        return thought


def ponder(thought: Callable[[], Thought]) -> bool:
    """Think for a moment. Gives whether there is more to do.

    Nobody has asked, so nobody is told of a failure. It happens again, and is shown, if they do ask.
    """
    with suppress(Exception):
        (pondered := thought()).go_on(MOMENT)
        return pondered.under_way
    return False
