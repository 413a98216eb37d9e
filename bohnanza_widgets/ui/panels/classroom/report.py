"""The class report, kept up to date as answers come in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

from htpy import Node, h4, h5
from markupsafe import Markup

from ....classroom.database import ClassFile
from ....classroom.report import page as report_page
from ....classroom.report.findings import Findings
from ....classroom.report.gradebook import gradebook
from ....classroom.report.reporter import Reporter
from ....classroom.report.revision import FILE_NAME, next_assignment
from ....classroom.term import Term
from ....classroom.uploads import retitled
from ....core.inventions import Invention
from ....drawing import svg
from ....drawing.markup import choices, press, wrap
from ....learn.teacher.assignment import Assignment
from ....text.language import Text, Verbatim, all_of, sentences
from ...assets import styles
from ...screen import Screen
from ..panel import Panel, heading

#: The menu has these, and each assignment as "of:" and its id.
_ALL, _TERM = "all", "term"


class ReportPanel(Panel):
    sheets = ("report",)
    work_delay = 2000

    def __init__(
        self,
        source: Path | ClassFile,
        assignment: Assignment | None = None,
        projected: bool = False,
        animals: Sequence[Invention] = (),
        stored: Mapping[str, Assignment] = {},
        only: str | None = None,
    ) -> None:
        """Where it may be `projected`, it names nobody until it is asked to."""
        super().__init__()
        self._projected, self._named = projected, not projected
        self._reporter = Reporter(source, assignment, report_page.is_output, animals=animals, stored=stored, only=only)
        #: The assignment that is shown unless the teacher chooses otherwise.
        self._usual = assignment
        #: What was chosen from the menu, if it is not the usual one.
        self._chosen: str | None = None
        #: What became of the assignment that was last made.
        self._made: Text | None = None

    def _menu(self) -> dict[str, Text]:
        assignments = {f"of:{id}": one.title for id, one in self._reporter.assignments.items()}
        return assignments | {_ALL: Text("All work"), _TERM: Text("The term")}

    @property
    def _usual_view(self) -> str:
        return f"of:{self._usual.id}" if self._usual else _ALL

    @property
    def _view(self) -> str:
        return self._chosen if self._chosen and self._chosen in self._menu() else self._usual_view

    @property
    def _findings(self) -> Findings:
        return self._reporter.findings_on(self._view.partition(":")[2] or None)

    def work(self) -> bool:
        return self._reporter.refresh()

    def on_names(self, wanted: str) -> None:
        self._named = wanted == "show"

    def on_report_on(self, view: str) -> None:
        self._chosen, self._made = None if view == self._usual_view else view, None

    def on_page(self, lang: str) -> None:
        self.work()
        self._reporter.findings_on(None)  # The page ends with the whole term.
        self._download("report.html", report_page.page(self._findings, lang, styles("base", "report")))

    def on_gradebook(self, lang: str) -> None:
        self.work()
        self._download("report.csv", gradebook(self._findings, lang))

    def on_next_assignment(self, lang: str) -> None:
        self._made = self._deliver(next_assignment(self._findings, self._earlier(), lang))

    def _earlier(self) -> Mapping[str, Assignment]:
        return self._reporter.assignments

    def _deliver(self, assignment: Assignment) -> Text:
        """Gives what to tell the teacher."""
        self._download(FILE_NAME, assignment.content)
        said = Text("“{title}” is downloaded as {file}.", title=assignment.title, file=FILE_NAME)
        if not assignment.files:
            return said
        return sentences([said, Text("Keep it beside {files}.", files=all_of(list(map(Verbatim, assignment.files))))])

    def _download(self, name: str, content: bytes) -> None:
        self.outbox.append({"download": name, "text": content.decode()})

    def draw(self, lang: str) -> Screen:
        findings, named, view = self._findings, self._named, self._view
        words, wanted = (Text("Hide names"), "hide") if named else (Text("Show names"), "show")
        tools = [
            self._projected and press(words.say(lang), "names", wanted),
            press(Text("Download the page").say(lang), "page", lang),
            press(Text("Download the gradebook").say(lang), "gradebook", lang),
        ]
        hidden = Text("Names and each student's marks are hidden, in case this page is on the projector.")
        note = "" if named else wrap("small", "", hidden.say(lang))
        title = Text("Class report") if view == _TERM else report_page.title(findings)
        above = heading(lang, title, None) + self._controls(lang, tools) + note + report_page.warning(findings, lang)
        sections = report_page.term_sections if view == _TERM else report_page.sections
        return Screen(above + sections(findings, lang, h4, h5, named))

    def _controls(self, lang: str, tools: Node) -> Markup:
        menu = bool(self._reporter.assignments or self._findings.weeks) and choices(
            Text("Report on"), self._menu(), self._view, lang, "report_on"
        )
        offer = self._view != _TERM and bool(self._findings.to_teach_again)
        make = offer and press(Text("Make the next assignment").say(lang), "next_assignment", lang, "bw-primary")
        made = self._made is not None and wrap("p", "", self._made.say(lang), role="status")
        return wrap("div", "bw-report-controls", menu, tools, make, made)

    def picture(self, lang: str) -> str:
        words = report_page.headline(self._findings, lang).say(lang)
        return svg.document(560, 60, words, svg.label(20, 36, words, font_size=18))


class ClassReportPanel(ReportPanel):
    """The report on the teacher's page."""

    def __init__(self, class_file: ClassFile, term: Term) -> None:
        super().__init__(class_file, projected=True, stored=term.assignments, only=class_file.assignment)
        self._file, self._term = class_file, term
        self._last_made: Assignment | None = None
        self.work()

    def work(self) -> bool:
        before, self._usual = self._usual_view, self._term.current
        if before != self._usual_view:
            self._made = None
        self._reporter.stored = self._term.assignments
        return super().work() or before != self._usual_view

    def mark_ahead(self) -> None:
        self._reporter.mark_ahead()

    def _earlier(self) -> Mapping[str, Assignment]:
        """One that was just made and is not yet set is left out, so that a second press makes no second copy."""
        self.work()
        earlier, made = dict(super()._earlier()), self._last_made
        waiting = made and earlier.get(made.id) is made and made is not self._term.current
        if made and waiting and not any(marks.count for _, marks in self._reporter.findings_on(made.id).rows):
            del earlier[made.id]
        return earlier

    def _deliver(self, assignment: Assignment) -> Text:
        title, numbers = assignment.title.say(), count(2)
        if self._last_made and self._last_made.id == assignment.id:
            self._term.keep(assignment)
        else:
            # A dropped assignment may have had this title, and its work must not pass to the new one.
            while not self._term.add(assignment):
                assignment = retitled(assignment, f"{title} ({next(numbers)})")
        self._last_made = assignment
        self.work()
        return Text(
            "“{title}” is now under Assignments. Students see it once you press “Show to the class” there.",
            title=assignment.title,
        )
