"""A student's page: the course, and whatever the class is doing together."""

from __future__ import annotations

from time import monotonic

from htpy import Node

from ....classroom.class_progress import StudentStore
from ....classroom.database import ClassFile
from ....classroom.live import polls
from ....classroom.students import enrolment
from ....classroom.term import Term
from ....core.games import GAMES
from ....drawing.markup import wrap
from ....learn.progress.learner import Progress
from ....text.language import Text
from ...screen import Screen
from ..learning.course import CoursePanel
from ..panel import Panel
from .tabs import Tabs
from .together import StudentTogether, summons

_POLL_SECONDS = 1


class StudentPanel(Tabs):
    def __init__(self, class_file: ClassFile, term: Term, student: int) -> None:
        self._file, self._term, self._student = class_file, term, student
        self.progress, self._assignment = Progress(store=StudentStore(class_file, student)), term.current
        self._course = CoursePanel(next(iter(GAMES)), self.progress, self._assignment, in_class=True)
        super().__init__(
            {
                "learn": (Text("My lessons"), lambda: self._course),
                "together": (Text("Together"), lambda: StudentTogether(class_file, student)),
            }
        )
        self._summons: tuple[str, int] | None = None
        self._enrolment, self._asked = enrolment(class_file, student), False
        self._poll()

    def on_page(self, tab: str) -> None:
        super().on_page(tab)
        #: What a call took the student away from. It may be a "What if?".
        self._interrupted: Panel | None = None

    def _poll(self) -> bool:
        """Gives whether the teacher has changed anything for this student."""
        self._due = monotonic() + _POLL_SECONDS
        renamed = isinstance(self.guest, StudentTogether) and self.guest.follow_names()
        return renamed | self._follow_register() | self._follow_term() | self._follow_class()

    def _follow_class(self) -> bool:
        before, self._asked = self._asked, polls.is_open(self._file)
        return self._answer_call() or before != self._asked

    def _follow_register(self) -> bool:
        before, self._enrolment = self._enrolment, enrolment(self._file, self._student)
        if before == self._enrolment:
            return False
        self.progress.store.learner = self._enrolment[0] or self.progress.learner
        self.progress.refresh()
        return True

    def _follow_term(self) -> bool:
        before, self._assignment = self._assignment, self._term.current
        if before is self._assignment:
            return False
        if self._course.change_assignment(self._assignment):
            self.on_page(self.tab)
        return True

    def _answer_call(self) -> bool:
        """Gives whether something new has called the student, or has let them go."""
        before, self._summons = self._summons, summons(self._file, self._student)
        if (self._summons == before and self.is_open(self.tab)) or (self._summons is None and self.tab != "together"):
            return False
        interrupted = self._interrupted if self.tab == "together" else self.guest
        if self._summons:
            self.on_page("together")
            self._interrupted = interrupted
            self.guest.work()
        else:
            self.on_page("learn")
            self.guest = interrupted or self.guest
        return True

    def is_open(self, tab: str) -> bool:
        """Lessons wait while a question takes answers: the same step, a hint or "What if?" would give it away."""
        return tab == "together" or not self._asked

    def draw(self, lang: str) -> Screen:
        """A press or a reload may come before the page's next look for news."""
        if self.tab != "together":
            self._follow_class()
        return super().draw(lang)

    def corner(self, lang: str) -> Node:
        change = wrap("a", "", Text("Not you?").say(lang), href="/join")
        return wrap("span", "bw-whose", wrap("b", "", self.progress.learner), change)

    def wants_work(self) -> bool:
        return True

    @property
    def work_delay(self) -> int:
        mine = max(0, round(1000 * (self._due - monotonic())))
        return min(mine, self.guest.work_delay) if self.guest.wants_work() else mine

    def work(self) -> bool:
        if monotonic() >= self._due and self._poll():
            if self.tab == "together":
                self.guest.work()
            return True
        changed = self.guest.wants_work() and self.guest.work()
        if changed and self.tab == "together":
            self._poll()
        return changed
