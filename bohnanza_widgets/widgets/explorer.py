"""The table with a tree of what-ifs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ..core.state import State
from ..core.strategy import Bot
from ..core.trees.tree import Tree
from ..ui.panels.explorer.panel import ExplorerPanel
from ..ui.preferences import USUAL
from .table import Table


class Explorer(Table):
    """A table on which you can go back to any move and play another. Every line stays in `.tree`."""

    def __init__(
        self,
        state_or_tree: State | Tree,
        seat: str | None = None,
        bots: Mapping[str, str | Bot] | None = None,
        open: bool | None = None,
        *,
        highlight: Sequence[str] = (),
        arrows: Sequence[tuple[str, str]] = (),
        lang: str = USUAL,
        **options: Any,
    ) -> None:
        start: Any = state_or_tree
        super().__init__(start, seat, bots, open, highlight=highlight, arrows=arrows, lang=lang, **options)

    def _make_panel(self, state: Any, *seating: Any) -> ExplorerPanel:
        return ExplorerPanel(state if isinstance(state, Tree) else Tree(state), *seating)

    def _show(self) -> None:
        super()._show()
        self.tree.watch(self._follow_tree)

    def _publish(self) -> None:
        self.tree.watch(self._follow_tree)
        super()._publish()

    def _follow_tree(self) -> None:
        """Show what a cell, or another explorer, did to the tree."""
        if not self._panel.moving:
            with self._changing() as panel:
                panel.show_current()

    @property
    def tree(self) -> Tree:
        return self._panel.tree
