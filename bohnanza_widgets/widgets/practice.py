"""Endless practice."""

from __future__ import annotations

from typing import Any

from ..core.games import GAMES
from ..learn.progress.learner import Progress
from ..learn.puzzles.practice import practising
from ..ui.panels.learning.lesson import LessonPanel
from ..ui.panels.learning.practice import PracticePanel
from ..ui.preferences import USUAL
from ..ui.session import Session
from .answering import AnsweredWidget


class _UnaskedLevel(int):
    """A level that was not asked for."""


class _UnaskedGame(str):
    """A game that was not asked for."""


_ANY_LEVEL: int = _UnaskedLevel(1)
_ANY_GAME: str = _UnaskedGame(next(iter(GAMES)))


class Practice(AnsweredWidget[PracticePanel]):
    """New puzzles and predictions without end, which bring back the rules that this learner got wrong.

    With no `level` and no `seed`, the puzzles follow the learner's rating.
    With an `idea`, such as "beasty/free-the-eater", every puzzle is solved by that idea.
    """

    def __init__(
        self,
        game: str = _ANY_GAME,
        animal: str | None = None,
        rule: str | None = None,
        level: int = _ANY_LEVEL,
        seed: int | None = None,
        *,
        idea: str | None = None,
        learner: str | None = None,
        lang: str = USUAL,
        **options: Any,
    ) -> None:
        if game is _ANY_GAME:
            game = next((name for name in GAMES if str(idea).startswith(f"{name}/")), str(game))
        settings = practising(game, animal, rule, level, seed, idea)
        if level is _ANY_LEVEL and seed is None:
            settings.level = None
        super().__init__(Session(PracticePanel(settings, Progress(learner)), lang), **options)
        self._follow_names(learner)

    @property
    def _lesson(self) -> LessonPanel:
        return self._panel.guest

    def next(self) -> None:
        with self._changing() as panel:
            panel.on_onward()

    def answer(self, guess: Any) -> None:
        """Answer the open question, as a click would. `Question` lists the guesses. A move answers a puzzle."""
        with self._changing() as panel:
            panel.guest.answer(guess)

    def _publish(self) -> None:
        super()._publish()
        self._publish_answer()
