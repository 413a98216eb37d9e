"""What one widget tells the others in a notebook, since "Run All Cells" has made them all before anything is chosen."""

from __future__ import annotations

import logging
from collections.abc import Callable
from weakref import WeakMethod


class News:
    def __init__(self) -> None:
        self._followers: list[WeakMethod[Callable[[str], None]]] = []

    def follow(self, method: Callable[[str], None]) -> None:
        """Call a method at every `announce`, for as long as its object lives."""
        self._followers = [*(other for other in self._followers if other()), WeakMethod(method)]

    def announce(self, what: str) -> None:
        """A fault in one follower, such as in an author's observer, must not stop the others or the announcer."""
        for follower in self._followers:
            try:
                if method := follower():
                    method(what)
            except Exception:
                logging.getLogger(__name__).exception("A widget could not follow a change")


#: A box or a number of players has been chosen for this game; and this name has been given in a `HandIn`.
SET_UP, LEARNER = News(), News()
