"""The class report, kept up to date as answers come in."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from htpy import h4, h5

from ....classroom.database import ClassFile
from ....classroom.report import page as report_page
from ....classroom.report.findings import Reporter
from ....classroom.report.gradebook import gradebook
from ....classroom.term import Term
from ....core.games import GAMES, game_named
from ....core.inventions import Invention
from ....core.state import State
from ....drawing import svg
from ....drawing.markup import press, wrap
from ....learn.assignment import Assignment
from ....text.language import Text
from ...assets import styles
from ...screen import Screen
from ..panel import Panel, heading


class ReportPanel(Panel):
    sheets = ("report",)

    def __init__(
        self,
        source: Path,
        assignment: Assignment | None = None,
        projected: bool = False,
        animals: Sequence[Invention] = (),
    ) -> None:
        """Where it may be `projected`, it names nobody until it is asked to."""
        super().__init__()
        self._projected, self._named = projected, not projected
        self._reporter = Reporter(source, assignment, report_page.is_output, animals=animals)

    @property
    def state(self) -> State:
        """A report has no position of its own."""
        return game_named(next(iter(GAMES))).new_game(seed=0)

    def style(self) -> str:
        return styles(*self.sheets)

    def wants_work(self) -> bool:
        return True

    @property
    def work_delay(self) -> int:
        return 2000

    def work(self) -> bool:
        return self._reporter.refresh()

    def on_names(self, wanted: str) -> None:
        self._named = wanted == "show"

    def on_page(self, lang: str) -> None:
        self._reporter.refresh()
        self._download("report.html", report_page.page(self._reporter.findings, lang, styles("base", "report")))

    def on_gradebook(self, lang: str) -> None:
        self._reporter.refresh()
        self._download("report.csv", gradebook(self._reporter.findings, lang))

    def _download(self, name: str, content: bytes) -> None:
        self.outbox.append({"download": name, "text": content.decode()})

    def draw(self, lang: str) -> Screen:
        findings, named = self._reporter.findings, self._named
        words, wanted = (Text("Hide names"), "hide") if named else (Text("Show names"), "show")
        tools = [
            self._projected and press(words.say(lang), "names", wanted),
            press(Text("Download the page").say(lang), "page", lang),
            press(Text("Download the gradebook").say(lang), "gradebook", lang),
        ]
        hidden = Text("Names and each student's marks are hidden, in case this page is on the projector.")
        note = "" if named else wrap("small", "", hidden.say(lang))
        above = heading(lang, report_page.title(findings), tools) + note
        return Screen(above + report_page.sections(findings, lang, h4, h5, named))

    def picture(self, lang: str) -> str:
        words = report_page.headline(self._reporter.findings).say(lang)
        return svg.document(560, 60, words, svg.label(20, 36, words, font_size=18))


class ClassReportPanel(ReportPanel):
    """The report on the teacher's page."""

    def __init__(self, class_file: ClassFile, term: Term) -> None:
        super().__init__(class_file.path.parent, term.current, projected=True)
