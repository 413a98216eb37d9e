"""Ticking an assignment together on the teacher's page, where the teacher's own files can be ticked too."""

from __future__ import annotations

from collections.abc import Callable

from htpy import Node

from ....classroom.term import Term, from_files
from ....classroom.uploads import OwnFile, own_file, own_files, short_name
from ....drawing.markup import icon, press, wrap
from ....learn.lessons import library
from ....learn.lessons.schema import LARGEST_FILE
from ....learn.progress.learner import Progress
from ....learn.teacher.assignment import Assignment, as_toml
from ....text.language import Text
from ...transfers import file_button, received
from ..learning.assignment_maker import AssignmentMaker
from ..learning.maps import section


class TermMaker(AssignmentMaker):
    hint = Text("Tick what the class should do, and give it a title.")

    def __init__(self, term: Term, finish: Callable[[Assignment], None]) -> None:
        super().__init__(next(iter(library.taught())), Progress(""))
        self._finish = finish
        self._own: dict[str, OwnFile] = own_files(term.assignments.values())

    def on_add_own(self, value: str) -> None:
        name, content = received(value)
        name = short_name(name)
        self._own[name] = own_file(name, content)
        if f"file:{name}" not in self.ticked:
            self.on_toggle(f"file:{name}")

    def on_save(self, word: str) -> None:
        title = self.chosen_title(word)
        own = {name: file for name, file in self._own.items() if f"file:{name}" in self.ticked}
        listed = {kind: [name for name, file in own.items() if file.kind == kind] for kind in ("lessons", "puzzles")}
        content = as_toml(title, self.ticked, self.practice, listed).encode()
        self._finish(from_files(content, title, {name: file.content for name, file in own.items()}))

    def save_label(self, count: int) -> Text:
        return Text("Add to the term ({count})", count=count)

    def contents(self, lang: str) -> Node:
        ticks = []
        for name, file in self._own.items():
            ticked = f"file:{name}" in self.ticked
            label = [ticked and icon("tick"), file.title.say(lang), wrap("small", "", name)]
            ticks.append(press(label, "toggle", f"file:{name}", aria_pressed=str(ticked).lower(), data_repeat=True))
        upload = file_button(Text("Upload a lesson or a puzzle"), lang, "add_own", "", LARGEST_FILE)
        return [section(Text("Your own lessons and puzzles"), "bw-foot", [ticks, upload], lang), super().contents(lang)]
