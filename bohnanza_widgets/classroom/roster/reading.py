"""A class list, from whatever a teacher has. Where it could be read in two ways, it is refused with the way out."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from ...core.files import read_bytes
from ...text.errors import InvalidInput, located
from ...text.language import Text, sentences
from .columns import find_header
from .encoding import roster_text, unsure_encoding
from .people import LONGEST_NAME, students_in
from .repeats import once_each
from .rows import MOST_STUDENTS, Omissions, RosterRow, too_many_names
from .tables import find_tables
from .workbook import MOST_COLUMNS, not_a_roster, workbook_rows

LARGEST = 1_000_000
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


class ClassList(NamedTuple):
    names: list[str]
    #: What was not taken for a student, and why.
    left_out: list[Text]


def read_roster(source: Path | str, encoding: str | None = None, columns: str | None = None) -> list[str]:
    """The names, in order. A `Path` is a file, and a `str` is the list itself, as it was pasted."""
    if isinstance(source, str):
        return roster_from(source.encode("utf-8", "replace"), str(Text("The pasted list")), "utf-8", columns)
    return roster_from(read_bytes(source, LARGEST), str(source), encoding, columns)


def roster_from(data: bytes, name: str, encoding: str | None, columns: str | None) -> list[str]:
    return class_list(data, name, encoding, columns).names


def class_list(data: bytes, name: str, encoding: str | None = None, columns: str | None = None) -> ClassList:
    if len(data) > LARGEST:
        raise InvalidInput(Text("{file} is too large: the limit is {limit} KB.", file=name, limit=LARGEST // 1000))
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise not_a_roster(name)
    omitted = Omissions()
    if data.startswith(b"PK\x03\x04"):
        rows, hidden = map(_tidy, workbook_rows(data, name))
        for row in hidden:
            omitted.add(row, Text("The row is hidden."))
    else:
        rows, hidden = _text_rows(roster_text(data, name, encoding, LARGEST), name, columns), []
    with located(name):
        tables = find_tables(_spaced(rows, hidden), columns, omitted)
        names = once_each([student for table in tables for student in students_in(table, omitted)], omitted)
        if not names:
            raise InvalidInput(sentences([Text("There are no names in it."), *omitted.in_order()[:3]]))
        if len(names) > MOST_STUDENTS:
            raise too_many_names()
    return ClassList(names, omitted.in_order())


def _spaced(rows: list[RosterRow], hidden: list[RosterRow]) -> list[RosterRow]:
    taken = {row.line for row in rows + hidden}
    return [row._replace(apart=row.line - 1 not in taken) for row in rows]


def _tidy(table: Iterable[RosterRow]) -> list[RosterRow]:
    rows = (RosterRow(row.line, [_cell(cell) for cell in row.cells[:MOST_COLUMNS]]) for row in table)
    return [row for row in rows if any(row.cells)]


def _cell(text: str) -> str:
    """What is cut off is far too long to be part of a name or a heading."""
    text = text and unicodedata.normalize("NFC", _INVISIBLE.sub("", text).strip()[: 4 * LONGEST_NAME])
    return text[2:-1] if text.startswith('="') and text.endswith('"') and text.count('"') == 2 else text


def _split(text: str, mark: str) -> Iterator[RosterRow]:
    return (RosterRow(line, cells) for line, cells in enumerate(csv.reader(StringIO(text), delimiter=mark), 1))


def _text_rows(text: str, name: str, columns: str | None) -> list[RosterRow]:
    if re.search("[\0-\x08\x0e-\x1f\x80-\x9f\ufffd]|Ã[\xa0-\xbf]", text):
        raise unsure_encoding(name)
    if text.count("\n") > 20 * MOST_STUDENTS:
        raise InvalidInput(Text("{name} is too long: the limit is {limit} entries.", name=name, limit=MOST_STUDENTS))
    text = re.sub(r"\Asep=.$|^```\w*$", "", text, flags=re.MULTILINE)
    try:
        tables = {mark: _tidy(_split(text, mark)) for mark in "\t;,\0"}
    except csv.Error:
        raise not_a_roster(name) from None
    lines = tables.pop("\0")
    mark = max(tables, key=lambda mark: _fit(tables[mark]))
    return lines if _is_one_column(tables[mark], lines, mark, columns) else tables[mark]


def _fit(rows: list[RosterRow]) -> tuple[bool, int]:
    header = find_header(rows)
    return header >= 0 and len(rows[header].cells) > 1, sum(len(row.cells) > 1 for row in rows)


def _is_one_column(rows: list[RosterRow], lines: list[RosterRow], mark: str, columns: str | None) -> bool:
    """Whether the commas are inside the names, as in "Lee, Ann"."""
    header = find_header(rows)
    if header >= 0:
        return len(rows[header].cells) == 1 and mark == ","
    split = [row.cells for row in rows if len(row.cells) > 1]
    heads_them = rows[:1] and rows[0].cells == [columns]
    if (
        (columns and not heads_them)
        or len(rows) == 1
        or mark != ","
        or any(re.search(r",(?! )", line.cells[0]) for line in lines)
    ):
        return False
    if any(len(cells) > 2 or re.search(r"[\d@]", "".join(cells)) for cells in split):
        return False
    repeated = len(split) > 2 and 2 * len({cells[1] for cells in split}) <= len(split)
    return 2 * len(split) < len(rows) or not (repeated or 2 * sum(" " in cells[0] for cells in split) > len(split))
