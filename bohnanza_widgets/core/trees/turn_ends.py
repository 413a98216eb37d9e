"""Where one turn ends and the next begins, which decides every number that a move is given."""

from __future__ import annotations

from ..games import game_of
from .tree import Node


def ends_turn(node: Node) -> bool:
    """Whether this node's move is the last of its turn."""
    if not node.move:
        return False
    whose = game_of(node.state).whose_turn
    return not whose or node.state.is_over or whose(node.state) != whose(node.before)
