"""The "What if?" button: an explorer that opens in place of another panel, and keeps its lines for next time."""

from __future__ import annotations

from ..core.state import State
from ..core.tree import Tree
from .panels.explorer.panel import ExplorerPanel
from .panels.panel import Detour


class Detours:
    def __init__(self) -> None:
        self._explorers: dict[State, ExplorerPanel] = {}

    def open(self, detour: Detour) -> ExplorerPanel:
        """The explorer has a tree of its own, so nothing done in it touches the game or the lesson."""
        if detour.start not in self._explorers:
            self._explorers[detour.start] = ExplorerPanel(Tree(detour.start), *detour.seating)
        explorer = self._explorers[detour.start]
        if explorer.tree.root.state != detour.start:
            explorer = self._explorers[detour.start] = ExplorerPanel(Tree(detour.start), *detour.seating)
        explorer.way_back = detour.way_back
        explorer.follow(detour)
        return explorer
