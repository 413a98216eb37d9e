"""A list of puzzles with no course around it, and the puzzle that is opened from it."""

from __future__ import annotations

from ....drawing.still import Still
from ....learn.lessons.reading import load_puzzle
from ....learn.progress.learner import Progress
from ....text.language import Text
from ...screen import Screen
from ..container import Container
from .ladders import LadderPage
from .lesson import LessonPanel
from .map_page import with_way_back


class PuzzlesPanel(Container):
    def __init__(self, page: LadderPage) -> None:
        super().__init__()
        self.guest = self._page = page
        #: The puzzle that was opened last, so that a look at the list loses no move.
        self._puzzle: LessonPanel | None = None

    @property
    def progress(self) -> Progress:
        return self._page.progress

    def change_learner(self, progress: Progress, afresh: bool) -> None:
        self._page.progress = progress
        if self._puzzle:
            self._puzzle.change_learner(progress, afresh)

    def on_ladder(self, ladder: str) -> None:
        page = self._page
        self.guest = self._page = (
            LadderPage.on_shelf(page.game, page.progress, ladder)
            if ladder
            else LadderPage(page.game, page.progress, page.ids, page.ladder)
        )

    def on_open(self, id: str) -> None:
        self._page.progress.refresh()
        if not self._puzzle or self._puzzle.run.key != id or self._puzzle.run.complete:
            self._puzzle = LessonPanel(load_puzzle(id), self._page.progress, self._page.onward(id))
        self.guest = self._puzzle

    def on_onward(self, _: str) -> None:
        if upcoming := self._puzzle and self._page.next_up(self._puzzle.run.key):
            self.on_open(upcoming)
        else:
            self.on_ladder("")

    def still(self, lang: str) -> Still:
        """A list is no exercise, so the puzzle that it leads to stands for it."""
        if self.guest is not self._page:
            return self.guest.still(lang)
        return LessonPanel(load_puzzle(self._page.next_up() or self._page.ids[-1]), self._page.progress).still(lang)

    def draw(self, lang: str) -> Screen:
        screen = self.guest.draw(lang)
        return screen if self.guest is self._page else with_way_back(screen, Text("Puzzles"), "ladder", "", lang)
