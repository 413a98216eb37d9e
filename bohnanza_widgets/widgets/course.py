"""The map of the course."""

from __future__ import annotations

from typing import Any

from ..core.games import GAMES
from ..core.language import Text
from ..core.spelling import pick
from ..learn.progress import Progress
from .base import Widget
from .panels.learning.course import CoursePanel


class Course(Widget[CoursePanel]):
    """Every lesson and puzzle, with the learner's stars. `game` is the one shown first."""

    def __init__(
        self, game: str = next(iter(GAMES)), *, learner: str | None = None, lang: str = "en", **options: Any
    ) -> None:
        super().__init__(CoursePanel(pick(Text("one of the games"), game, GAMES), Progress(learner)), lang, **options)
