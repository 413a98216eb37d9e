"""The map of the course."""

from __future__ import annotations

from os import PathLike
from typing import Any

from ..core.games import GAMES
from ..core.language import Text
from ..core.spelling import pick
from ..learn.assignment import load_assignment
from ..learn.progress import Progress
from .base import Widget
from .panels.learning.course import CoursePanel
from .preferences import USUAL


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
