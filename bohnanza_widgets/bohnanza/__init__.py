"""Bohnanza: plant beans in the order that they come, and trade away those that would spoil your fields."""

from .rules import rule_set
from .setup import new_game, position

__all__ = ["new_game", "position", "rule_set"]
