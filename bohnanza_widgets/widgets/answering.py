"""What the widgets that ask questions share: traits that tell Python how the learner is doing."""

from __future__ import annotations

from os import PathLike
from typing import Any

import traitlets

from ..core.state import State
from ..learn.lessons.guesses import MarkedAnswer
from ..learn.lessons.plan import LessonPlan
from ..learn.progress.learner import Progress
from ..learn.taking import Answered
from ..learn.teacher import writing
from ..text.spelling import fold
from ..ui import news
from ..ui.panels.learning.lesson import LessonPanel
from ..ui.session import Session
from .base import P, Widget
from .stateful import StateWidget


class LearnersWidget(Widget[P]):
    """Its panel has a `progress`, and can `change_learner`."""

    _still_follows = True

    def _follow_names(self, learner: str | None) -> None:
        if learner is None:
            news.LEARNER.follow(self._follow_learner)

    def _follow_learner(self, name: str) -> None:
        """A guest who takes a name keeps their answers. The next student must not be shown the last one's."""
        panel: Any
        with self._changing() as panel:
            earlier = panel.progress.learner
            afresh = bool(earlier) and fold(earlier) != fold(name)
            panel.change_learner(Progress(name), afresh)
            if afresh:
                # Observers expect an answer, so they are not told.
                self._trait_values.pop("last_answer", None)


class AnsweredWidget(StateWidget[P], LearnersWidget[P]):
    #: `None`, or a named tuple with `guess`, `right`, `feedback`, `rule` and `mistake`.
    last_answer: Any = traitlets.Any(None, read_only=True)
    _answered: Answered | None = None

    @property
    def _lesson(self) -> LessonPanel:
        raise NotImplementedError

    @property
    def _shown(self) -> State:
        return self._lesson.guest.state

    def _publish_answer(self) -> None:
        if (answered := self._lesson.run.last) is not None and answered is not self._answered:
            self._answered = answered
            guess, right, feedback, rule, mistake = answered
            self.set_trait("last_answer", MarkedAnswer(guess, right, feedback.say(self.lang), rule, mistake))


class PlanWidget(AnsweredWidget[LessonPanel]):
    #: "open", "solved", or "failed" from a wrong answer until the next try.
    status: Any = traitlets.Unicode("open", read_only=True)
    #: 0 until it is solved, and then from 1 to 3.
    stars: Any = traitlets.Int(0, read_only=True)
    _small = False

    def __init__(self, plan: LessonPlan, learner: str | None, lang: str, **options: Any) -> None:
        super().__init__(Session(LessonPanel(plan, Progress(learner), small=self._small), lang), **options)
        self._follow_names(learner)

    @property
    def _lesson(self) -> LessonPanel:
        return self._panel

    @property
    def _status(self) -> str:
        return self._panel.run.status

    def _publish(self) -> None:
        """The answer comes last, so that its observers find the others up to date."""
        super()._publish()
        self.set_trait("stars", self._panel.run.earned)
        self.set_trait("status", self._status)
        self._publish_answer()

    def save(self, path: str | PathLike[str]) -> None:
        """Write the TOML file that opens the same thing."""
        writing.save(self._panel.run.plan, path)
