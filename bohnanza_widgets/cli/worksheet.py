"""`bohnanza-widgets worksheet`: sheets to print, with their key."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Annotated

import typer

from ..core.files import read_bytes, read_path, write_atomically
from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import language, pick
from .roster_options import ColumnsOption, EncodingOption, RosterOption, names_from


def worksheet(
    game: Annotated[str, typer.Argument(help="beasty or bohnanza.")] = "beasty",
    animal: Annotated[list[str] | None, typer.Option(help="An animal, or a Bohnanza topic. Repeat for more.")] = None,
    rule: Annotated[list[str] | None, typer.Option(help="A rule, such as zebra-blocks. Repeat for more.")] = None,
    level: Annotated[int, typer.Option(help="1, 2 or 3.")] = 1,
    questions: Annotated[int, typer.Option(help="For each student. Four fill a page.")] = 4,
    roster: RosterOption = None,
    encoding: EncodingOption = None,
    columns: ColumnsOption = None,
    paper: Annotated[str, typer.Option(help="a4 or letter.")] = "a4",
    lang: Annotated[str, typer.Option(help="en, ja or zh-TW.")] = "en",
    seed: Annotated[int, typer.Option(help="The same seed gives the same questions.")] = 0,
    reference: Annotated[bool, typer.Option("--reference", help="Also write the rules on one page.")] = False,
    out: Annotated[Path, typer.Option(help="The file for the sheets. The key goes beside it.")] = Path(
        "worksheet.html"
    ),
) -> None:
    """Write worksheets to print, a different one for each student, and their answer key."""
    from ..classroom.worksheets.paper import MARK, PAPERS, Printer
    from ..classroom.worksheets.questions import new_worksheets

    printer = Printer(pick(Text("a size of paper"), paper, PAPERS), language(lang))
    paths = _paths(read_path(out), reference)
    for path in paths:
        _check_ours(path, MARK)
    names = names_from(roster, encoding, columns) or [""]
    work = new_worksheets(game, names, animal or (), rule or (), level, questions, seed)
    pages = [printer.sheets(work), printer.key(work), printer.reference(work.game)]
    for path, page in zip(paths, pages, strict=False):
        write_atomically(path, page.encode())
    print(Text("Open these in a browser, and print them:"), *paths, sep="\n")


def _paths(out: Path, reference: bool) -> list[Path]:
    if out.suffix.lower() not in (".html", ".htm"):
        raise InvalidInput(Text("--out must end in .html. For a PDF, print that file from a browser."))
    return [out.with_stem(out.stem + ending) for ending in ["", "-key", *["-reference"] * reference]]


def _check_ours(path: Path, mark: str) -> None:
    if os.path.lexists(path) and not (path.is_file() and mark.encode() in read_bytes(path, 300)):
        raise InvalidInput(
            Text("{file} exists, and this command did not write it. Move it, or choose another --out.", file=path)
        )
