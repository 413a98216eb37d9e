"""What a class does together: questions on the projector, and games across devices."""

from __future__ import annotations

from ....classroom.database import ClassFile
from ....classroom.live import polls, tables
from ....classroom.term import Term
from ....drawing.markup import press, wrap
from ....text.language import Text
from ...screen import Screen
from ..container import Container
from ..panel import Panel
from .poll_picker import PollPicker
from .poll_views import Projected, Voting
from .table_planner import TablePlanner
from .table_seat import TableSeat

#: Milliseconds between two looks at the class file.
POLLING = 250


def summons(class_file: ClassFile, student: int) -> tuple[str, int] | None:
    """The "poll" or else the "table" that calls a student, with its id. Starting tables takes a question down."""
    with class_file.reading() as database:
        if id := polls.current(database):
            return "poll", id
        return ("table", id) if (id := tables.table_of(database, student)) else None


class _Polling(Container):
    sheets = ("together",)
    branches_elsewhere = False
    work_delay = POLLING


class _Waiting(Panel):
    def draw(self, lang: str) -> Screen:
        return Screen(wrap("p", "bw-lull", Text("Your teacher's next question or game appears here.").say(lang)))


class StudentTogether(_Polling):
    def __init__(self, class_file: ClassFile, student: int) -> None:
        super().__init__()
        self._file, self._student = class_file, student
        self._obey(summons(class_file, student))

    def _obey(self, call: tuple[str, int] | None) -> None:
        if call is None:
            self.guest = _Waiting()
        elif call[0] == "poll":
            self.guest = Voting(polls.Poll(self._file, call[1]), self._student)
        else:
            self.guest = TableSeat(tables.SharedTable(self._file, call[1]), self._student, dict(self._file.students()))
        self._call = call

    def follow_names(self) -> bool:
        return isinstance(self.guest, TableSeat) and self.guest.follow_names(dict(self._file.students()))

    def work(self) -> bool:
        if (call := summons(self._file, self._student)) == self._call:
            return self.guest.work()
        self._obey(call)
        return True

    def draw(self, lang: str) -> Screen:
        return self.guest.draw(lang)


class TeacherTogether(_Polling):
    """A question that is up has the whole screen."""

    def __init__(self, class_file: ClassFile, term: Term) -> None:
        super().__init__()
        self._term, self._assignment = term, term.current
        self._file, self._page = class_file, "tables" if tables.running(class_file) else "questions"
        self._pages: dict[str, Panel] = {
            "questions": PollPicker(class_file, self._assignment),
            "tables": TablePlanner(class_file),
        }
        self.guest = self._pages[self._page]
        self._follow()

    def _follow(self) -> bool:
        """Gives whether the guest has changed."""
        if (current := self._term.current) is not self._assignment:
            self._assignment, self._pages["questions"] = current, PollPicker(self._file, current)
        with self._file.reading() as database:
            id, old = polls.current(database), self.guest
        if id is None:
            self.guest = self._pages[self._page]
        elif not (isinstance(old, Projected) and old.poll.id == id):
            self.guest = Projected(polls.Poll(self._file, id))
        if self.guest is not old:
            self.move_on()
        return self.guest is not old

    def on_desk(self, page: str) -> None:
        self._page = page

    def handle(self, verb: str, argument: str, value: str) -> None:
        super().handle(verb, argument, value)
        self.work()

    def work(self) -> bool:
        return self._follow() | self.guest.work()

    def draw(self, lang: str) -> Screen:
        screen = self.guest.draw(lang)
        if isinstance(self.guest, Projected):
            return screen
        titles = {"questions": Text("Ask the class"), "tables": Text("Play at tables")}
        buttons = [
            press(title.say(lang), "desk", page, aria_pressed=str(page == self._page).lower())
            for page, title in titles.items()
        ]
        return screen._replace(shell=wrap("div", "bw-foot", buttons) + screen.shell)
