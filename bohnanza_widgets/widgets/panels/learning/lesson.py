"""Takes a learner through a lesson's steps, or a puzzle's one step."""

from __future__ import annotations

import time
from typing import Any

from htpy import Node

from ....core.language import Text
from ....core.markup import icon, intent, press, wrap
from ....core.shuffle import read_seed
from ....learn.follow_up import follow_up
from ....learn.journal import Did, Entry, task_of
from ....learn.plan import Plan, Step
from ....learn.progress import Progress
from ...screen import Screen
from ..host import Host
from ..panel import heading
from .activity import Activity
from .first_game import FirstGame, SettingUp
from .guessing import Guessing
from .moving import Moving
from .prose import prose


def stars(count: int, lang: str) -> Node:
    label = Text("{count} of 3 stars", count=count).say(lang)
    return wrap(
        "span", "bw-stars", [wrap("i", "bw-won" * (star < count)) for star in range(3)], role="img", aria_label=label
    )


class LessonPanel(Host):
    sheets = ("lesson",)
    guest: Activity

    def __init__(self, plan: Plan, progress: Progress, onward: Text | None = None, index: int = 0) -> None:
        """`onward` labels a last button, which sends "onward" to whatever holds this panel."""
        super().__init__()
        self.plan, self.progress, self._onward = plan, progress, onward
        self._done: set[int] = set(range(index)) if index < len(plan.steps) else set()
        #: What the journal files the answers under.
        self.key = plan.id
        self._slips = self._hints = 0
        self.go(len(self._done))

    def go(self, index: int) -> None:
        self.index = index
        #: The mistake that is being tested by a position made for the purpose, in place of the step's own.
        self._retesting: str | None = None
        self._begin(self.plan.steps[index])
        if self.guest.done and index not in self._done:
            self._done.add(index)
            self.note("seen")
            self._record(quietly=True)

    def _begin(self, step: Step) -> None:
        if step.kind in ("set-up", "game"):
            self.guest = (SettingUp if step.kind == "set-up" else FirstGame)(step, self, self.progress)
        else:
            self.guest = (Moving if step.challenge else Guessing if step.quiz else Activity)(step, self)

    @property
    def complete(self) -> bool:
        return len(self._done) == len(self.plan.steps)

    @property
    def stars(self) -> int:
        """A puzzle loses a star for each slip or hint. A lesson is more forgiving."""
        faults = self._slips + self._hints
        return max(1, 3 - (faults if len(self.plan.steps) == 1 else (faults + 1) // 2))

    def _record(self, quietly: bool = False) -> None:
        if self.plan.id and self.complete:
            self.progress.finish(self.plan.id, self.stars)
        elif self.plan.id and not quietly:
            self.progress.reach(self.plan.id, min(set(range(len(self.plan.steps))) - self._done))

    def note(self, did: Did, **answer: Any) -> None:
        item, teaches = None if self._retesting else self.key, self._retesting or self.plan.teaches
        task = task_of(self.guest.step)
        self.progress.log(
            Entry(time=round(time.time(), 1), item=item, step=self.index, teaches=teaches, task=task, did=did, **answer)
        )

    def succeeded(self) -> None:
        if not (self.guest.step.challenge or self.guest.step.quiz):
            self.note("seen")
        if (tested := self._retesting or self.plan.teaches) and (self._retesting or not self._slips + self._hints):
            self.progress.mark(self.state.game, tested, right=True)
        self._done.add(self.index)
        self._record()

    def slipped(self, mistake: str | None) -> None:
        self._slips += 1
        if trouble := mistake or self._retesting or self.plan.teaches:
            self.progress.mark(self.state.game, trouble, right=False)

    def on_hint(self, _: str = "") -> None:
        self._hints += isinstance(self.guest, Moving) and not self.guest.done
        self.guest.handle("hint", "", "")

    def on_step(self, index: str) -> None:
        self.go(int(index))

    def on_similar(self, subject: str) -> None:
        guest = self.guest
        assert isinstance(guest, Guessing)
        if plan := follow_up(guest.quiz, subject, read_seed(None)):
            self._begin(plan.steps[0])
            self._retesting = plan.teaches
        else:
            self.go(self.index)

    def _next(self, lang: str) -> Node:
        total, done = len(self.plan.steps), self.guest.done
        more = self.index < total - 1
        if (label := Text("Next") if more else self._onward) is None:
            return None
        verb, argument = ("step", str(self.index + 1)) if more else ("onward", "")
        return press((label if done else Text("Skip")).say(lang), verb, argument, "bw-primary" * done, data_focus=done)

    def _buttons(self, lang: str) -> Node:
        total = len(self.plan.steps)
        return wrap(
            "div",
            "bw-foot",
            total > 1 and press(Text("Back").say(lang), "step", max(self.index - 1, 0), enabled=self.index > 0),
            press(Text("Retry").say(lang), "step", self.index),
            press(Text("What if?").say(lang), "whatif"),
            wrap("span", "bw-gap"),
            self.guest.buttons(lang),
            wrap("span", "", self._next(lang)),
        )

    def _dots(self, lang: str) -> Node:
        total = len(self.plan.steps)
        dots = [
            wrap(
                "button",
                "bw-done" * (index in self._done),
                str(index + 1),
                aria_current=index == self.index and "step",
                aria_label=Text("Step {number} of {total}", number=index + 1, total=total).say(lang),
                tabindex=-1,
                **intent("step", index),
            )
            for index in range(total)
        ]
        return total > 1 and wrap("div", "bw-dots", dots)

    def draw(self, lang: str) -> Screen:
        said = Text("Lesson complete!") if len(self.plan.steps) > 1 else None
        earned = self.complete and self.guest.step.kind != "set-up"
        complete = earned and wrap(
            "b", "bw-after bw-complete", [icon("crown"), said.say(lang)] if said else None, stars(self.stars, lang)
        )
        text = prose(self.guest.step.text.say(lang))
        above = wrap(
            "div",
            "bw-lesson",
            heading(lang, self.plan.title, [complete, self._dots(lang)]),
            wrap(
                "div",
                "bw-teacher",
                bool(text) and wrap("div", "", text),
                wrap("div", "", self.guest.feedback(lang)),
                aria_live="polite",
            ),
            self._buttons(lang),
        )
        screen = self.guest.draw(lang)
        notice = self.progress.notice is not None and wrap("small", "", self.progress.notice.say(lang))
        nudge = self.guest.nudge(lang)
        below = bool(nudge) and wrap("div", "bw-after bw-nudge", nudge, self.guest.done and self._next(lang))
        return screen._replace(shell=above + screen.shell + (notice or "") + (below or ""))
