"""Bohnanza: plant beans in the order that they come, and trade away those that would spoil your fields."""

from .engine import old_pickles as _old_pickles  # noqa: F401 - importing it registers them
from .engine import pickles as _pickles  # noqa: F401 - importing it registers them
from .engine.prices import pays
from .engine.rules import rule_set
from .engine.setup import new_game, position

__all__ = ["new_game", "pays", "position", "rule_set"]
