"""The two pages that `serve` shows. Each is made in a kernel of its own."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..classroom.database import FILE_NAME, ClassFile
from ..classroom.students import choose_language, language_of
from ..learn.assignment import Assignment, load_assignment
from ..ui.panels.classroom.tabs import Tabs
from .base import Widget


class Page(Widget[Tabs]):
    def __init__(self, panel: Tabs, lang: str, remember: Callable[[str], None] | None = None) -> None:
        self._remember = remember
        super().__init__(panel, lang)

    def _remember_language(self) -> None:
        """Not in the data folder, which is the teacher's and so the whole class's."""
        if self._remember:
            self._remember(self.lang)

    def _answer(self, intent: str, value: str) -> bool:
        if intent.startswith("return|"):
            self._panel.close_detour()
        return super()._answer(intent, value)


def _opened(folder: str, assignment: str | None) -> tuple[ClassFile, Assignment | None]:
    return ClassFile(Path(folder) / FILE_NAME), load_assignment(assignment) if assignment else None


def student_page(folder: str, assignment: str | None, lang: str, student: int) -> Page:
    from ..ui.panels.classroom.student import StudentPanel

    class_file, assigned = _opened(folder, assignment)
    panel = StudentPanel(class_file, assigned, student)
    return Page(panel, language_of(class_file, student) or lang, partial(choose_language, class_file, student))


def teacher_page(folder: str, assignment: str | None, lang: str, links: list[str], code: str, limit: int) -> Page:
    from ..ui.panels.classroom.teacher import Invitation, TeacherPanel

    return Page(TeacherPanel(*_opened(folder, assignment), Invitation(links, code, limit)), lang)
