"""One session for each student, and for each of the teacher's pages. It outlives a reload or a lost connection."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable
from contextvars import Context
from functools import partial
from time import monotonic
from typing import Any, Protocol, TypeVar

from ..classroom.students import choose_language, language_of
from ..core.files import DATA_FOLDER
from ..ui.panels.classroom.student import StudentPanel
from ..ui.panels.classroom.teacher import Invitation, TeacherPanel
from ..ui.session import Packer, Session
from ..ui.slices import OTHERS_WAIT
from .folder import own_files
from .lanes import Lanes
from .served_class import ServedClass

T = TypeVar("T")
#: A student's number, or the name of one of the teacher's pages.
Owner = int | str
#: In seconds: how long a page may be out of touch, and how long a student's may be left alone.
ABSENT, UNTOUCHED = 300, 2 * 3600
#: Why a socket is closed, for `static/host.js`.
PAUSED, LOAD_AGAIN = 4001, 4002
_TEACHERS_PAGES = 3


class PageSocket(Protocol):
    def tell(self, message: str) -> None: ...

    def keep_alive(self) -> None: ...

    def close(self, code: int) -> None: ...


def is_press(intent: object) -> bool:
    """A page sends the other intents by itself."""
    return not (isinstance(intent, str) and intent.startswith(("work|", "tick|", "resume|")))


def student_session(site: ServedClass, student: int, lang: str) -> Session[StudentPanel]:
    panel = StudentPanel(site.file, site.term, student)
    return Session(
        panel, language_of(site.file, student) or lang, partial(choose_language, site.file, student), thinks_ahead=False
    )


def teacher_session(site: ServedClass, lang: str) -> Session[TeacherPanel]:
    """The browser remembers the teacher's language."""
    panel = TeacherPanel(site.file, site.term, Invitation(site.links, site.code, site.limit), site.warnings)
    return Session(panel, lang, lambda _: None, thinks_ahead=False)


class Visit:
    _session: Session[Any] | None = None

    def __init__(self, site: ServedClass, lanes: Lanes, owner: Owner) -> None:
        self._site, self._lanes, self._owner = site, lanes, owner
        self.line: PageSocket | None = None
        self.heard = self.touched = monotonic()
        self._turn, self._context = asyncio.Lock(), Context()
        self._context.run(DATA_FOLDER.set, own_files(site.folder, "teacher" if self.teaches else owner))
        self._context.run(OTHERS_WAIT.set, lanes.press_waits)

    @property
    def teaches(self) -> bool:
        return isinstance(self._owner, str)

    def _inside(self, call: Callable[..., T], *arguments: object) -> Callable[[], T]:
        return partial(self._context.copy().run, call, *arguments)

    async def attach(self, line: PageSocket, lang: str) -> None:
        """The page takes the place of any other, and gets the whole screen."""
        self.detach(PAUSED)
        self.line, self.touched = line, monotonic()
        async with self._turn:
            line.tell(await self._lanes.press(self._inside(self._greet, lang)))

    def detach(self, why: int) -> None:
        line, self.line = self.line, None
        if line:
            line.close(why)

    def _greet(self, lang: str) -> str:
        if self._session is None:
            site, owner = self._site, self._owner
            self._session = (
                teacher_session(site, lang) if isinstance(owner, str) else student_session(site, owner, lang)
            )
        self._packer = Packer(self._session)
        return self._answer({"do": "resume|"})

    async def receive(self, line: PageSocket, message: dict[str, Any]) -> None:
        async with self._turn:
            if line is not self.line or self._session is None:
                return
            intent, call = message.get("do"), self._inside(self._answer, message)
            if is_press(intent):
                self.touched = monotonic()
                line.tell(await self._lanes.press(call))
            elif intent == "tick|" or not self._session.wait:
                line.tell(await self._lanes.thought(call))
            else:
                line.tell(await self._lanes.check_for_news(call))

    def _answer(self, message: dict[str, Any]) -> str:
        assert self._session
        return json.dumps(self._packer.pack(self._session.receive(message)))


class Visits:
    def __init__(self, site: ServedClass) -> None:
        self._site, self._visits = site, dict[Owner, Visit]()
        self.lanes = Lanes(2 * site.limit + 16)

    def of(self, owner: Owner) -> Visit:
        if owner not in self._visits:
            teachers = [key for key, visit in self._visits.items() if visit.teaches] if isinstance(owner, str) else []
            teachers.sort(key=lambda key: (self._visits[key].line is not None, self._visits[key].touched))
            for key in teachers[: 1 - _TEACHERS_PAGES]:
                self._visits.pop(key).detach(PAUSED)
            self._visits[owner] = Visit(self._site, self.lanes, owner)
        return self._visits[owner]

    async def sweep(self) -> None:
        """Let go of the sessions that are not in use, and of students who are no longer in the class."""
        visits = list(self._visits.items())
        students = {student.id for student in await self.lanes.chore(self._site.file.students)}
        for owner, visit in visits:
            if visit.line:
                visit.heard = monotonic()
                visit.line.keep_alive()
            idle = not visit.teaches and monotonic() - visit.touched > UNTOUCHED
            if idle or monotonic() - visit.heard > ABSENT or not (visit.teaches or owner in students):
                visit.detach(PAUSED if idle else LOAD_AGAIN)
                self._visits.pop(owner, None)
        here = (owner for owner, visit in self._visits.items() if visit.line and isinstance(owner, int))
        self._site.file.present = frozenset(here)

    def close(self) -> None:
        for visit in self._visits.values():
            visit.detach(1001)
        self.lanes.close()
