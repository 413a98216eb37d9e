"""What every panel does."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from itertools import count

from ...core.games import game_of
from ...core.state import State
from ..assets import styles
from ..screen import Screen

_epochs = count(1)


class Panel(ABC):
    #: The stylesheets that this panel needs, beyond those of every widget.
    sheets: tuple[str, ...] = ()

    def __init__(self) -> None:
        #: Unique even among the outputs of earlier kernels on the same page.
        self.name = os.urandom(6).hex()
        self.move_on()

    def move_on(self) -> None:
        """From now on, an intent from any earlier screen is stale."""
        self.epoch = next(_epochs)

    @property
    @abstractmethod
    def state(self) -> State: ...

    @abstractmethod
    def draw(self, lang: str) -> Screen: ...

    @abstractmethod
    def picture(self, lang: str) -> str:
        """An SVG for viewers with no kernel."""

    def style(self) -> str:
        return game_of(self.state).style() + styles(*self.sheets)

    def handle(self, verb: str, argument: str, value: str) -> None:
        """Answer an intent that the screen offered: `on_play` answers "play". A field's value replaces the argument."""
        getattr(self, f"on_{verb}")(argument or value)

    def wants_tick(self) -> bool:
        """Whether the browser should send "tick" once it has played everything out."""
        return False
