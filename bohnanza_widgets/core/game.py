"""The half of the game protocol that analysis, lessons and widgets use. They know games in no other way."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from inspect import signature
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from ..text.language import Text, Verbatim
from ..text.spelling import mapped, pick
from .advisor import Advisor
from .events import Event
from .inventor import Inventor
from .layout import Layout
from .scene import Scene
from .state import Public, State
from .tutor import Tutor

if TYPE_CHECKING:
    from htpy import Node

Bot = Callable[[Any, Random], str | None]


class Game(ABC):
    title: ClassVar[Text]
    #: What `reference` is called.
    reference_title: ClassVar[Text]
    #: Whether a seat can act when it is not the one to move.
    out_of_turn: ClassVar[bool] = False
    #: The name of the widget that shows `glance`.
    glance_widget: ClassVar[str] = ""
    #: What the first release got wrong in this game's rules, if anything. See `core.earlier`.
    correction: ClassVar[Text | None] = None
    advisor: ClassVar[Advisor] = Advisor()
    tutor: ClassVar[Tutor] = Tutor()
    inventor: ClassVar[Inventor] = Inventor()
    layout: ClassVar[Layout]
    new_game: Callable[..., State]
    position: Callable[..., State]

    def read_position(self, arguments: object) -> State:
        """The state for the arguments of `position`, as a file holds them."""
        names = signature(self.position).parameters
        given = mapped("position", arguments).items()
        return self.position(**{pick(Text("a part of a position"), name, names): value for name, value in given})

    def read_mark(self, mark: str) -> str:
        """The card or the part of the board that a lesson highlights."""
        return mark

    def seat_name(self, seat: str) -> Text:
        return Verbatim(seat)

    def seat_colour(self, view: Public, seat: str) -> int:
        """Which of the seven colours, each with its shape, marks this seat."""
        return view.seats.index(seat)

    def move_name(self, move: Any, seen: bool, view: Any) -> Text:
        """A move from `view` in a few words. Unless the mover's hand is `seen`, they must give nothing in it away."""
        return Verbatim(move)

    def phase(self, view: Any) -> str | None:
        """The phase in which the game waits."""
        return None if view.is_over else next(iter(self.phases(view)))

    def bots(self) -> Mapping[str, Bot]:
        """The game's own bots, by name."""
        return {}

    def closing(self, state: Any) -> str | None:
        """While every seat may speak, the move with which the seat to move ends that. Otherwise `None`."""
        return None

    def is_offer(self, move: Any) -> bool:
        """Whether this is a move that could be made for ever, and that the others may want to answer."""
        return False

    def revise(self, draft: tuple[str, ...], token: str) -> tuple[str, ...]:
        """The draft after pressing something that the board marked with `token`."""
        return (token,)

    def carry(self, draft: tuple[str, ...], event: Event, seat: str) -> tuple[str, ...]:
        """The draft of `seat` after an event of another's move."""
        return draft

    @abstractmethod
    def phases(self, view: Any) -> Mapping[str, Text]:
        """The phases of a turn, by the ids that events carry."""

    @abstractmethod
    def reference(self, view: Any, lang: str) -> Node:
        """Every kind of card, with its rule or its prices."""

    @abstractmethod
    def board(self, scene: Scene) -> Node: ...

    @abstractmethod
    def glance(self, scene: Scene) -> Node:
        """The heart of the board, with no hand and nothing to press."""

    @abstractmethod
    def picture(self, scene: Scene) -> str:
        """A self-contained SVG document."""

    @abstractmethod
    def style(self) -> str:
        """The CSS that the board needs, with its art."""
