"""Takes a learner through a lesson's steps, or a puzzle's one step."""

from __future__ import annotations

from collections.abc import Callable
from typing import cast

from htpy import Node, img

from ....drawing.markup import group, icon, intent, parade, press, wrap
from ....drawing.still import Still
from ....learn.lessons.guesses import read_guess
from ....learn.lessons.ideas import idea_of
from ....learn.lessons.plan import LessonPlan
from ....learn.lessons.steps import Choose, CoachedGame, Predict, SetUp, Step, Tell, Watch, YourMove
from ....learn.progress.learner import Progress
from ....learn.puzzles.difficulty import difficulty_of
from ....learn.taking import LessonRun
from ....text.errors import InvalidInput
from ....text.language import Plural, Text, Verbatim, all_of
from ...screen import Screen
from ..container import Container
from ..panel import main_button
from .activity import Activity, BoardActivity, Watching
from .first_game import FirstGame, SettingUp
from .guessing import Guessing
from .map_page import gauge
from .moving import Moving
from .prose import paragraphs, step_text

#: What a learner does on each kind of step.
_ACTIVITIES: dict[type[Step], Callable[[LessonRun], Activity]] = {
    Tell: BoardActivity,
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
    #: A rule that is only looked up earns no cheer and no stars.
    rewards = True
    sheets = ("lesson",)
    guest: Activity

    def __init__(
        self, plan: LessonPlan, progress: Progress, onward: Text | None = None, index: int = 0, small: bool = False
    ) -> None:
        """`onward` labels a last button, which sends "onward" to whatever holds this panel."""
        super().__init__()
        self.small = small
        self.run, self._onward = LessonRun(plan, progress, index), onward
        self._begin()

    @property
    def progress(self) -> Progress:
        return self.run.progress

    def go(self, index: int) -> None:
        self.run.go(index)
        self._begin()

    def change_learner(self, progress: Progress, afresh: bool) -> None:
        if afresh:
            self.run = LessonRun(self.run.plan, progress)
            self._begin()
        else:
            self.run.progress = progress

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
        self.guest.give_up()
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

    def _next(self) -> tuple[Text, str, object] | None:
        """The label and the intent of the button that leaves this step."""
        upcoming, done = self.run.upcoming, self.guest.done
        if upcoming is None:
            return (self._onward if done else Text("Skip"), "onward", "") if self._onward else None
        if upcoming == self.run.index + 1:
            return Text("Next") if done else Text("Skip"), "step", upcoming
        return Text("Go to step {number}", number=upcoming + 1), "step", upcoming

    def _way_on(self, lang: str) -> Node:
        # In a game, Skip would look like skipping a turn.
        if (leaving := self._next()) and (self.guest.done or not isinstance(self.run.step, CoachedGame)):
            label, verb, argument = leaving
            done = self.guest.done
            return main_button(label, lang, verb, argument, kind="bw-primary" if done else "bw-quiet", data_focus=done)
        if self.guest.done and not self.run.step.done_when_seen:
            return main_button(Text("Start again"), lang, "step", 0, kind="", data_focus=False)
        return None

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
        return wrap("b", "bw-after", words.say(lang))

    def _menu(self, lang: str) -> Node:
        index, leaving = self.run.index, self._next()
        return [
            index > 0 and press([icon("back"), Text("Back").say(lang)], "step", index - 1),
            press([icon("undo"), Text("Start this step again").say(lang)], "step", index),
            leaving and not self.guest.done and press([icon("skip"), Text("Skip this step").say(lang)], *leaving[1:]),
            press([icon("branch"), Text("What if?").say(lang)], "whatif"),
        ]

    def _cheer(self, lang: str) -> Node:
        """For the step that finishes it all."""
        run, step = self.run, self.guest.step
        if not (run.just_finished and self.guest.done) or isinstance(step, SetUp) or self.small or not self.rewards:
            return None
        said = Text("Lesson complete!") if len(run.plan.steps) > 1 else Text("You did it!")
        dancers = [art.name for art in self.guest.game.staging.mascots]
        middle = wrap("b", "", said.say(lang), stars(run.stars, lang))
        return wrap("div", "bw-cheer bw-after", parade(dancers[:3]), middle, parade(dancers[3:]), role="status")

    def _idea(self, lang: str) -> Node:
        """Its picture and its name. A puzzle keeps them until it is solved, unless its file says to show them."""
        guest, plan = self.guest, self.run.plan
        point = guest.point if isinstance(guest, Moving) else None
        idea = point.idea if point else idea_of(guest.game, guest.step.idea)
        announced = not self.run.is_puzzle or ("meeting" in plan.source and plan.meeting != "disguise")
        if idea is None or not (announced or guest.done):
            return None
        picture = img(src=idea.picture.address, alt="")
        return wrap("b", "bw-taught", picture, idea.name.say(lang), title=idea.sentence.say(lang))

    def _dots(self, lang: str) -> Node:
        total = len(self.run.plan.steps)
        dots = [
            wrap(
                "button",
                "bw-done" * (index in self.run.done),
                aria_current=index == self.run.index and "step",
                aria_label=Text("Step {number} of {total}", number=index + 1, total=total).say(lang),
                tabindex=-1,
                **intent("step", index),
            )
            for index in range(total)
        ]
        return total > 1 and wrap("div", "bw-dots", dots)

    def still(self, lang: str) -> Still:
        """Only the step that is up, since a later one may give its answer away."""
        run, total = self.run, len(self.run.plan.steps)
        place = [Text("Step {number} of {total}", number=run.index + 1, total=total).say(lang)] * (total > 1)
        above = [*place, *paragraphs(self.guest.step.text.say(lang))]
        return Still(self.picture(lang), run.title.say(lang), above, self.guest.on_paper(lang))

    def draw(self, lang: str) -> Screen:
        run, guest, cheer = self.run, self.guest, self._cheer(lang)
        earned = (
            run.complete
            and self.rewards
            and not (cheer or isinstance(run.step, SetUp))
            and wrap("span", "bw-after", stars(run.stars, lang))
        )
        measured = not run.complete and run.plan.measured
        difficulty = gauge(difficulty_of(measured), lang) if measured else None
        head = wrap(
            "div",
            "bw-head" + " bw-small" * self.small,
            wrap("h3", "", run.title.say(lang)),
            self._idea(lang),
            self._dots(lang),
            earned,
            difficulty,
        )
        # A game needs the room, and the cheer takes the place of words that have done their work.
        told = guest.at_stake or (cheer and not guest.step.done_when_seen)
        screen = guest.draw(lang)
        screen = screen._replace(shell=group(head, cheer, not told and step_text(guest.step, lang), screen.shell))
        if self._leaving_for is not None:
            question = wrap(
                "b", "", Text("This game is not over. If you leave it, it is lost.").say(lang), role="alert"
            )
            give_up = press(Text("Give up this game").say(lang), "give_up", self._leaving_for)
            keep = main_button(Text("Keep playing"), lang, "keep_playing")
            return screen._replace(reply=wrap("div", "bw-query", question), tools=give_up, main=keep)
        notice = self.progress.notice is not None and wrap("small", "", self.progress.notice.say(lang))
        reply = [guest.feedback(lang), self._what_is_left(lang), notice]
        screen = screen.adding(reply, guest.buttons(lang), self._menu(lang))
        return screen._replace(main=guest.way_on(lang) or screen.main or self._way_on(lang))
