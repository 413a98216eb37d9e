"""Tables whose finished games are kept for the learner."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ....core.strategy import Bot
from ....core.trees.tree import Tree
from ..table import TablePanel

if TYPE_CHECKING:
    from ....learn.progress.learner import Progress


class KeptTable(TablePanel):
    """The game goes to whoever is the most recent learner when it ends."""

    def __init__(self, tree: Tree, seat: str | None, bots: Mapping[str, str | Bot] | None, open: bool | None) -> None:
        super().__init__(tree, seat, bots, open)
        self.when_finished = self._keep

    def _learner(self) -> Progress:
        # A table opens sooner without the learner's files.
        from ....learn.progress.learner import Progress

        return Progress()

    def _keep(self, tree: Tree, seat: str) -> None:
        from ....learn.playing.kept_games import keep_game

        if self.driver.bots:
            keep_game(self._learner(), tree, seat)
