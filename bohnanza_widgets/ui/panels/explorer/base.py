"""What all the parts of an explorer share: who sits where, and what they see."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from ....analysis.driver import Driver
from ....analysis.sight import Sight
from ....core.scene import Scene
from ....core.strategy import Bot
from ....core.trees.tree import Tree
from ....text.errors import InvalidInput
from ....text.language import Text
from ...marks import shown_arrows
from ..table import TablePanel


class Seating(NamedTuple):
    seat: str | None = None
    bots: Mapping[str, str | Bot] | None = None
    open: bool = True
    #: The one seat whose cards the user holds, unless several people share the screen.
    own: str | None = None
    #: Whether the tree was copied from a game whose hidden cards a what-if must not turn up.
    guarded: bool = False
    #: Whether several people take turns at the screen.
    shared: bool = False


class Exploring(TablePanel):
    branches_elsewhere = False

    def __init__(self, tree: Tree, seat: str | None, bots: Mapping[str, str | Bot] | None, open: bool | None) -> None:
        self.tab, self._revealed, self._lang = "", False, "en"
        super().__init__(tree, seat, bots, open)

    def restart(self, tree: Tree) -> None:
        super().restart(tree)
        #: The seating that this explorer was given. An opened study has another, in which all is open.
        self._given = Seating(self.seat, self.driver.bots, self.open, self.own_seat, shared=self._shared)
        self._show(tree, self._given)

    def _show(self, tree: Tree, seating: Seating) -> None:
        """Turn to another tree, which may be of another game."""
        self._begin(tree)
        self._seating, self._revealed = seating, False
        self.show_current()

    @property
    def _seats(self) -> Seating:
        """The seating that is in force."""
        return self._seating

    @property
    def sight(self) -> Sight:
        # At an open board anyone takes any seat, with no curtain. That shows nothing of the other nodes.
        return Sight(self._seats.own or (None if self.open else self.holder), self._seats.open != self._revealed)

    @property
    def common_sight(self) -> Sight:
        """What is seen by everyone who can open this tree. An edited position begins from it."""
        return self.sight._replace(seat=self._seats.own)

    def show_current(self) -> None:
        node, was_open = self.tree.current, self.open
        self.open = self.sight.sees_all(node)
        if was_open and not self.open:
            self.holder = None
        # An edit can change the seats, and nobody but the user knows how to move for unknown cards.
        seat, bots, *_ = Seating() if node.unknown or (self._revealed and self.open) else self._seats
        present = {name: bot for name, bot in (bots or {}).items() if self._seated(name)}
        self.seat, self.driver = (
            node.state.seat_named(seat) if self._seated(seat) else None,
            Driver(node.state, present),
        )
        super().show_current()
        self._note: Text | None = None

    def plain_scene(self, lang: str) -> Scene:
        """The board with the node's arrows, and with nothing that a tool lays over it."""
        scene, node = super().scene(lang), self.tree.current
        if not node.arrows:
            return scene
        return replace(scene, arrows=(*scene.arrows, *shown_arrows(node, scene, self.sight.sees_all(node))))

    def scene(self, lang: str) -> Scene:
        return self.plain_scene(lang)

    def _seated(self, seat: object) -> bool:
        with suppress(InvalidInput):
            return bool(self.state.seat_named(seat))
        return False

    def on_reveal(self, _: str) -> None:
        """With every hand showing, the user moves for every seat."""
        self._revealed = not self._revealed
        self.show_current()

    def _branch(self, kind: str, *position: Any) -> None:
        with self._moving():
            self.tree.change(kind, *position)
        self.show_current()
