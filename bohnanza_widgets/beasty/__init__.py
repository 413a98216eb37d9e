"""Beasty Bar: twelve animals push, jump and eat their way along a queue."""

from importlib import import_module
from typing import TYPE_CHECKING

from .engine import old_pickles as _old_pickles  # noqa: F401 - importing it registers them
from .engine import pickles as _pickles  # noqa: F401 - importing it registers them
from .engine.invented import InventedAnimal as Animal
from .engine.rules import rule_set
from .engine.setup import new_game, position

if TYPE_CHECKING:
    from ..cells.checking import check

__all__ = ["Animal", "check", "new_game", "position", "rule_set"]


def __getattr__(name: str) -> object:
    """`check` draws boards and writes in the learner's journal, so it loads only when it is used."""
    if name != "check":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module("..cells.checking", __name__).check


def __dir__() -> list[str]:
    return list(__all__)
