"""The "What if?" button: an explorer that opens in place of another panel, and keeps its lines for next time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.state import State
from ..core.trees.tree import Tree
from .panels.panel import Detour

if TYPE_CHECKING:
    from .panels.explorer.panel import ExplorerPanel


class Detours:
    def __init__(self) -> None:
        self._explorers: dict[State, list[ExplorerPanel]] = {}

    def open(self, detour: Detour) -> ExplorerPanel:
        """The explorer has a tree of its own, so nothing done in it touches the game or the lesson.

        People who hide their hands from each other have one each, since a what-if shows the cards that it plays.
        """
        # The site starts sooner without it.
        from .panels.explorer.panel import ExplorerPanel

        made, owner = self._explorers.setdefault(detour.start, []), None if detour.seating[2] else detour.holder
        explorer = next((explorer for explorer in made if explorer.owner == owner), None)
        if explorer is None:
            tree = Tree(detour.start)
            if detour.names:
                tree.names = detour.names
            made.append(explorer := ExplorerPanel(tree, *detour.seating))
        explorer.follow(detour)
        return explorer
