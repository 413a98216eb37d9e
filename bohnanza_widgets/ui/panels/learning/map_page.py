"""What the course's pages without a board share."""

from __future__ import annotations

from ....core.games import game_named
from ....core.scene import Scene
from ....core.state import State
from ....learn.progress.learner import Progress
from ..panel import Panel


class MapPage(Panel):
    sheets = ("lesson", "course")

    def __init__(self, game: str, progress: Progress) -> None:
        super().__init__()
        self.game, self.progress = game, progress
        self._sample = game_named(game).new_game(seed=1)
        progress.refresh()

    @property
    def state(self) -> State:
        return self._sample

    def picture(self, lang: str) -> str:
        return game_named(self.game).picture(Scene.of(self._sample, self._sample.seats[0], open=False, lang=lang))
