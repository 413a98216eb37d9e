"""The step-by-step lesson."""

from __future__ import annotations

from os import PathLike
from typing import Any

import traitlets

from ..learn.progress import Progress
from ..learn.reading import load_lesson
from ..learn.steps import CoachedGame, Step
from ..text.spelling import whole
from ..ui import set_ups
from ..ui.panels.learning.lesson import LessonPanel
from ..ui.preferences import USUAL
from ..ui.session import Session
from .stateful import StateWidget


class Lesson(StateWidget[LessonPanel]):
    """A built-in lesson, such as "beasty/crocodile", or one from a TOML file."""

    step: Any = traitlets.Any(0)

    def __init__(
        self, id_or_path: str | PathLike[str], *, learner: str | None = None, lang: str = USUAL, **options: Any
    ) -> None:
        super().__init__(Session(LessonPanel(load_lesson(id_or_path), Progress(learner)), lang), **options)
        if any(isinstance(step, CoachedGame) for step in self.steps):
            set_ups.follow(self._follow_set_up)

    def _follow_set_up(self) -> None:
        if self.comm:
            with self._session.lock:
                self._panel.progress.refresh()
                self._refresh()

    @property
    def steps(self) -> tuple[Step, ...]:
        return self._panel.run.plan.steps

    @traitlets.validate("step")
    def _check_step(self, proposal: Any) -> int:
        return whole("step", proposal.value, 0, len(self.steps) - 1)

    @traitlets.observe("step")
    def _change_step(self, change: Any) -> None:
        if change.new != self._panel.run.index:
            with self._changing() as panel:
                panel.go(change.new)

    def _publish(self) -> None:
        super()._publish()
        self.step = self._panel.run.index

    def next(self) -> None:
        self.step = min(self.step + 1, len(self.steps) - 1)

    def back(self) -> None:
        self.step = max(self.step - 1, 0)
