"""The teacher's page: how to join, and a tab for each thing that a teacher does."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import segno
from htpy import Node, img

from ....classroom.database import ClassFile, Student
from ....classroom.live import polls
from ....classroom.term import Term
from ....drawing.markup import wrap
from ....text.language import Text
from .assignments_tab import AssignmentsTab
from .report import ClassReportPanel
from .students_tab import StudentsTab
from .tabs import Tabs
from .teacher_tab import WATCHING, TeacherTab
from .together import TeacherTogether
from .worksheets_tab import WorksheetsTab


class Invitation(NamedTuple):
    links: list[str]
    #: Empty when only this machine can join.
    code: str
    limit: int


class JoinTab(TeacherTab):
    """How to join, in type for a projector, and who has."""

    def __init__(self, class_file: ClassFile, invitation: Invitation) -> None:
        super().__init__()
        self._file, self._invitation = class_file, invitation
        link = f"{invitation.links[0]}/join?code={invitation.code}"
        self._qr = segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)

    def shared(self) -> tuple[list[Student], set[int]]:
        return self._file.students(), set(self._file.present)

    def _directions(self, lang: str) -> Node:
        (link, *others), code, _ = self._invitation
        words = [wrap("p", "", Text("Open this address").say(lang)), wrap("b", "bw-address", link)]
        if not code:
            alone = Text("Only this computer can join. Add --lan to let other devices in.")
            return wrap("div", "bw-door", wrap("div", "", words, wrap("p", "", alone.say(lang))))
        words += [wrap("small", "", other) for other in others]
        words += [wrap("p", "", Text("Join code").say(lang)), wrap("b", "bw-join-code", code[:3], " ", code[3:])]
        qr = img(src=self._qr, alt=Text("A QR code of the address and the join code").say(lang))
        return wrap("div", "bw-door", wrap("div", "", words), qr)

    def content(self, lang: str) -> Node:
        students, here = self.shared()
        names = [
            wrap("span", "bw-present", name)
            if id in here
            else wrap("span", "", Text("{name} (away)", name=name).say(lang))
            for id, name in students
        ]
        count = Text(
            "Here now: {here}. Joined: {joined} of at most {limit}.",
            here=len(here),
            joined=len(students),
            limit=self._invitation.limit,
        )
        register = [wrap("h3", "", count.say(lang)), wrap("div", "bw-register", names)]
        return wrap("div", "bw-entrance", self._directions(lang), register)


class TeacherPanel(Tabs):
    def __init__(
        self, class_file: ClassFile, term: Term, invitation: Invitation, warnings: Callable[[], list[Text]] = list
    ) -> None:
        """`warnings` gives what is going wrong just now, such as a full disk."""
        self._file, self._term, self._warnings = class_file, term, warnings
        #: The warnings on the screen, and how many milliseconds the tab has waited for its turn to work.
        self._warned, self._waited = list[str](), 0
        super().__init__(
            {
                "join": (Text("Join the class"), lambda: JoinTab(class_file, invitation)),
                "assignments": (Text("Assignments"), lambda: AssignmentsTab(term)),
                "students": (Text("Students"), lambda: StudentsTab(class_file)),
                "together": (Text("Together"), lambda: TeacherTogether(class_file, term)),
                "worksheets": (Text("Worksheets"), lambda: WorksheetsTab(class_file)),
                "report": (Text("Report"), lambda: ClassReportPanel(class_file, term)),
            }
        )

    def on_page(self, tab: str) -> None:
        seen_before = tab in self._made
        super().on_page(tab)
        if isinstance(self.guest, ClassReportPanel):
            self.guest.on_names("hide")
        if seen_before:
            self.guest.work()

    def _troubles(self) -> list[Text]:
        unreadable = [
            Text("An assignment cannot be read. {problem}", problem=one) for one in self._term.faults.values()
        ]
        waiting = Text("A question is up under Together. Lessons wait until you reveal it or take it down.")
        return [*self._warnings(), *unreadable, *[waiting] * (self.tab != "together" and polls.is_open(self._file))]

    @property
    def work_delay(self) -> int:
        return min(self.guest.work_delay, WATCHING) if self.guest.wants_work() else WATCHING

    def work(self) -> bool:
        self._waited += self.work_delay
        if due := self.guest.wants_work() and self._waited >= self.guest.work_delay:
            self._waited = 0
        changed = due and self.guest.work()
        if due and not changed and isinstance(self.guest, ClassReportPanel):
            self.guest.mark_ahead()
        return changed or [one.say("en") for one in self._troubles()] != self._warned

    def banner(self, lang: str) -> Node:
        troubles = self._troubles()
        self._warned = [one.say("en") for one in troubles]
        return [wrap("p", "bw-warning", one.say(lang), role="alert") for one in troubles]

    def corner(self, lang: str) -> Node:
        return wrap("span", "bw-whose bw-for-teacher", wrap("b", "", Text("Teacher").say(lang)))
