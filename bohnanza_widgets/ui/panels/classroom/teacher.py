"""The teacher's page: how to join, what the class does together, and the report."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import segno
from htpy import Node, img

from ....classroom.database import ClassFile, Student
from ....classroom.students import expect, expected
from ....classroom.term import Term
from ....core.games import GAMES, game_named
from ....core.scene import Scene
from ....core.state import State
from ....drawing.markup import press, wrap
from ....text.language import Text
from ...screen import Screen
from ..panel import Panel
from .report import ReportPanel
from .tabs import Tabs
from .together import TeacherTogether


class Invitation(NamedTuple):
    links: list[str]
    #: Empty when only this machine can join.
    code: str
    limit: int


class Door(Panel):
    """How to join, in type for a projector, and who has."""

    def __init__(self, class_file: ClassFile, invitation: Invitation) -> None:
        super().__init__()
        self._file, self._invitation = class_file, invitation
        self._game = game_named(next(iter(GAMES)))
        self._sample = self._game.new_game(seed=1)
        link = f"{invitation.links[0]}/join?code={invitation.code}"
        self._qr = segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)
        self._register = self._read()

    def _read(self) -> tuple[list[Student], set[int], set[int]]:
        return self._file.students(), set(self._file.present), expected(self._file)

    @property
    def state(self) -> State:
        return self._sample

    def picture(self, lang: str) -> str:
        return self._game.picture(Scene.of(self._sample, self._sample.seats[0], open=False, lang=lang))

    def wants_work(self) -> bool:
        return True

    @property
    def work_delay(self) -> int:
        return 1000

    def work(self) -> bool:
        before, self._register = self._register, self._read()
        return before != self._register

    def on_expect(self, student: str) -> None:
        expect(self._file, int(student), int(student) not in expected(self._file))
        self.work()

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

    def draw(self, lang: str) -> Screen:
        students, here, awaited = self._register
        names = [
            press(
                name if id in here else Text("{name} (away)", name=name).say(lang),
                "expect",
                id,
                "bw-present" * (id in here),
                aria_pressed=str(id in awaited).lower(),
            )
            for id, name in students
        ]
        count = Text(
            "Here now: {here}. Joined: {joined} of at most {limit}.",
            here=len(here),
            joined=len(students),
            limit=self._invitation.limit,
        )
        moving = Text("To move a student to another device, press their name. They then join there with the same name.")
        register = [wrap("h3", "", count.say(lang)), wrap("div", "bw-register", names)]
        return Screen(wrap("div", "bw-entrance", self._directions(lang), register, wrap("small", "", moving.say(lang))))


class TeacherPanel(Tabs):
    def __init__(
        self, class_file: ClassFile, term: Term, invitation: Invitation, warnings: Callable[[], list[Text]] = list
    ) -> None:
        """`warnings` gives what is going wrong just now, such as a full disk."""
        self._warnings, assignment = warnings, term.current
        super().__init__(
            {
                "join": (Text("Join the class"), lambda: Door(class_file, invitation)),
                "together": (Text("Together"), lambda: TeacherTogether(class_file, assignment)),
                "report": (Text("Report"), lambda: ReportPanel(class_file.path.parent, assignment, projected=True)),
            }
        )

    def on_page(self, tab: str) -> None:
        super().on_page(tab)
        if isinstance(self.guest, ReportPanel):
            self.guest.on_names("hide")

    def corner(self, lang: str) -> Node:
        return wrap("span", "bw-whose bw-for-teacher", wrap("b", "", Text("Teacher").say(lang)))
