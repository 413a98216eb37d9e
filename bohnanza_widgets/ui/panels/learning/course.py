"""The course: a map, and whatever is opened from it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from ....core.shuffle import read_seed
from ....learn.lessons import library
from ....learn.lessons.ideas import is_idea
from ....learn.lessons.plan import LessonPlan
from ....learn.lessons.reading import load_lesson, load_puzzle
from ....learn.lessons.steps import Watch
from ....learn.progress.learner import Progress
from ....learn.puzzles.daily import daily_puzzle, today
from ....learn.puzzles.practice import Practising
from ....learn.teacher.assignment import Assignment
from ....text.language import Text
from ....text.spelling import fold
from ...screen import Screen
from ..container import Container
from .ladders import LadderPage
from .learner_form import LearnerForm
from .lesson import LessonPanel
from .map_page import with_way_back
from .maps import AssignmentMap, Map
from .practice import AssignedPractice, PracticePanel

if TYPE_CHECKING:
    from ..play.panel import PlayPanel


def _looked_up(id: str) -> LessonPlan:
    """A lesson's summary, with its first example to watch."""
    plan = load_lesson(id)
    example = next(step for step in plan.steps if step.play)
    assert plan.summary
    step = Watch(
        text=plan.summary,
        start=example.start,
        highlight=example.highlight,
        arrows=example.arrows,
        ending=example.ending,
        play=example.play,
    )
    return replace(plan, steps=(step,), id=None)


class CoursePanel(Container):
    #: It is kept, so that a look at the map loses no game that could not be saved.
    _play: PlayPanel | None = None
    _welcome: Container | None = None

    def __init__(
        self, game: str, progress: Progress, assignment: Assignment | None = None, in_class: bool = False
    ) -> None:
        super().__init__()
        self.form = LearnerForm(self, progress, self._learner_changed, lambda: self._assignment)
        self._assignment, self._in_class = assignment, in_class
        #: The key of what is open.
        self._open: str | None = None
        #: Lessons that were left half way, so that a look at the map loses no game.
        self._begun: list[LessonPanel] = []
        #: Where the main button leads from a puzzle that is not on the path.
        self._way_back: Callable[[], None] = self.on_own_games
        self.on_game(game)

    @property
    def progress(self) -> Progress:
        return self.form.progress

    def handle(self, verb: str, argument: str, value: str) -> None:
        if not self.form.answers(verb, argument or value):
            super().handle(verb, argument, value)

    def on_game(self, game: str) -> None:
        self._enter_assignment()
        assigned = self._assignment and AssignmentMap(self._assignment, self.progress, self._in_class)
        self.guest = self._map = assigned or Map(game, self.progress, self._in_class)
        self._open = None

    @property
    def map_game(self) -> str:
        return self._map.game

    @property
    def opened(self) -> str | None:
        """The key of the lesson, the puzzle or the assigned practice that is showing."""
        return self._open if self.guest in self._begun or isinstance(self.guest, AssignedPractice) else None

    def _enter_assignment(self) -> None:
        self.progress.work_on(self._assignment.id if self._assignment else None, self._in_class)

    def change_assignment(self, assignment: Assignment | None) -> bool:
        """Gives whether it is another one. With a new version of the same one, what is open stays open."""
        same = bool(assignment and self._assignment and assignment.id == self._assignment.id)
        guest, key, on_map = self.guest, self._open, self.guest is self._map
        self._assignment, self._begun = assignment, []
        self.on_game(self._map.game)
        if same and not on_map:
            self.guest, self._open = guest, key
        return not same

    def on_welcome(self, game: str) -> None:
        from .welcome import Welcome

        self.on_game(game)
        self.guest = self._welcome = Welcome(self._map)

    def _learner_changed(self, same_work: bool) -> None:
        if not same_work:
            self.on_game(self._map.game)
            return
        # The map stays, so that a press on Hand in that ended the typing still counts.
        self._enter_assignment()
        self._map.progress = self.progress
        for lesson in self._begun:
            if not lesson.progress.learner:
                lesson.run.progress = self.progress

    def on_assign(self, _: str) -> None:
        from .assignment_maker import AssignmentMaker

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
            ladder = self._ladder_of(key)
            onward = self._page_of(ladder).onward(key) if ladder else Text("Next") if item else Text("Next lesson")
            onward = Text("Beat the bots") if self._leads_to_bots(key) else onward
            done = self.progress.steps_done(key, len(plan.steps))
            self.guest = LessonPanel(plan, self.progress, onward, min(set(range(len(plan.steps))) - done))
            self._begun.append(self.guest)
        self._open = key

    def _ladder_of(self, key: str | None) -> str | None:
        """An assignment's puzzles follow the assignment, and are on no ladder."""
        return library.ladder_of(key) if key and not (self._assignment or library.is_lesson(key)) else None

    def _page_of(self, ladder: str) -> LadderPage:
        return LadderPage.on_shelf(self._map.game, self.progress, ladder)

    def on_ladder(self, ladder: str) -> None:
        self.guest = self._page_of(ladder)

    def _leads_to_bots(self, key: str | None) -> bool:
        return self._map.has_opponents and key in self._map.path("well")

    def _left_open(self, key: str) -> LessonPanel | None:
        self._begun = [lesson for lesson in self._begun if lesson.guest.at_stake or not lesson.run.complete]
        mine = (lesson for lesson in self._begun if fold(lesson.progress.learner) == fold(self.progress.learner))
        return next((lesson for lesson in mine if lesson.run.key == key), None)

    def on_onward(self, _: str) -> None:
        if isinstance(self.guest, PracticePanel) and not self.guest.finished:
            self.guest.on_onward()
        elif isinstance(self.guest, LessonPanel) and self.guest.run.plan.occasion:
            self._way_back()
        elif isinstance(self.guest, LessonPanel) and self.guest.run.complete and self._leads_to_bots(self._open):
            self.on_opponents(self._open or "")
        elif ladder := self._ladder_of(self.opened):
            self.guest = page = self._page_of(ladder)
            if upcoming := page.next_up(self._open):
                self.on_open(upcoming)
        elif upcoming := self._map.next_up(self._open):
            self.on_open(upcoming)
        else:
            self.on_game(self._map.game)

    def on_lookup(self, id: str) -> None:
        if id in library.lessons() and library.has_example(id):
            self.guest = LessonPanel(_looked_up(id), self.progress)
            self.guest.rewards = False
            self.guest.handle("watch", "", "")

    def on_practise(self, subject: str) -> None:
        topic, idea = (None, subject) if is_idea(subject) else (subject or None, None)
        practising = Practising(self._map.game, topic, None, None, read_seed(None), idea=idea)
        self.guest = PracticePanel(practising, self.progress)

    def on_revise(self, _: str) -> None:
        practising = Practising(self._map.game, None, None, None, read_seed(None), revising=True)
        self.guest = PracticePanel(practising, self.progress)

    def on_daily(self, _: str) -> None:
        self.guest = LessonPanel(daily_puzzle(self._map.game, today(self.progress)), self.progress, Text("Course map"))
        self._way_back = lambda: self.on_game(self._map.game)

    def _playing(self) -> PlayPanel:
        from ..play.panel import PlayPanel

        self.guest = self._play = self._play or PlayPanel(self._map.game, lambda: self.progress)
        return self._play

    def on_play_game(self, _: str) -> None:
        self._playing().enter(self._map.game)

    def on_opponents(self, lesson: str) -> None:
        from .opponents import OpponentsPage

        upcoming = self._map.next_up(lesson) if lesson else None
        self.guest = OpponentsPage(self._map.game, self.progress, lesson, upcoming)

    def on_meet(self, bot: str) -> None:
        self._playing().meet(self._map.game, bot)

    def on_at_table(self, _: str) -> None:
        from ..at_table.panel import AtTablePanel

        self.guest = AtTablePanel(self._map.game, self.progress)

    def on_knowledge(self, _: str) -> None:
        from .knowing import KnowledgePage

        self.guest = KnowledgePage(self._map.game, self.progress)

    def on_own_games(self, _: str = "") -> None:
        from .own_games import OwnGamesPage

        self.guest = OwnGamesPage(self._map.game, self.progress)

    def on_own(self, id: str) -> None:
        from ....learn.puzzles.own_puzzles import plan_of

        for puzzle in self.progress.training(self._map.game).puzzles:
            if puzzle.id == id:
                self.guest = LessonPanel(plan_of(puzzle), self.progress, Text("Your games"))
                self._way_back = self.on_own_games

    def draw(self, lang: str) -> Screen:
        screen = self.guest.draw(lang)
        if isinstance(self.guest, Map):
            return screen._replace(shell=screen.shell + self.form.query(lang))
        if self.guest is self._welcome:
            return screen
        if ladder := self._ladder_of(self.opened):
            return with_way_back(screen, Text("Puzzles"), "ladder", ladder, lang)
        return with_way_back(screen, Text("Course map"), "game", self._map.game, lang)
