"""A move that is put together by several presses on the board."""

from __future__ import annotations

from ...core.game import Draft, Game
from .panel import BoardPanel


class Drafting(BoardPanel):
    game: Game
    draft: Draft = ()

    def on_draft(self, token: str) -> None:
        self.draft = self.game.revise(self.draft, token)

    def on_cancel(self, _: str) -> None:
        self.draft = ()
