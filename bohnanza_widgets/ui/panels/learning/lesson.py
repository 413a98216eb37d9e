"""Takes a learner through a lesson's steps, or a puzzle's one step."""

from __future__ import annotations

import time
from typing import Any

from htpy import Node

from ....core.games import game_of
from ....core.shuffle import read_seed
from ....drawing.markup import icon, intent, press, wrap
from ....learn.follow_up import follow_up
from ....learn.journal import Did, Entry, task_of
from ....learn.plan import LessonPlan, Step
from ....learn.progress import Progress
from ....text.language import Plural, Text, Verbatim, all_of
from ...screen import Screen
from ..container import Container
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


class LessonPanel(Container):
    sheets = ("lesson",)
    guest: Activity

    def __init__(self, plan: LessonPlan, progress: Progress, onward: Text | None = None, index: int = 0) -> None:
        """`onward` labels a last button, which sends "onward" to whatever holds this panel."""
        super().__init__()
        self.plan, self.progress, self._onward = plan, progress, onward
        self._done = progress.steps_done(plan.id, len(plan.steps)) if plan.id else set()
        #: What the journal files the answers under.
        self.key = plan.id
        self._slips = self._hints = 0
        self.go(index, quietly=True)

    def go(self, index: int, quietly: bool = False) -> None:
        """Merely showing a lesson, `quietly`, does not count as beginning it."""
        self.index, self._was_done = index, index in self._done
        #: The step that was asked for, while the learner is asked whether to give up a game for it.
        self._leaving_for: int | None = None
        #: The mistake that is being tested by a position made for the purpose, in place of the step's own.
        self._retesting: str | None = None
        self._begin(self.plan.steps[index])
        if self.guest.done and index not in self._done:
            self._done.add(index)
            self.note("seen")
            self._record(quietly)

    def resume(self) -> None:
        """Go back to a step that was passed over, unless something is under way on this one."""
        self._leaving_for = None
        if self.left and self.left[0] < self.index and self.index in self._done and not self.guest.at_stake:
            self.go(self.left[0])

    def _begin(self, step: Step) -> None:
        if step.kind in ("set-up", "game"):
            self.guest = (SettingUp if step.kind == "set-up" else FirstGame)(step, self, self.progress)
        else:
            self.guest = (Moving if step.challenge else Guessing if step.quiz else Activity)(step, self)

    @property
    def left(self) -> list[int]:
        return [index for index in range(len(self.plan.steps)) if index not in self._done]

    @property
    def complete(self) -> bool:
        return not self.left

    @property
    def stars(self) -> int:
        """A puzzle loses a star for each slip or hint. A lesson is more forgiving."""
        faults = self._slips + self._hints
        return max(1, 3 - (faults if len(self.plan.steps) == 1 else (faults + 1) // 2))

    def _record(self, quietly: bool = False) -> None:
        if self.plan.id and self.complete:
            self.progress.finish(self.plan.id, self.stars)
        elif self.plan.id and not quietly:
            self.progress.reach(self.plan.id, self.left[0], self._done)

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
        trouble = mistake or self._retesting or self.plan.teaches
        if trouble and (trouble in (tutor := game_of(self.state).tutor).rule_names or trouble in tutor.mistakes):
            self.progress.mark(self.state.game, trouble, right=False)

    def on_hint(self, _: str = "") -> None:
        self._hints += isinstance(self.guest, Moving) and not self.guest.done
        self.guest.handle("hint", "", "")

    def on_step(self, index: str) -> None:
        if self.guest.at_stake:
            self._leaving_for = int(index)
        else:
            self.go(int(index))

    def on_give_up(self, index: str) -> None:
        self.go(int(index))

    def on_similar(self, subject: str) -> None:
        guest = self.guest
        assert isinstance(guest, Guessing)
        if plan := follow_up(guest.quiz, subject, read_seed(None)):
            self._begin(plan.steps[0])
            self._retesting = plan.teaches
        else:
            self.go(self.index)

    def on_keep_playing(self, _: str) -> None:
        self._leaving_for = None

    def handle(self, verb: str, argument: str, value: str) -> None:
        """To play on is an answer too. A bot's move is not."""
        if verb != "tick":
            self._leaving_for = None
        super().handle(verb, argument, value)

    @property
    def _upcoming(self) -> int | None:
        """The step that the way on leads to. After new work, and from the last step, it is one that is left."""
        others = [index for index in self.left if index != self.index]
        if self.index + 1 < len(self.plan.steps) and (self._was_done or self.index not in self._done):
            return self.index + 1
        return next((index for index in others if index > self.index), others[0] if others else None)

    def _next(self, lang: str) -> Node:
        upcoming, done = self._upcoming, self.guest.done
        if upcoming is None:
            if self._onward is None:
                return None
            label, verb = self._onward if done else Text("Skip"), "onward"
        elif upcoming == self.index + 1:
            label, verb = Text("Next") if done else Text("Skip"), "step"
        else:
            label, verb = Text("Go to step {number}", number=upcoming + 1), "step"
        return press(label.say(lang), verb, "" if upcoming is None else upcoming, "bw-primary" * done, data_focus=done)

    def _what_is_left(self, lang: str) -> Node:
        """Said once the end is reached, with steps behind that were skipped or answered wrongly."""
        if not self.guest.done or (upcoming := self._upcoming) is None or upcoming == self.index + 1:
            return None
        numbers = all_of(Verbatim(str(index + 1)) for index in self.left)
        words = Plural(
            "To finish the lesson, do step {steps}.",
            "To finish the lesson, do steps {steps}.",
            len(self.left),
            steps=numbers,
        )
        return wrap("b", "bw-after bw-left", words.say(lang))

    def _buttons(self, lang: str) -> Node:
        if self._leaving_for is not None:
            return wrap(
                "div",
                "bw-query",
                wrap("b", "", Text("This game is not over. If you leave it, it is lost.").say(lang), role="alert"),
                press(Text("Keep playing").say(lang), "keep_playing", kind="bw-primary", data_focus=True),
                press(Text("Give up this game").say(lang), "give_up", self._leaving_for),
            )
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
            heading(lang, self.plan.title, [complete, self._what_is_left(lang), self._dots(lang)]),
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
