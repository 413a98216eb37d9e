"""What every panel does."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from inspect import signature
from itertools import count
from typing import Any, NamedTuple

from htpy import Node
from markupsafe import Markup

from ...core.games import game_of
from ...core.state import State
from ...core.strategy import Bot
from ...drawing.markup import press, wrap
from ...drawing.still import Still
from ...text.language import Text
from ..assets import styles
from ..screen import Screen

_epochs = count(1)


def call_handler(handler: Callable[..., None], argument: str, value: str) -> None:
    """An `on_...` method takes nothing, or the intent's argument or else the field's value, or both."""
    handler(*[(), (argument or value,), (argument, value)][len(signature(handler).parameters)])


def main_button(label: Text, lang: str, verb: str, argument: object = "", **more: Any) -> Markup:
    """The way on. It always has the same place and size."""
    more.setdefault("kind", "bw-primary")
    more.setdefault("data_focus", True)
    return wrap("span", "bw-way-on", press(label.say(lang), verb, argument, **more))


def heading(lang: str, title: Text, tools: Node) -> Markup:
    return wrap("div", "bw-head", wrap("h3", "", title.say(lang)), wrap("span", "bw-gap"), tools)


class Seats(NamedTuple):
    """Whose eyes an explorer has, which seats are bots, and whether it shows every hand."""

    seat: str | None = None
    bots: Mapping[str, str | Bot] | None = None
    open: bool = True


class Detour(NamedTuple):
    """Where a "What if?" button leads."""

    start: State
    #: The moves from `start`, each with its seat.
    moves: Sequence[tuple[str, str | None]]
    seating: Seats
    way_back: Text
    #: The seat that has the device.
    holder: str | None = None
    #: The number of one of the moves, from 1, to go back to while the coach weighs the others.
    regretted: int = 0
    #: The players' names, by their seats.
    names: Mapping[str, str] | None = None
    #: Another line from `start`, to put in the tree beside the moves.
    other_line: Sequence[tuple[str, str | None]] = ()
    #: Whether a review praised a move or found fault with it, by its place among the moves, from 1.
    verdicts: Mapping[int, bool] | None = None


class Panel(ABC):
    #: The stylesheets that this panel needs, beyond those of every widget.
    sheets: tuple[str, ...] = ()
    #: Whether "What if?" opens an explorer in place of this panel.
    branches_elsewhere = True
    #: Whether what-ifs and ideas' lessons open inside this panel, and not in its place.
    holds_detours = False

    def __init__(self) -> None:
        #: Unique even among the outputs of earlier kernels on the same page.
        self.name = os.urandom(6).hex()
        #: Files to download and text to copy, on their way to the browser.
        self.outbox: list[dict[str, str]] = []
        self.move_on()

    def move_on(self) -> None:
        """From now on, an intent from any earlier screen is stale."""
        self._epoch = next(_epochs)

    @property
    def epoch(self) -> int:
        return self._epoch

    @abstractmethod
    def draw(self, lang: str) -> Screen: ...

    def picture(self, lang: str) -> str:
        """An SVG for viewers with no kernel. Only a panel that a widget can show is asked."""
        raise NotImplementedError

    def still(self, lang: str) -> Still:
        """The picture, with the words that make it an exercise on paper."""
        return Still(self.picture(lang))

    @property
    def nicknames(self) -> Mapping[str, Text]:
        """What the screen calls some seats, in place of their ids."""
        return {}

    @property
    def private(self) -> bool:
        """Whether the screen is for the eyes of just one of the people who share the device."""
        return False

    def lower_curtain(self) -> None:
        """Someone else may have the device now. Afterwards the screen is not `private`."""
        return

    def style(self) -> str:
        return styles(*self.sheets)

    def handle(self, verb: str, argument: str, value: str) -> None:
        """Answer an intent that the screen offered: `on_play` answers "play"."""
        call_handler(getattr(self, f"on_{verb}"), argument, value)

    def wants_tick(self) -> bool:
        """Whether the browser should send "tick" once it has played everything out."""
        return False

    def wants_work(self) -> bool:
        """Whether the browser should ask, as soon as it has painted, for a slice of background work."""
        return self.work_delay > 0

    @property
    def work_delay(self) -> int:
        """How many milliseconds the browser waits before it asks. A panel that polls for others' changes gives some."""
        return 0

    def work(self) -> bool:
        """Do one short slice. Gives whether there is anything new to draw."""
        return False

    def ponder(self) -> bool:
        """Think for a moment about what the screen lets the user ask the coach. Gives whether there is more to do."""
        return False

    def detour(self, argument: str) -> Detour:
        """Where "What if?" leads. Only a panel that has the button is asked."""
        raise NotImplementedError

    def close_detour(self) -> None:
        """For a panel that `holds_detours`."""
        return


class BoardPanel(Panel):
    """A panel that shows a position."""

    #: What the user's code points at.
    marks: frozenset[str] = frozenset()
    arrows: tuple[tuple[str, str], ...] = ()

    @property
    @abstractmethod
    def state(self) -> State: ...

    def style(self) -> str:
        return game_of(self.state).style(self.state.rules) + super().style()
