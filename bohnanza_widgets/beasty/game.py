"""Beasty Bar's side of the game protocol."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from ..core.game import Game
from ..core.state import Public
from ..drawing.markup import stylesheet
from ..text.language import Text, Word
from ..text.spelling import pick
from .drawing import board, faces, picture
from .drawing.layout import Layout
from .engine import setup
from .engine.cards import SEAT_NAMES
from .engine.moves import Move
from .engine.notation import read_card
from .strategy.advisor import Advisor
from .teaching.inventor import Inventor
from .teaching.tutor import Tutor

_PHASES = {
    "play": Word("phase", "Play"),
    "action": Word("phase", "Action"),
    "recurring": Word("phase", "Recurring"),
    "gate": Word("phase", "Gate"),
    "draw": Word("phase", "Draw"),
}
_PARTS = ("bar", "exit", "gate", "hand", "out", "phases", "queue", "scores")


class BeastyBar(Game):
    title = Text("Beasty Bar")
    reference_title = Text("Animals")
    reference = staticmethod(faces.reference)
    glance_widget = "QueueView"
    correction = Text(
        "An earlier release let a giraffe move in a way that the rules do not allow. "
        "The result of that turn is kept as it was saved."
    )
    advisor = Advisor()
    layout = Layout()
    tutor = Tutor()
    inventor = Inventor()
    new_game = staticmethod(setup.new_game)
    position = staticmethod(setup.position)
    glance = staticmethod(board.glance)
    board = staticmethod(board.board)
    picture = staticmethod(picture.picture)

    def phases(self, view: Public) -> Mapping[str, Text]:
        return _PHASES

    def read_mark(self, mark: str) -> str:
        return read_card(mark) if " " in mark else pick(Text("a card or a part of the board"), mark, _PARTS)

    def seat_name(self, seat: str) -> Text:
        return SEAT_NAMES[seat]

    def seat_colour(self, view: Public, seat: str) -> int:
        return faces.colour_number(seat)

    def move_name(self, move: Move, seen: bool, view: Public) -> Text:
        return move.text if seen or not move.aside else Word("move", "set a card aside")

    @staticmethod
    @cache
    def style() -> str:
        return stylesheet(Path(__file__).parent / "drawing")


GAME = BeastyBar()
