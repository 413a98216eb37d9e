"""Takes a learner through a lesson's steps, or a puzzle's one step."""

from __future__ import annotations

from collections.abc import Callable
from typing import cast

from htpy import Node

from ....drawing.markup import icon, intent, press, wrap
from ....learn.guesses import read_guess
from ....learn.plan import LessonPlan
from ....learn.progress import Progress
from ....learn.steps import Choose, CoachedGame, Predict, SetUp, Step, Tell, Watch, YourMove
from ....learn.taking import LessonRun
from ....text.errors import InvalidInput
from ....text.language import Plural, Text, Verbatim, all_of
from ...screen import Screen
from ..container import Container
from ..panel import heading
from .activity import Activity, Watching
from .first_game import FirstGame, SettingUp
from .guessing import Guessing
from .moving import Moving
from .prose import prose

#: What a learner does on each kind of step.
_ACTIVITIES: dict[type[Step], Callable[[LessonRun], Activity]] = {
    Tell: Activity,
    Watch: Watching,
    YourMove: Moving,
    Choose: Guessing,
    Predict: Guessing,
    SetUp: SettingUp,
    CoachedGame: FirstGame,
}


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
        self.run, self._onward = LessonRun(plan, progress, index), onward
        self._begin()

    @property
    def progress(self) -> Progress:
        return self.run.progress

    def go(self, index: int) -> None:
        self.run.go(index)
        self._begin()

    def _begin(self) -> None:
        #: The step that was asked for, while the learner is asked whether to give up a game for it.
        self._leaving_for: int | None = None
        self.guest = _ACTIVITIES[type(self.run.step)](self.run)

    def resume(self) -> None:
        """Go back to a step that was passed over, unless something is under way on this one."""
        self._leaving_for, run = None, self.run
        if run.left and run.left[0] < run.index and run.index in run.done and not self.guest.at_stake:
            self.go(run.left[0])

    def answer(self, guess: object) -> None:
        """As clicks would. A question that has been answered is asked again first."""
        if self.run.step.quiz:
            rows = read_guess(self.run.step.quiz, guess)
            self._begin()
            assert isinstance(self.guest, Guessing)
            self.guest.rows = list(map(list, rows))
            self.guest.on_check("")
        elif isinstance(self.guest, Moving):
            self.guest.on_play(cast(str, guess))
        else:
            raise InvalidInput(Text("This step asks no question."))

    def on_step(self, index: str) -> None:
        if self.guest.at_stake:
            self._leaving_for = int(index)
        else:
            self.go(int(index))

    def on_give_up(self, index: str) -> None:
        self.go(int(index))

    def on_keep_playing(self, _: str) -> None:
        self._leaving_for = None

    def handle(self, verb: str, argument: str, value: str) -> None:
        """To play on is an answer too. A bot's move is not."""
        if verb != "tick":
            self._leaving_for = None
        super().handle(verb, argument, value)

    def on_similar(self, subject: str) -> None:
        self.run.try_one_like_it(subject)
        self._begin()

    def _next(self, lang: str) -> Node:
        upcoming, done = self.run.upcoming, self.guest.done
        if upcoming is None:
            if self._onward is None:
                return None
            label, verb = self._onward if done else Text("Skip"), "onward"
        elif upcoming == self.run.index + 1:
            label, verb = Text("Next") if done else Text("Skip"), "step"
        else:
            label, verb = Text("Go to step {number}", number=upcoming + 1), "step"
        return press(label.say(lang), verb, "" if upcoming is None else upcoming, "bw-primary" * done, data_focus=done)

    def _what_is_left(self, lang: str) -> Node:
        """Said once the end is reached, with steps behind that were skipped or answered wrongly."""
        if not self.guest.done or (upcoming := self.run.upcoming) is None or upcoming == self.run.index + 1:
            return None
        numbers = all_of(Verbatim(str(index + 1)) for index in self.run.left)
        words = Plural(
            "To finish the lesson, do step {steps}.",
            "To finish the lesson, do steps {steps}.",
            len(self.run.left),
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
        total = len(self.run.plan.steps)
        return wrap(
            "div",
            "bw-foot",
            total > 1 and press(Text("Back").say(lang), "step", max(self.run.index - 1, 0), enabled=self.run.index > 0),
            press(Text("Retry").say(lang), "step", self.run.index),
            press(Text("What if?").say(lang), "whatif"),
            wrap("span", "bw-gap"),
            self.guest.buttons(lang),
            wrap("span", "", self._next(lang)),
        )

    def _dots(self, lang: str) -> Node:
        total = len(self.run.plan.steps)
        dots = [
            wrap(
                "button",
                "bw-done" * (index in self.run.done),
                str(index + 1),
                aria_current=index == self.run.index and "step",
                aria_label=Text("Step {number} of {total}", number=index + 1, total=total).say(lang),
                tabindex=-1,
                **intent("step", index),
            )
            for index in range(total)
        ]
        return total > 1 and wrap("div", "bw-dots", dots)

    def draw(self, lang: str) -> Screen:
        said = Text("Lesson complete!") if len(self.run.plan.steps) > 1 else None
        earned = self.run.complete and not isinstance(self.run.step, SetUp)
        complete = earned and wrap(
            "b", "bw-after bw-complete", [icon("crown"), said.say(lang)] if said else None, stars(self.run.stars, lang)
        )
        text = prose(self.guest.step.text.say(lang))
        above = wrap(
            "div",
            "bw-lesson",
            heading(lang, self.run.title, [complete, self._what_is_left(lang), self._dots(lang)]),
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
