"""Endless practice."""

from __future__ import annotations

from typing import Any

from ..core.games import GAMES
from ..learn.practice import practising
from ..learn.progress import Progress
from ..ui.panels.learning.practice import PracticePanel
from ..ui.preferences import USUAL
from ..ui.session import Session
from .answering import AnsweredWidget


class Practice(AnsweredWidget[PracticePanel]):
    """New puzzles and predictions without end, which bring back the rules that this learner got wrong."""

    def __init__(
        self,
        game: str = next(iter(GAMES)),
        animal: str | None = None,
        rule: str | None = None,
        level: int = 1,
        seed: int | None = None,
        *,
        learner: str | None = None,
        lang: str = USUAL,
        **options: Any,
    ) -> None:
        super().__init__(
            Session(PracticePanel(practising(game, animal, rule, level, seed), Progress(learner)), lang), **options
        )

    def next(self) -> None:
        with self._changing() as panel:
            panel.on_onward()

    def answer(self, guess: Any) -> None:
        """Answer the open question, as a click would. `Question` lists the guesses. A move answers a puzzle."""
        with self._changing() as panel:
            panel.guest.answer(guess)

    def _publish(self) -> None:
        super()._publish()
        self._publish_answer(self._panel.guest.run.last)
