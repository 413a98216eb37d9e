"""A class list, from whatever a teacher has. Where it could be read in two ways, it is refused with the way out."""

from __future__ import annotations

import csv
import re
import unicodedata
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from ...core.files import read_bytes
from ...text.errors import InvalidInput, located
from ...text.language import Text
from ...text.spelling import quoted
from .columns import RosterRow, find_columns, find_header
from .encoding import roster_text, unsure_encoding
from .words import CHINESE_SURNAMES, EASTERN, TITLE
from .workbook import MOST_COLUMNS, not_a_roster, workbook_rows

LARGEST = 1_000_000
MOST_STUDENTS = 1000
LONGEST_NAME = 100
_NO_NAMES = Text("There are no names in it.")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_BULLET = re.compile(r"\d+[.)．、] ?(?=\D)|\d+ |[-*•] |・")
_TURNED = re.compile(r"([^,]+), ?(?!(?:Jr|Sr|II|III|IV)\b)([^,]+)")


class ClassList(NamedTuple):
    names: list[str]
    #: What was not taken for a student, and why.
    left_out: list[Text]


def class_list(data: bytes, name: str, encoding: str | None = None, columns: str | None = None) -> ClassList:
    return ClassList(roster_from(data, name, encoding, columns), [])


def read_roster(source: Path | str, encoding: str | None = None, columns: str | None = None) -> list[str]:
    """The names, in order. A `Path` is a file, and a `str` is the list itself, as it was pasted."""
    if isinstance(source, str):
        return roster_from(source.encode("utf-8", "replace"), str(Text("The pasted list")), "utf-8", columns)
    return roster_from(read_bytes(source, LARGEST), str(source), encoding, columns)


def roster_from(data: bytes, name: str, encoding: str | None, columns: str | None) -> list[str]:
    if len(data) > LARGEST:
        raise InvalidInput(Text("{file} is too large: the limit is {limit} KB.", file=name, limit=LARGEST // 1000))
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise not_a_roster(name)
    if data.startswith(b"PK\x03\x04"):
        rows = _tidy(workbook_rows(data, name))
    else:
        rows = _text_rows(roster_text(data, name, encoding, LARGEST), name, columns)
    with located(name):
        return _names(rows, columns)


def _tidy(table: list[list[str]]) -> list[RosterRow]:
    rows = (RosterRow(line, [_cell(cell) for cell in cells[:MOST_COLUMNS]]) for line, cells in enumerate(table, 1))
    return [row for row in rows if any(row.cells)]


def _cell(text: str) -> str:
    """What is cut off is far too long to be part of a name or a heading."""
    return text and unicodedata.normalize("NFC", _INVISIBLE.sub("", text).strip()[: 4 * LONGEST_NAME])


def _text_rows(text: str, name: str, columns: str | None) -> list[RosterRow]:
    if re.search("[\0-\x08\x0e-\x1f\x80-\x9f\ufffd]|Ã[\xa0-\xbf]", text):
        raise unsure_encoding(name)
    if text.count("\n") > 20 * MOST_STUDENTS:
        raise InvalidInput(Text("{name} is too long: the limit is {limit} entries.", name=name, limit=MOST_STUDENTS))
    text = re.sub(r"\Asep=.$|^```\w*$", "", text, flags=re.MULTILINE)
    try:
        tables = {mark: _tidy(list(csv.reader(StringIO(text), delimiter=mark))) for mark in "\t;,\0"}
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
    if columns or len(rows) == 1 or mark != "," or any(re.search(r",(?! )", line.cells[0]) for line in lines):
        return False
    if any(len(cells) > 2 or re.search(r"[\d@]", "".join(cells)) for cells in split):
        return False
    repeated = len(split) > 2 and 2 * len({cells[1] for cells in split}) <= len(split)
    return 2 * len(split) < len(rows) or not (repeated or 2 * sum(" " in cells[0] for cells in split) > len(split))


def _names(rows: list[RosterRow], columns: str | None) -> list[str]:
    if not rows:
        raise InvalidInput(_NO_NAMES)
    header, places = find_columns(rows, columns)
    students = rows[header + 1 :]
    if header >= 0:
        students = [row for row in students if row.cells != rows[header].cells]
    students = [row for row in students if _is_student(row, places, rows[header] if header >= 0 else None)]
    if not students:
        raise InvalidInput(_NO_NAMES)
    if len(students) > MOST_STUDENTS:
        raise InvalidInput(Text("It has too many names: the limit is {limit}.", limit=MOST_STUDENTS))
    if _has_footer(students, places[0]):
        raise _odd_line(students[-1])
    return _joined([[" ".join(row.cell(place).split()) for place in places] for row in students])


def _is_student(row: RosterRow, places: tuple[int, ...], header: RosterRow | None) -> bool:
    """A row with nothing but a number is a spare one. Any other row without a name may be a student who is lost."""
    name = "".join(map(row.cell, places))
    if not name and "".join(row.cells).isdecimal():
        return False
    if not name or "\n" in name or (header and any(row.cells[len(header.cells) :])):
        raise _odd_line(row)
    if len(name) > LONGEST_NAME:
        raise InvalidInput(
            Text("{value} is too long: the limit is {limit} characters.", value=quoted(name), limit=LONGEST_NAME)
        )
    return True


def _has_footer(students: list[RosterRow], place: int) -> bool:
    """Whether the last line is a total, or a note that stands apart from the names."""
    last = students[-1]
    apart = len(students) > 1 and last.line > students[-2].line + 1
    noted = [row for row in students if TITLE.search(row.cell(place))] == [last]
    return (apart and noted) or bool(re.match(r"(?i)total\b|合計|總計", last.cell(place)))


def _odd_line(row: RosterRow) -> InvalidInput:
    return InvalidInput(
        Text(
            "Line {line} does not hold one name where the others do: {value}. Correct it or delete it.",
            line=row.line,
            value=quoted(" ".join(" ".join(row.cells).split())),
        )
    )


def _joined(parts: list[list[str]]) -> list[str]:
    chinese = all(len(name[0]) == 1 and EASTERN.match(name[0]) for name in parts)
    chinese = chinese and 2 * sum(name[0] in CHINESE_SURNAMES for name in parts) > len(parts)
    names = [("" if chinese else " ").join(filter(None, name)) for name in parts]
    if all(map(_BULLET.match, names)):
        names = [_BULLET.sub("", name, count=1) for name in names]
    turned = 2 * sum(bool(_TURNED.fullmatch(name)) for name in names) > len(names)
    return [_in_order(name) for name in names] if turned else names


def _in_order(name: str) -> str:
    found = _TURNED.fullmatch(name)
    if not found:
        return name
    return f"{found[1]} {found[2]}" if EASTERN.match(name) else f"{found[2]} {found[1]}"
