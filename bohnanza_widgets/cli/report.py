"""`bohnanza-widgets report`: which rule to teach again, and to whom."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from ..core.files import read_path
from ..text.errors import InvalidInput
from ..text.language import Plural, Text, sentences
from ..text.spelling import language, printable
from .roster_options import ColumnsOption, EncodingOption, RosterOption, names_from


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Nearly all that marking makes is kept, so looking for rubbish as often as Python does is a tenth of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@_collecting_seldom()
def report(
    folder: Annotated[
        Path, typer.Argument(help="The folder with the hand-ins or the class file; or a backup of a class.")
    ],
    assignment: Annotated[
        Path | None, typer.Option(help="Report only on this assignment, and how much of it is done.")
    ] = None,
    roster: RosterOption = None,
    encoding: EncodingOption = None,
    columns: ColumnsOption = None,
    lang: Annotated[str, typer.Option(help="en, ja or zh-TW.")] = "en",
    out: Annotated[
        Path | None, typer.Option(help="The page to write, with the CSV beside it.", show_default="FOLDER/report.html")
    ] = None,
) -> None:
    """Mark a class's work, and write a page that says what to teach again, and a CSV for the gradebook."""
    from ..classroom.report import page as report_page
    from ..classroom.report.collecting import folder_of
    from ..classroom.report.reporter import Reporter
    from ..classroom.report.saving import check_target, save
    from ..learn.teacher.assignment import load_assignment
    from ..ui.assets import styles

    lang, folder = language(lang), read_path(folder)
    check_target(page := read_path(out) if out else folder_of(folder) / "report.html")
    assigned = load_assignment(assignment) if assignment else None
    names = names_from(roster, encoding, columns, lang) or ()
    given = [read_path(path) for path in (roster, assignment) if path]
    reporter = Reporter(
        folder, assigned, lambda path: any(_same(path, file) for file in given) or report_page.is_output(path), names
    )
    findings, unread = reporter.findings, reporter.unread
    if unread and not any(marks.count for _, marks in findings.everything):
        raise InvalidInput(sentences([*unread, Text("No answers could be read, so nothing was written.")]))
    saved = save(findings, page, lang, styles("base", "report"))
    count = Plural("{n} student", "{n} students", len(findings.rows))
    for line in (*findings.problems, count, report_page.headline(findings, lang), *saved):
        print(printable(line.say(lang)))
    if unread:
        raise typer.Exit(1)


def _same(one: Path, other: Path) -> bool:
    """Names cannot tell: on most Macs, "Class.csv" and "class.csv" are one file."""
    with suppress(OSError):
        return one.samefile(other)
    return False
