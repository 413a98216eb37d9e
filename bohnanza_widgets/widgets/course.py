"""The map of the course."""

from __future__ import annotations

from os import PathLike
from typing import Any

from ..core.games import GAMES
from ..learn.assignment import load_assignment
from ..learn.progress import Progress
from ..text.language import Text
from ..text.spelling import pick
from ..ui.panels.learning.course import CoursePanel
from ..ui.preferences import USUAL
from .base import Widget


class Course(Widget[CoursePanel]):
    """Every lesson and puzzle, or those of an assignment, with the learner's stars. `game` is shown first."""

    def __init__(
        self,
        game: str = next(iter(GAMES)),
        *,
        assignment: str | PathLike[str] | None = None,
        learner: str | None = None,
        lang: str = USUAL,
        **options: Any,
    ) -> None:
        assigned = None if assignment is None else load_assignment(assignment)
        panel = CoursePanel(pick(Text("one of the games"), game, GAMES), Progress(learner), assigned)
        super().__init__(panel, lang, **options)
