"""The two pages that `serve` shows. Each is made in a kernel of its own."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from ..classroom.database import FILE_NAME, ClassFile
from ..classroom.students import choose_language, language_of
from ..classroom.term import Term
from ..learn.assignment import Assignment, load_assignment
from ..ui.panels.classroom.tabs import Tabs
from ..ui.session import Session
from .base import Widget


class Page(Widget[Tabs]):
    """Its language is not remembered in the data folder, which is the teacher's and so the whole class's."""


def _opened(folder: str, assignment: str | None) -> tuple[ClassFile, Assignment | None]:
    return ClassFile(Path(folder) / FILE_NAME), load_assignment(assignment) if assignment else None


def student_page(folder: str, assignment: str | None, lang: str, student: int) -> Page:
    from ..ui.panels.classroom.student import StudentPanel

    class_file, assigned = _opened(folder, assignment)
    panel = StudentPanel(class_file, assigned, student)
    return Page(Session(panel, language_of(class_file, student) or lang, partial(choose_language, class_file, student)))


def teacher_page(folder: str, assignment: str | None, lang: str, links: list[str], code: str, limit: int) -> Page:
    from ..ui.panels.classroom.teacher import Invitation, TeacherPanel

    return Page(
        Session(TeacherPanel(f := ClassFile(Path(folder) / FILE_NAME), Term(f), Invitation(links, code, limit)), lang)
    )
