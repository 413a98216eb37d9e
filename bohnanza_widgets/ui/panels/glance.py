"""A state to look at, with nothing to press."""

from __future__ import annotations

from htpy import div

from ...core.game import glance_of
from ...core.games import game_of
from ...core.scene import Scene
from ...core.state import State
from ..screen import SLOT, Screen
from .panel import Panel


class GlancePanel(Panel):
    def __init__(self, state: State) -> None:
        super().__init__()
        self.shown = state

    @property
    def state(self) -> State:
        return self.shown

    def _scene(self, lang: str) -> Scene:
        return Scene.of(self.shown, None, open=False, lang=lang)

    def draw(self, lang: str) -> Screen:
        frame = div(".bw-frame")[glance_of(game_of(self.shown)).draw(self._scene(lang))]
        return Screen(str(div(".bw-stage")[SLOT]), [str(frame)])

    def picture(self, lang: str) -> str:
        return game_of(self.shown).picture(self._scene(lang))
