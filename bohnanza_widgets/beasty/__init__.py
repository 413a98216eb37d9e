"""Beasty Bar: twelve animals push, jump and eat their way along a queue."""

from .engine import pickles as _pickles  # noqa: F401 - importing it registers them
from .engine.rules import rule_set
from .engine.setup import new_game, position

__all__ = ["new_game", "position", "rule_set"]
