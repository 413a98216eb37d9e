"""The course: a map, and whatever is opened from it."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Literal

from markupsafe import Markup

from ....core.shuffle import read_seed
from ....drawing.markup import icon, press, wrap
from ....learn import journal, library
from ....learn.assignment import Assignment
from ....learn.plan import LessonPlan
from ....learn.practice import Practising
from ....learn.progress import Progress
from ....learn.reading import load_lesson, load_puzzle
from ....learn.steps import Watch
from ....text.language import Text
from ....text.spelling import fold
from ...screen import Screen
from ..container import Container
from .assignment_maker import AssignmentMaker
from .lesson import LessonPanel
from .maps import AssignmentMap, Map
from .practice import AssignedPractice, PracticePanel


def _looked_up(id: str) -> LessonPlan:
    """A lesson's summary, with its first example to watch."""
    plan = load_lesson(id)
    example = next(step for step in plan.steps if step.play)
    assert plan.summary
    step = Watch(
        text=plan.summary, start=example.start, highlight=example.highlight, ending=example.ending, play=example.play
    )
    return replace(plan, steps=(step,), id=None)


def _file_of(learner: str) -> str:
    return re.sub(r"\W+", "-", f"hand-in {learner}").strip("-") + ".json"


class CoursePanel(Container):
    def __init__(
        self, game: str, progress: Progress, assignment: Assignment | None = None, in_class: bool = False
    ) -> None:
        super().__init__()
        self.progress, self._assignment, self._in_class = progress, assignment, in_class
        #: The key of what is open.
        self._open: str | None = None
        #: Lessons that were left half way, so that a look at the map loses no game.
        self._begun: list[LessonPanel] = []
        #: What the foot of the map asks: for a name, whose the guest's work is, or whether to hand in nothing.
        #: After a hand-in it says where the file is.
        self._query: Literal["name", "whose", "empty", "sent"] | None = None
        #: Whether Hand in was pressed, and waits for the answer.
        self._handing_in = False
        self.on_game(game)

    def on_game(self, game: str) -> None:
        assigned = self._assignment and AssignmentMap(self._assignment, self.progress, self._in_class)
        self.guest = self._map = assigned or Map(game, self.progress, self._in_class)
        self._open = None

    def handle(self, verb: str, argument: str, value: str) -> None:
        self._query = None
        self._handing_in &= verb in ("learner", "adopt")
        super().handle(verb, argument, value)

    def turn_to(self, progress: Progress) -> None:
        self.progress, self._query = progress, None
        self.on_game(self._map.game)

    def on_learner(self, name: str) -> None:
        """A guest who takes a new name keeps their work. A known name may be somebody else's, so that is asked."""
        self.progress.refresh()
        chosen = Progress(name)
        naming, is_new = bool(chosen.learner) and not self.progress.learner, chosen.is_new
        unclear = naming and not is_new and self.progress.has_work
        # Saving makes this learner the most recent, and so the one that a new widget picks.
        chosen.change(lambda record: None)
        if naming and is_new:
            # The map stays, so that a press on Hand in that ended the typing still counts.
            self.progress = self._map.progress = chosen
            self.on_adopt("yes")
            return
        self.turn_to(chosen)
        if unclear:
            self._query = "whose"
        elif self._handing_in:
            self.on_hand_in()

    def on_adopt(self, answer: str) -> None:
        if answer == "yes":
            self.progress.adopt()
            for lesson in self._begun:
                if not lesson.progress.learner:
                    lesson.run.progress = self.progress
        if self._handing_in:
            self.move_on()
            self.on_hand_in()

    def on_hand_in(self, how: str = "") -> None:
        self.progress.refresh()
        name, self._handing_in = self.progress.learner, True
        if not name:
            self._query = "name"
        elif not (self.progress.has_work or how == "anyway"):
            self._query = "empty"
        else:
            self._query, self._handing_in = "sent", False
            self.outbox.append({"download": _file_of(name), "text": journal.hand_in(name, self.progress.entries())})

    def on_assign(self, _: str) -> None:
        self.guest = AssignmentMaker(self._map.game, self.progress)

    def on_open(self, key: str) -> None:
        item = self._map.items[key] if isinstance(self._map, AssignmentMap) else None
        if item and item.plan is None:
            self.guest = AssignedPractice(item, self.progress)
        elif begun := self._left_open(key):
            self.guest, begun.run.progress = begun, self.progress
            begun.resume()
        else:
            lesson = library.is_lesson(key)
            plan = (item and item.plan) or (load_lesson(key) if lesson else load_puzzle(key))
            onward = Text("Next") if item else Text("Next lesson") if lesson else Text("Next puzzle")
            done = self.progress.steps_done(key, len(plan.steps))
            self.guest = LessonPanel(plan, self.progress, onward, min(set(range(len(plan.steps))) - done))
            self._begun.append(self.guest)
        self._open = key

    def _left_open(self, key: str) -> LessonPanel | None:
        self._begun = [lesson for lesson in self._begun if lesson.guest.at_stake or not lesson.run.complete]
        mine = (lesson for lesson in self._begun if fold(lesson.progress.learner) == fold(self.progress.learner))
        return next((lesson for lesson in mine if lesson.run.key == key), None)

    def on_onward(self, _: str) -> None:
        if isinstance(self.guest, PracticePanel) and not self.guest.finished:
            self.guest.on_onward()
        elif upcoming := self._map.next_up(self._open):
            self.on_open(upcoming)
        else:
            self.on_game(self._map.game)

    def on_lookup(self, id: str) -> None:
        if id in library.lessons() and library.has_example(id):
            self.guest = LessonPanel(_looked_up(id), self.progress)
            self.guest.handle("watch", "", "")

    def on_practise(self, _: str) -> None:
        self.guest = PracticePanel(Practising(self._map.game, None, None, 1, read_seed(None)), self.progress)

    def _ask(self, lang: str) -> Markup:
        name, answers = self.progress.learner, []
        if self._query == "name":
            words = Text("Type your name first, so that your teacher knows whose work this is.")
        elif self._query == "sent":
            words = Text("Your work is in {file}, among your downloads. Give it to your teacher.", file=_file_of(name))
        elif self._query == "whose":
            words = Text("Some work here was done as Guest. Did {name} do it?", name=name)
            answers = [(Text("Yes, add it"), "adopt", "yes"), (Text("No, leave it"), "adopt", "no")]
        else:
            words = Text("{name} has done nothing here yet, so the file would be empty.", name=name)
            answers = [(Text("Add the work done as Guest"), "adopt", "yes")] * Progress("").has_work
            answers.append((Text("Hand in anyway"), "hand_in", "anyway"))
        buttons = [press(label.say(lang), verb, argument) for label, verb, argument in answers]
        return wrap("div", "bw-query", wrap("b", "", words.say(lang), role="alert"), buttons)

    def draw(self, lang: str) -> Screen:
        screen = self.guest.draw(lang)
        if isinstance(self.guest, Map):
            return screen._replace(shell=screen.shell + self._ask(lang)) if self._query else screen
        name = Text("Course map").say(lang)
        back = press(icon("back"), "game", self._map.game, "bw-return", aria_label=name, title=name)
        return screen._replace(shell=back + screen.shell)
