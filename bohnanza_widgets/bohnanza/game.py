"""Bohnanza's side of the game protocol."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from ..core.game import Bot, Game
from ..drawing.markup import stylesheet
from ..text.language import Text, Word
from ..text.spelling import pick
from .drawing import board, draft, faces, picture
from .drawing.layout import Layout
from .engine import naming, setup, trade
from .engine.beans import BEANS
from .engine.moves import NEXT, Move
from .engine.public import Public
from .strategy.advisor import Advisor
from .strategy.bots import BOTS
from .teaching.inventor import Inventor
from .teaching.tutor import Tutor

_PARTS = (
    *("deck", "discard", "fields", "field 1", "field 2", "field 3"),
    *("hand", "offers", "phases", "players", "revealed", "waiting"),
)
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
    advisor = Advisor()
    layout = Layout()
    tutor = Tutor()
    inventor = Inventor()
    move_name = staticmethod(naming.move_name)
    glance = staticmethod(board.glance)
    board = staticmethod(board.board)
    picture = staticmethod(picture.picture)
    reference = staticmethod(faces.reference)
    revise = staticmethod(draft.revise)
    carry = staticmethod(draft.carry)

    def read_mark(self, mark: str) -> str:
        return pick(Text("a bean or a part of the board"), mark, (*BEANS, *_PARTS))

    def phases(self, view: Public) -> Mapping[str, Text]:
        return _DUEL_PHASES if view._table.terms.duel else _PHASES

    def phase(self, view: Public) -> str:
        return view.phase

    def bots(self) -> Mapping[str, Bot]:
        return BOTS

    def closing(self, state: Public) -> str | None:
        return NEXT if trade.is_open(state._table) else None

    def is_offer(self, move: Move) -> bool:
        return move.verb == "offer"

    @staticmethod
    @cache
    def style() -> str:
        return stylesheet(Path(__file__).parent / "drawing")


GAME = Bohnanza()
