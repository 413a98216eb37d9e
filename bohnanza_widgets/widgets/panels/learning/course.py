"""The course: a map, and whatever is opened from it."""

from __future__ import annotations

import re
from dataclasses import replace

from ....core.errors import InvalidInput
from ....core.language import Text
from ....core.markup import icon, press
from ....core.shuffle import read_seed
from ....learn import journal, library
from ....learn.assignment import Assignment
from ....learn.plan import Plan, Step
from ....learn.practice import Practising
from ....learn.progress import Progress
from ....learn.reading import load_lesson, load_puzzle
from ...screen import Screen
from ..host import Host
from .lesson import LessonPanel
from .maps import AssignmentMap, Map
from .practice import AssignedPractice, PracticePanel
from .ticking import Ticking


def _looked_up(id: str) -> Plan:
    """A lesson's summary, with its first example to watch."""
    plan = load_lesson(id)
    example = next(step for step in plan.steps if step.play)
    assert plan.summary
    step = Step("watch", plan.summary, example.start, example.highlight, example.ending, play=example.play)
    return replace(plan, steps=(step,), id=None)


class CoursePanel(Host):
    def __init__(
        self, game: str, progress: Progress, assignment: Assignment | None = None, in_class: bool = False
    ) -> None:
        super().__init__()
        self.progress, self._assignment, self._in_class = progress, assignment, in_class
        #: The key of what is open.
        self._open: str | None = None
        #: Lessons that were left half way, so that a look at the map loses no game.
        self._begun: dict[str, LessonPanel] = {}
        self.on_game(game)

    def on_game(self, game: str) -> None:
        assigned = self._assignment and AssignmentMap(self._assignment, self.progress, self._in_class)
        self.guest = self._map = assigned or Map(game, self.progress, self._in_class)
        self._open = None

    def on_learner(self, name: str) -> None:
        self.progress, self._begun = Progress(name), {}
        # Saving makes this learner the most recent, and so the one that a new widget picks.
        self.progress.change(lambda record: None)
        self.on_game(self._map.game)

    def on_hand_in(self, _: str) -> None:
        name = self.progress.learner
        if not name:
            raise InvalidInput(Text("Type your name first, so that your teacher knows whose work this is."))
        file = re.sub(r"\W+", "-", f"hand-in {name}").strip("-")
        self.outbox.append({"download": f"{file}.json", "text": journal.hand_in(name, self.progress.entries())})

    def on_assign(self, _: str) -> None:
        self.guest = Ticking(self._map.game, self.progress)

    def on_open(self, key: str) -> None:
        item = self._map.items[key] if isinstance(self._map, AssignmentMap) else None
        if item and item.plan is None:
            self.guest = AssignedPractice(item, self.progress)
        elif key in self._begun and not self._begun[key].complete:
            self.guest = self._begun[key]
        else:
            lesson = library.is_lesson(key)
            plan = (item and item.plan) or (load_lesson(key) if lesson else load_puzzle(key))
            onward = Text("Next") if item else Text("Next lesson") if lesson else Text("Next puzzle")
            self.guest = LessonPanel(plan, self.progress, onward, self.progress.record.places.get(key, 0))
            self._begun[key] = self.guest
        self._open = key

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

    def draw(self, lang: str) -> Screen:
        screen = self.guest.draw(lang)
        if isinstance(self.guest, Map):
            return screen
        name = Text("Course map").say(lang)
        back = press(icon("back"), "game", self._map.game, "bw-return", aria_label=name, title=name)
        return screen._replace(shell=back + screen.shell)
