"""What is being served, and the secrets that guard it."""

from __future__ import annotations

import secrets
import shutil
import time
from collections import deque
from pathlib import Path

from ..classroom.database import ClassFile
from ..classroom.students import kept_setting, merged, removed
from ..classroom.term import Term, WatchedAssignment
from ..core.saving import Saver
from ..learn.progress.learner import save_what_is_behind
from ..text.language import Text
from .folder import own_files, pass_on_studies, prepare


class ServedClass:
    def __init__(self, folder: Path, assignment: Path | None, lan: bool, limit: int, lang: str) -> None:
        self.folder, self.limit, self.lang = folder, limit, lang
        self.file = ClassFile(prepare(folder), create=True)
        self.code = kept_setting(self.file, "code", f"{secrets.randbelow(10**6):06}") if lan else ""
        self.teacher_key = kept_setting(self.file, "teacher", secrets.token_hex(16))
        #: Names this class's cookies, which a browser shares among all the ports of a host, and its first games.
        self.tag = kept_setting(self.file, "tag", secrets.token_hex(4))
        #: Where students go, the likeliest first. The server fills this in once it has a port.
        self.links: list[str] = []
        self.guesses = Guesses()
        self.term = Term(self.file)
        known = set(self.term.assignments)
        self._watched = assignment and WatchedAssignment(self.term, assignment)
        #: Whether the class has had the assignment that it starts with before.
        self.resumes = self.file.assignment in known
        #: Why some answers are only in memory.
        self.unsaved: Text | None = None
        self._settling = Saver()

    def tend(self) -> None:
        """Save what could not be saved, settle the file, and look for changes to the teacher's files."""
        behind = save_what_is_behind()
        self.file.catch_up()
        self._settling.attempt(self._settle)
        causes = [saver.cause for saver in (*behind, self.file.saver, self._settling) if saver.failed]
        self.unsaved = None
        if causes:
            self.unsaved = Text(
                "Some answers are not saved yet. They are kept and tried again, so do not stop the server. "
                "If this computer's disk is full, make some room. ({cause})",
                cause=causes[0],
            )
        if self._watched:
            self._watched.look()

    def _settle(self) -> None:
        self.file.settle()
        for student, heir in merged(self.file).items():
            pass_on_studies(self.folder, student, heir)
        for student in removed(self.file):
            shutil.rmtree(own_files(self.folder, student), ignore_errors=True)

    def warnings(self) -> list[Text]:
        return [words for words in (self.unsaved, self._watched and self._watched.problem) if words]


class Guesses:
    """The wrong join codes of the last minute. The limit for all devices holds one that changes its address."""

    EACH, ALL, SECONDS = 5, 120, 60

    def __init__(self) -> None:
        self._wrong: deque[tuple[float, str]] = deque()

    def allowed(self, device: str) -> bool:
        while self._wrong and self._wrong[0][0] < time.monotonic() - self.SECONDS:
            self._wrong.popleft()
        return len(self._wrong) < self.ALL and sum(who == device for _, who in self._wrong) < self.EACH

    def note_wrong(self, device: str) -> None:
        self._wrong.append((time.monotonic(), device))
