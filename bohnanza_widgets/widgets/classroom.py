"""The two pages that `serve` shows. Each is made in a kernel of its own."""

from __future__ import annotations

from pathlib import Path

from ..classroom.database import FILE_NAME, ClassFile
from ..learn.assignment import Assignment, load_assignment
from .base import Widget
from .panels.classroom.tabs import Tabs


class Page(Widget[Tabs]):
    def _answer(self, intent: str, value: str) -> bool:
        if intent.startswith("return|"):
            self._panel.close_detour()
        return super()._answer(intent, value)


def _opened(folder: str, assignment: str | None) -> tuple[ClassFile, Assignment | None]:
    return ClassFile(Path(folder) / FILE_NAME), load_assignment(assignment) if assignment else None


def student_page(folder: str, assignment: str | None, lang: str, student: int) -> Page:
    from .panels.classroom.student import StudentPanel

    return Page(StudentPanel(*_opened(folder, assignment), student), lang)


def teacher_page(folder: str, assignment: str | None, lang: str, links: list[str], code: str, limit: int) -> Page:
    from .panels.classroom.teacher import Invitation, TeacherPanel

    return Page(TeacherPanel(*_opened(folder, assignment), Invitation(links, code, limit)), lang)
