"""The step-by-step lesson."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

import traitlets

from ..core import inventions
from ..learn.lessons.reading import load_lesson
from ..learn.lessons.steps import CoachedGame, Step
from ..learn.teacher.writing import written_lesson
from ..text.spelling import whole
from ..ui import news
from ..ui.preferences import USUAL
from .answering import PlanWidget


class Lesson(PlanWidget):
    """A built-in lesson, such as "beasty/crocodile"; or a TOML file; or a dictionary with a file's keys.

        state = beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile"]})
        bw.Lesson({"title": "Lunch", "step": [
            {"text": "Who is hungry?", "position": state, "arrows": [("green crocodile", "blue parrot")]},
            {"kind": "predict", "text": "Green plays it.", "play": ["crocodile"], "ask": "queue"},
        ]})

    A step's kind is "tell", "watch", "move", "predict" or "choose". `animals` are invented ones that a file names.
    """

    step: Any = traitlets.Any(0)

    def __init__(
        self,
        id_or_path: str | PathLike[str] | Mapping[str, Any],
        *,
        animals: Sequence[inventions.Invention] = (),
        learner: str | None = None,
        lang: str = USUAL,
        **options: Any,
    ) -> None:
        with inventions.given(inventions.read_inventions(animals)):
            plan = written_lesson(id_or_path) if isinstance(id_or_path, Mapping) else load_lesson(id_or_path)
        super().__init__(plan, learner, lang, **options)
        if any(isinstance(step, CoachedGame) for step in self.steps):
            news.SET_UP.follow(self._follow_set_up)

    def _follow_set_up(self, game: str) -> None:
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
        self.step = self._panel.run.index
        super()._publish()

    def next(self) -> None:
        self.step = min(self.step + 1, len(self.steps) - 1)

    def back(self) -> None:
        self.step = max(self.step - 1, 0)

    def answer(self, guess: Any) -> None:
        """Answer the open question, as a click would. `Question` lists the guesses. A move answers a goal."""
        with self._changing() as panel:
            panel.answer(guess)
