"""Bohnanza's side of the game protocol."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from ..core.game import Bot, Game
from ..core.language import Text, Word
from ..core.markup import stylesheet
from . import setup, trade
from .moves import NEXT, Move
from .public import Public

_PHASES = {
    "plant": Word("phase", "Plant"),
    "trade": Word("phase", "Trade"),
    "plant-received": Word("phase", "Plant received"),
    "draw": Word("phase", "Draw"),
}
_DUEL_PHASES = {
    "plant-received": Word("phase", "Leftovers"),
    "plant": Word("phase", "Plant"),
    "trade": Word("phase", "Reveal"),
    "draw": Word("phase", "Draw"),
}


class Bohnanza(Game):
    title = Text("Bohnanza")
    reference_title = Text("Beans")
    glance_widget = "FieldView"
    out_of_turn = True
    new_game = staticmethod(setup.new_game)
    position = staticmethod(setup.position)
    board = glance = picture = reference = None

    def phases(self, view: Public) -> Mapping[str, Text]:
        return _DUEL_PHASES if view._table.terms.duel else _PHASES

    def phase(self, view: Public) -> str:
        return view.phase

    def bots(self) -> Mapping[str, Bot]:
        from .bots import BOTS

        return BOTS

    def closing(self, state: Public) -> str | None:
        return NEXT if trade.is_open(state._table) else None

    def is_offer(self, move: Move) -> bool:
        return move.verb == "offer"

    @staticmethod
    @cache
    def style() -> str:
        return stylesheet(Path(__file__).parent)


GAME = Bohnanza()
