"""How Beasty Bar's values are pickled."""

from __future__ import annotations

from dataclasses import fields
from typing import Any

from ...core.pickling import register
from ..animals.animal import Animal
from .cards import STANDARD, Card, Pack, pack_of
from .invented import InventedAnimal
from .moves import Move, move_of
from .rules import Rules
from .state import Setup, State
from .view import View

_SEEN = (
    "_queue",
    "_bar",
    "_out",
    "_turn",
    "_arrived",
    "_seats",
    "_rules",
    "_seat",
    "_hand",
    "_aside",
    "_moves",
    "_sizes",
    "_hidden",
)


def _animal_parts(animal: Animal) -> tuple[str, dict[str, Any]]:
    """One of the standard twelve needs only its name."""
    return animal.name, {} if animal in STANDARD.animals else {
        one.name: getattr(animal, one.name) for one in fields(animal)
    }


def _state_parts(state: State) -> tuple[Any, ...]:
    return tuple(state._setup), state._stocks, state._turn, state._queue, state._bar, state._out, state._arrived


def _view(seen: dict[str, Any]) -> View:
    view = object.__new__(View)
    for name, value in ({"_hidden": ()} | seen).items():
        setattr(view, name, value)
    return view


register("beasty.animal", Animal, _animal_parts, lambda name, facts: Animal(**facts) if facts else STANDARD.named[name])
register("beasty.invention", InventedAnimal, lambda animal: (animal.given,), lambda given: InventedAnimal(**given))
register("beasty.pack", Pack, lambda pack: (pack.animals,), pack_of)
register(
    "beasty.card",
    Card,
    lambda card: (card.pack, card.colour, card.rank),
    lambda pack, colour, rank: pack.cards[colour][rank],
)
register(
    "beasty.move", Move, lambda move: (move.animal, move.rank, move.copies, move.number, move.aside, move.word), move_of
)
register("beasty.rules", Rules, lambda rules: (vars(rules),), lambda options: Rules(**options))
register("beasty.state", State, _state_parts, lambda setup, *rest: State(Setup(*setup), *rest))
register("beasty.view", View, lambda view: ({name: getattr(view, name) for name in _SEEN},), _view)
