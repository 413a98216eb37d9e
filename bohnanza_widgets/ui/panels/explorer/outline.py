"""A tree's lines and their turns. It holds until the tree changes, so going to a node does not walk a long game."""

from __future__ import annotations

from functools import cache

from ....analysis.turns import NumberedTurn, turns_of
from ....core.trees.tree import Node


class Outline:
    def __init__(self, played: Node | None) -> None:
        """`played` ends a real game, so whatever follows it is a side line."""
        self._played = played
        self.line_from, self.turns_from, self.noted = cache(self._line), cache(self._turns), cache(self._noted)

    def following(self, node: Node) -> Node | None:
        return node.children[0] if node.children and node is not self._played else None

    def side_lines(self, node: Node) -> list[Node]:
        """Those that are written after a node: the other moves in its place, and what was tried after a real game."""
        others = node.parent.children[1:] if node.parent and self.following(node.parent) is node else []
        return others + node.children if node is self._played else others

    def _line(self, first: Node) -> list[Node]:
        line = [first]
        while following := self.following(line[-1]):
            line.append(following)
        return line

    def _turns(self, first: Node) -> list[NumberedTurn]:
        return turns_of(self.line_from(first))

    def _noted(self, turn: NumberedTurn) -> list[Node]:
        """The nodes that have more to show than their moves."""
        return [node for node in turn.nodes if node.comment or node.chapter or node.arrows or self.side_lines(node)]
