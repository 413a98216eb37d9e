"""A name box and a Hand in button."""

from __future__ import annotations

import warnings
from os import PathLike
from typing import Any

from ..core.files import read_path, write_atomically
from ..learn.progress.learner import Progress
from ..learn.teacher.assignment import load_assignment
from ..ui.panels.learning.learner_form import HandInPanel
from ..ui.preferences import USUAL
from ..ui.session import Session
from .base import Widget


class HandIn(Widget[HandInPanel]):
    """A name box, and a button that downloads all of that learner's answers as one file for the teacher.

        bw.HandIn()

    Put it at the top of a notebook, so that students give their names first. With an `assignment` file, it also
    says which of that one's items are not finished.
    """

    def __init__(
        self,
        assignment: str | PathLike[str] | None = None,
        *,
        learner: str | None = None,
        lang: str = USUAL,
        **options: Any,
    ) -> None:
        assigned = None if assignment is None else load_assignment(assignment)
        super().__init__(Session(HandInPanel(Progress(learner), assigned), lang), **options)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the file that the button downloads."""
        write_atomically(read_path(path), self._panel.form.work_as_text().encode())
        if not self._panel.form.progress.has_work:
            warnings.warn("This learner has done nothing yet, so the hand-in file is empty.", stacklevel=2)
