"""The class report."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from typing import Any

from ..core import inventions
from ..core.files import read_path
from ..learn.teacher.assignment import load_assignment
from ..ui.panels.classroom.report import ReportPanel
from ..ui.preferences import USUAL
from ..ui.session import Session
from .base import Widget


class Report(Widget[ReportPanel]):
    """Which rule to teach again, and to whom, from the work in `folder`. It follows the folder as work comes in.

    `animals` are the invented ones that the questions use.
    """

    def __init__(
        self,
        folder: str | PathLike[str],
        assignment: str | PathLike[str] | None = None,
        *,
        animals: Sequence[inventions.Invention] = (),
        lang: str = USUAL,
        **options: Any,
    ) -> None:
        assigned = None if assignment is None else load_assignment(assignment)
        super().__init__(
            Session(ReportPanel(read_path(folder), assigned, animals=inventions.read_inventions(animals)), lang),
            **options,
        )
