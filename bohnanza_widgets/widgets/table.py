"""The playable table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ..core.state import State
from ..core.strategy import Bot
from ..core.trees.tree import Tree
from ..ui.panels.match_table import MatchTable
from ..ui.panels.table import TablePanel
from ..ui.preferences import USUAL
from ..ui.session import Session
from .stateful import PointableWidget


def _keep(tree: Tree, seat: str) -> None:
    """The game goes to whoever is the most recent learner when it ends."""
    # A table opens sooner without the learner's files.
    from ..learn.playing.kept_games import keep_game
    from ..learn.progress.learner import Progress

    keep_game(Progress(), tree, seat)


class Table(PointableWidget[TablePanel]):
    """A game to play by clicking, or from Python.

    `seat` fixes whose eyes the screen has, `open` shows every hand, and `bots` seats bots: `{"blue": "random"}`.
    `highlight` and `arrows` point at cards and parts of the board, and can be set later.

        table = bw.Table(beasty.new_game(2), bots={"blue": "easy"})
        table.arrows = [("hand", "queue")]
    """

    def __init__(
        self,
        state: State,
        seat: str | None = None,
        bots: Mapping[str, str | Bot] | None = None,
        open: bool | None = None,
        *,
        highlight: Sequence[str] = (),
        arrows: Sequence[tuple[str, str]] = (),
        lang: str = USUAL,
        **options: Any,
    ) -> None:
        super().__init__(Session(self._make_panel(state, seat, bots, open), lang), highlight, arrows, **options)

    def _make_panel(self, state: Any, *seating: Any) -> TablePanel:
        panel = MatchTable(Tree(state), *seating, when_finished=_keep)
        panel.let_bots_move()
        return panel

    def _assign(self, state: State) -> None:
        self._panel.restart(Tree(state))

    def play(self, move: str, seat: str | None = None) -> None:
        """Make a move. The bots have answered it by the time this returns."""
        with self._changing() as panel:
            panel.play(move, seat)
            panel.let_bots_move()

    def undo(self) -> None:
        """Take back the last move by a person, with the bots' answers to it."""
        with self._changing() as panel:
            panel.on_undo()

    def redo(self) -> None:
        with self._changing() as panel:
            panel.on_redo()
