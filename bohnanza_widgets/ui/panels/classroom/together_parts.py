"""What the panels for questions and for tables share."""

from __future__ import annotations

from collections.abc import Mapping

from ....core.games import GAMES, game_named, game_of
from ....core.scene import Scene
from ....core.state import State
from ....learn.lessons.library import taught
from ....text.language import Text
from ...assets import styles
from ..panel import Panel


def game_titles() -> Mapping[str, Text]:
    """Polls and tables draw on a game's course."""
    return {name: game_named(name).title for name in taught()}


class Boardless(Panel):
    """A panel with no position of its own."""

    @property
    def state(self) -> State:
        return game_named(next(iter(GAMES))).new_game(seed=0)

    def style(self) -> str:
        return styles(*self.sheets)

    def picture(self, lang: str) -> str:
        return game_of(self.state).picture(Scene.of(self.state, None, open=False, lang=lang))
