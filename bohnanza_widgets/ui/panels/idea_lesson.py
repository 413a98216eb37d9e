"""An idea's lesson, opened from the coach's words. The game waits beneath it."""

from __future__ import annotations

from ...core.games import game_named
from ...learn.lessons.reading import load_lesson
from ...learn.progress.learner import Progress
from ...text.language import Text
from ..screen import Screen
from .container import Container
from .learning.lesson import LessonPanel
from .learning.map_page import with_way_back
from .panel import Panel, main_button


def _learner_at(panel: Panel) -> Progress:
    """Whose page this is. A table by itself is the most recent learner's."""
    if isinstance(progress := getattr(panel, "progress", None), Progress):
        return progress
    return _learner_at(panel.guest) if isinstance(panel, Container) else Progress()


class IdeaLesson(Container):
    guest: LessonPanel

    def __init__(self, id: str, page: Panel) -> None:
        super().__init__()
        [idea] = [idea for idea in game_named(id.partition("/")[0]).ideas() if idea.id == id]
        plan = load_lesson(idea.lesson)
        #: The steps that teach this idea. The lesson may have others' too.
        self._steps = [index for index, step in enumerate(plan.steps) if step.idea == id]
        self.guest = LessonPanel(plan, _learner_at(page), index=self._steps[0])

    def draw(self, lang: str) -> Screen:
        lesson, way_back = self.guest, Text("Back to the game")
        screen = lesson.draw(lang)
        if lesson.guest.done and (lesson.run.index == self._steps[-1] or lesson.run.upcoming is None):
            screen = screen._replace(main=main_button(way_back, lang, "return"))
        return with_way_back(screen, way_back, "return", "", lang)
