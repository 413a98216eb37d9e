"""The names that the first release's pickles of Beasty Bar look for."""

from __future__ import annotations

from typing import Any

from ...core.pickling import stand_in
from .cards import STANDARD, Card
from .moves import Move, move_of
from .rules import Rules
from .state import Setup, State
from .view import View


def _first_card(colour: str, strength: int) -> Card:
    """Among the standard twelve, an animal's rank is its strength."""
    return STANDARD.cards[colour][strength]


def _first_move(strength: int, copied: int, number: int, aside: bool) -> Move:
    return move_of(STANDARD.animals[-strength], strength, STANDARD.animals[-copied] if copied else None, number, aside)


class _FirstView:
    """Makes a view in which no seat is hidden, for the pickle to fill in."""

    def __new__(cls) -> Any:
        view = object.__new__(View)
        view._hidden = ()
        return view


stand_in(
    "beasty",
    {
        "cards": {"_card": _first_card},
        "moves": {"_move": _first_move},
        "rules": {"Rules": Rules},
        "state": {"State": State, "Setup": Setup},
        "view": {"View": _FirstView},
    },
)
