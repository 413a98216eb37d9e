"""`bohnanza-widgets report`: which rule to teach again, and to whom."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ..core.files import read_path, write_atomically
from ..text.errors import InvalidInput
from ..text.language import Plural, Text
from ..text.spelling import language, printable
from .roster_options import ColumnsOption, EncodingOption, RosterOption, names_from


def report(
    folder: Annotated[Path, typer.Argument(help="The folder with the hand-in files, or with the class file.")],
    assignment: Annotated[Path | None, typer.Option(help="Show how much of this assignment each has done.")] = None,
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
    from ..classroom.report.findings import Reporter
    from ..classroom.report.gradebook import gradebook
    from ..learn.assignment import load_assignment
    from ..ui.assets import styles

    lang, folder = language(lang), read_path(folder)
    page, table = _targets(read_path(out) if out else folder / "report.html")
    assigned = load_assignment(assignment) if assignment else None
    names = names_from(roster, encoding, columns) or ()
    given = [read_path(path) for path in (roster, assignment) if path]
    findings = Reporter(
        folder, assigned, lambda path: any(_same(path, file) for file in given) or report_page.is_output(path), names
    ).findings
    write_atomically(page, report_page.page(findings, lang, styles("base", "report")))
    write_atomically(table, gradebook(findings, lang))
    wrote = Text("Wrote {page} and {table}.", page=page, table=table)
    count = Plural("{n} student", "{n} students", len(findings.rows))
    for line in (*findings.problems, count, report_page.headline(findings), wrote):
        print(printable(line.say(lang)))


def _same(one: Path, other: Path) -> bool:
    """Names cannot tell: on most Macs, "Class.csv" and "class.csv" are one file."""
    with suppress(OSError):
        return one.samefile(other)
    return False


def _targets(page: Path) -> tuple[Path, Path]:
    """Only an earlier report is written over: a roster may well have the name that the CSV would get."""
    from ..classroom.report.page import is_output

    if page.suffix.lower() not in (".html", ".htm"):
        raise InvalidInput(Text("The name of the page must end in .html, and {file} does not.", file=page))
    targets = page, page.with_suffix(".csv")
    for path in targets:
        if os.path.exists(path) and not is_output(path):  # noqa: PTH110 - Path.exists raises on a name that is too long
            raise InvalidInput(Text("{file} exists and is not a report. Choose another name with --out.", file=path))
    return targets
