"""What all the parts of an explorer share: who sits where, and what they see."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ....analysis.driver import Driver
from ....core import unknown
from ....core.errors import InvalidInput
from ....core.game import Bot
from ....core.language import Text
from ....core.layout import Sketch
from ....core.tree import Node as TreeNode
from ....core.tree import Tree
from ..table import TablePanel


class Exploring(TablePanel):
    branches_elsewhere = False

    def __init__(self, tree: Tree, seat: str | None, bots: Mapping[str, str | Bot] | None, open: bool | None) -> None:
        self.tab, self._revealed, self._lang = "", False, "en"
        super().__init__(tree, seat, bots, open)

    def restart(self, tree: Tree) -> None:
        super().restart(tree)
        self._usually_open, self._revealed = self.open, False
        self.show_current()

    def show_current(self) -> None:
        node = self.tree.current
        # An edit can change the seats, and nobody but the user knows how to move for unknown cards.
        self.open = bool(node.unknown) or (self._usually_open != self._revealed)
        seat, bots, _ = (None, None, None) if node.unknown or (self._revealed and self.open) else self._asked
        present = {name: bot for name, bot in (bots or {}).items() if self._seated(name)}
        self.seat, self.driver = (
            node.state.seat_named(seat) if self._seated(seat) else None,
            Driver(node.state, present),
        )
        super().show_current()
        self._note: Text | None = None

    def _seated(self, seat: object) -> bool:
        with suppress(InvalidInput):
            return bool(self.state.seat_named(seat))
        return False

    def on_reveal(self, _: str) -> None:
        """With every hand showing, the user moves for every seat."""
        self._revealed = not self._revealed
        self.show_current()

    def _seen(self, node: TreeNode) -> Sketch:
        """The node's position, with a ? for every card that the user does not know or may not see."""
        marks = node.unknown if self.open else unknown.unseen_by(node.state, self.eyes, node.unknown)
        return unknown.masked(node.state, marks)

    def _branch(self, kind: str, *position: Any) -> None:
        with self._moving():
            self.tree.change(kind, *position)
        self.show_current()
