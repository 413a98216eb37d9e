"""The half of the game protocol that an engine fills in: a state, and one seat's view of it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from typing import Any, ClassVar, Self

from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import pick
from .events import Explanation
from .games import game_of
from .rules import Rules


def python_call(game: str, arguments: Mapping[str, Any]) -> str:
    lines = "".join(f"    {name}={value!r},\n" for name, value in arguments.items())
    return f"{game}.position(\n{lines})"


class Public(ABC):
    """What everyone at the table knows. A state and a view both have these members."""

    __slots__ = ()
    #: The name under which the game is registered.
    game: ClassVar[str]

    @property
    @abstractmethod
    def seats(self) -> tuple[str, ...]: ...

    @property
    @abstractmethod
    def to_move(self) -> str | None:
        """The seat that the game waits for, or `None` once it is over."""

    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @abstractmethod
    def scores(self) -> dict[str, int]: ...

    @abstractmethod
    def winners(self) -> tuple[str, ...]: ...

    @property
    def hidden(self) -> tuple[str, ...]:
        """The seats whose cards nobody knows, so that they may play any card that they could still hold."""
        return ()

    def final_scores(self) -> dict[str, int]:
        """The scores if the game stopped here."""
        return self.scores()

    def tie_break(self, seat: str) -> int:
        """Of two seats with equal scores, the one for which this is higher is ahead."""
        return 0

    @property
    def is_over(self) -> bool:
        return self.to_move is None

    def seat_named(self, seat: object) -> str:
        return pick(Text("a seat in this game"), seat, self.seats)


class State(Public):
    """An immutable position. Cards and moves are strings, or subclasses of `str` that know more."""

    __slots__ = ()

    @abstractmethod
    def legal_moves(self, seat: str | None = None) -> tuple[str, ...]: ...

    @abstractmethod
    def read_move(self, move: object, seat: str | None = None) -> str:
        """The legal move that `move` spells, in full. Raises if there is none."""

    @abstractmethod
    def play(self, move: str, seat: str | None = None) -> Self: ...

    @abstractmethod
    def explain(self, move: str, seat: str | None = None) -> Explanation: ...

    @abstractmethod
    def hand(self, seat: str) -> tuple[str, ...]: ...

    @abstractmethod
    def view(self, seat: str | None) -> View:
        """What `seat` knows; for `None`, what a spectator knows."""

    @abstractmethod
    def with_rules(self, rules: Rules | str | Mapping[str, Any]) -> Self: ...

    @abstractmethod
    def arguments(self) -> dict[str, Any]:
        """Plain data from which the game's `position` makes an equal state."""

    @property
    @abstractmethod
    def dealt(self) -> bool:
        """Whether the cards came from a shuffle, and were not typed in by someone who therefore knows them."""

    def as_python(self) -> str:
        return python_call(self.game, self.arguments())

    def _repr_svg_(self) -> str:
        return game_of(self).picture_of(self)

    def _repr_html_(self) -> str:
        from ..drawing.svg import image

        return image(self._repr_svg_())


class View(Public):
    """All that one seat knows, and no more."""

    __slots__ = ()

    @property
    @abstractmethod
    def seat(self) -> str | None: ...

    @abstractmethod
    def hand(self, seat: str | None = None) -> tuple[str, ...]:
        """This seat's own hand."""

    @abstractmethod
    def legal_moves(self) -> tuple[str, ...]: ...

    @abstractmethod
    def unseen(self) -> Counter[str]:
        """The cards whose place this seat does not know."""

    @abstractmethod
    def sample(self, seed: int | None = None) -> State:
        """A full state that looks like this view, with the unseen cards dealt by `seed`."""

    def check_own(self, seat: str | None) -> None:
        if seat is not None and self.seat_named(seat) != self.seat:
            raise InvalidInput(Text("This view cannot see the hand of {seat}.", seat=seat))
