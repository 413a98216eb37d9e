"""A state to look at, with nothing to press."""

from __future__ import annotations

from ...core.game import glance_of
from ...core.games import game_of
from ...core.scene import Scene
from ...core.state import State
from ...drawing.markup import wrap
from ..screen import SLOT, Screen
from .panel import BoardPanel
from .pointers import pointers


class GlancePanel(BoardPanel):
    def __init__(self, state: State) -> None:
        super().__init__()
        self.shown = state

    @property
    def state(self) -> State:
        return self.shown

    @property
    def _is_enough(self) -> bool:
        """If something outside the glance is pointed at, such as a card in a hand, the whole board is shown."""
        pointed = {*self.marks, *(end for arrow in self.arrows for end in arrow)}
        return all(game_of(self.shown).pointing.in_glance(mark, self.shown) for mark in pointed)

    def _scene(self, lang: str) -> Scene:
        open = not (self._is_enough or self.shown.dealt)
        viewer = self.shown.to_move if open else None
        return Scene.of(self.shown, viewer, open, lang=lang, marks=self.marks, arrows=self.arrows)

    def draw(self, lang: str) -> Screen:
        game, scene = game_of(self.shown), self._scene(lang)
        board = glance_of(game).draw(scene) if self._is_enough else game.board(scene)
        return Screen(
            wrap("div", "bw-stage" + " bw-tall" * (not self._is_enough), SLOT),
            [wrap("div", "bw-frame", board, pointers(scene))],
        )

    def picture(self, lang: str) -> str:
        return game_of(self.shown).picture(self._scene(lang))
