"""The options of every command that reads a class list."""

from __future__ import annotations

import sys
from typing import Annotated

import typer

from ..core.files import read_bytes, read_path
from ..text.errors import InvalidInput
from ..text.language import Plural, Text
from ..text.spelling import printable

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


def names_from(roster: str | None, encoding: str | None, columns: str | None, lang: str = "en") -> list[str] | None:
    """Reads the list, and prints every name and what was left out, for the teacher to check."""
    from ..classroom.roster.encoding import read_as
    from ..classroom.roster.reading import LARGEST, class_list

    if roster is None:
        if encoding or columns:
            raise InvalidInput(Text("--encoding and --columns describe a class list. Give the list with --roster."))
        return None
    name = str(Text("The pasted list"))
    if str(roster) != "-":
        path = read_path(roster)
        data, name = read_bytes(path, LARGEST), str(path)
    elif sys.stdin.isatty():
        keys = "Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"
        print(Text("Paste the names. Then press Enter, and {keys}.", keys=keys), file=sys.stderr)
        data, encoding = sys.stdin.read(LARGEST + 1).encode("utf-8", "replace"), "utf-8"
    else:
        data = sys.stdin.buffer.read(LARGEST + 1)
    names, left_out, encoding = class_list(data, name, encoding, columns)
    print(Plural("The class list has {n} student:", "The class list has {n} students:", len(names)).say(lang))
    for number, student in enumerate(names, 1):
        print(f"{number:4}. {printable(student)}")
    if encoding:
        print(read_as(encoding).say(lang))
    if left_out:
        print(Text("Left out:").say(lang), *(f"  {printable(note.say(lang))}" for note in left_out), sep="\n")
    return names
