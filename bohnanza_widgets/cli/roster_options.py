"""The options of every command that reads a class list."""

from __future__ import annotations

import sys
from typing import Annotated

import typer

from ..core.files import read_path
from ..text.errors import InvalidInput
from ..text.language import Text

RosterOption = Annotated[
    str | None,
    typer.Option("--roster", metavar="FILE", help="The class list: .xlsx, CSV or a name a line. Give - to paste it."),
]
EncodingOption = Annotated[
    str | None, typer.Option("--encoding", help="The list's encoding, such as shift-jis, big5 or windows-1252.")
]
ColumnsOption = Annotated[
    str | None, typer.Option("--columns", help="The headings or numbers of the list's name columns, such as 3,2.")
]


def names_from(roster: str | None, encoding: str | None, columns: str | None) -> list[str] | None:
    from ..classroom.roster.reading import LARGEST, read_roster, roster_from

    if roster is None:
        if encoding or columns:
            raise InvalidInput(Text("--encoding and --columns describe a class list. Give the list with --roster."))
        return None
    if str(roster) != "-":
        return read_roster(read_path(roster), encoding, columns)
    if sys.stdin.isatty():
        keys = "Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"
        print(Text("Paste the names. Then press Enter, and {keys}.", keys=keys), file=sys.stderr)
        return read_roster(sys.stdin.read(LARGEST + 1), columns=columns)
    return roster_from(sys.stdin.buffer.read(LARGEST + 1), str(Text("The pasted list")), encoding, columns)
