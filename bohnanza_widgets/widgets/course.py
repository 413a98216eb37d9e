"""The map of the course."""

from __future__ import annotations

from os import PathLike
from typing import Any

from ..core.games import GAMES, game_named
from ..learn.lessons import library
from ..learn.progress.learner import Progress
from ..learn.teacher.assignment import load_assignment
from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import pick, truth
from ..ui.panels.learning.course import CoursePanel
from ..ui.preferences import USUAL, Default
from ..ui.session import Session
from .base import Widget

_FIRST_GAME: str = Default(next(iter(GAMES)))


class Course(Widget[CoursePanel]):
    """Every lesson and puzzle, or those of an assignment, with the learner's stars.

    `game` is shown first. Without it, the map opens on the game that the learner worked on last.
    With `welcome`, a live board to try comes before the map.
    """

    def __init__(
        self,
        game: str = _FIRST_GAME,
        *,
        assignment: str | PathLike[str] | None = None,
        learner: str | None = None,
        welcome: bool = False,
        lang: str = USUAL,
        **options: Any,
    ) -> None:
        if isinstance(game, PathLike) or (isinstance(game, str) and game.lower().endswith(".toml")):
            raise InvalidInput(Text('To open an assignment, write Course(assignment="{file}").', file=str(game)[:200]))
        assigned = None if assignment is None else load_assignment(assignment)
        progress = Progress(learner)
        shown = (game is _FIRST_GAME and progress.last_game) or pick(Text("one of the games"), game, GAMES)
        if not (assigned or library.taught(shown)):
            raise InvalidInput(
                Text("{game} has no course. Open a lesson file with Lesson.", game=game_named(shown).title)
            )
        panel = CoursePanel(shown, progress, assigned)
        if truth("welcome", welcome) and not assigned:
            panel.on_welcome(shown)
        super().__init__(Session(panel, lang), **options)
