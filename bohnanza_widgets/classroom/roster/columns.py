"""Which rows of a table are students, and which columns hold their names."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from ...text.errors import InvalidInput
from ...text.language import Text, all_of
from ...text.spelling import quoted, unknown
from .words import EASTERN, TITLE, bare, kind_of

#: How far down a header is looked for.
_TOP = 10


class RosterRow(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Columns(NamedTuple):
    #: The index of the header among the rows, or -1.
    header: int
    #: In the order in which they are joined.
    places: tuple[int, ...]


def find_columns(rows: list[RosterRow], wanted: str | None) -> Columns:
    header = find_header(rows)
    if wanted is not None:
        return _as_told(rows, header, wanted)
    if header >= 0:
        _check_titles(rows, header)
        return Columns(header, _by_heading(rows[header], rows[header + 1 :]))
    places = [place for place in _filled(rows) if not _is_code(rows, place)] or _filled(rows)
    if len(places) != 1:
        raise _which(rows[0])
    if _stands_out(rows, places[0]):
        raise InvalidInput(
            Text(
                "Is {value} a heading or a student? For a heading, add --columns {value}. For a student, add "
                "--columns {number}.",
                value=quoted(rows[0].cell(places[0]) or max(rows[0].cells)),
                number=places[0] + 1,
            )
        )
    return Columns(-1, (places[0],))


def find_header(rows: list[RosterRow]) -> int:
    """The row with the most headings, since a title such as "Students" has one too. -1 if there is none."""
    scores = [_headings(row) for row in rows[:_TOP]]
    return scores.index(max(scores)) if any(scores) else -1


def _headings(row: RosterRow) -> int:
    """Last and Student are surnames too, so one such word beside another name does not count."""
    cells = list(filter(None, row.cells))
    known = [cell for cell in cells if kind_of(cell)]
    if all(kind_of(cell) == "other" for cell in known):
        return 0
    doubtful = len(known) == 1 < len(cells) and bare(known[0]) in ("first", "last", "given", "child", "student", "名")
    return 0 if doubtful else len(known) + (len(cells) > 1)


def _check_titles(rows: list[RosterRow], header: int) -> None:
    """The rows above the header are left out, so they must not look like the students below it."""
    shape = _filled([rows[header]])
    alike = [row for row in rows[:header] if _filled([row]) == shape and not TITLE.search(row.cells[shape[-1]])]
    if len(alike) > 1:
        raise InvalidInput(
            Text(
                "Line {line} looks like a header, but there are names above it. Delete it, or the lines above it.",
                line=rows[header].line,
            )
        )


def _filled(rows: list[RosterRow]) -> list[int]:
    return sorted({place for row in rows for place, cell in enumerate(row.cells) if cell})


def _is_code(rows: list[RosterRow], place: int) -> bool:
    """Whether the column holds numbers, classes or addresses."""
    cells = [cell for row in rows if (cell := row.cell(place))]
    return 2 * sum(bool(re.search(r"[\d@]|^[A-Za-z]$", cell)) for cell in cells) > len(cells)


def _stands_out(rows: list[RosterRow], place: int) -> bool:
    """Whether the first row is unlike the others, as a title or an unfamiliar heading would be."""
    first, *rest = rows
    traits: list[Callable[[RosterRow], bool]] = [
        lambda row: bool(TITLE.search(row.cell(place))) and row.cell(place)[0].isalnum(),
        lambda row: len(rest) > 1 and " " not in row.cell(place),
        lambda row: not any(re.search(r"[\d@]", cell) for other, cell in enumerate(row.cells) if other != place),
    ]
    apart = len(rest) > 1 and rest[0].line > first.line + 1 and rest[1].line == rest[0].line + 1
    return bool(rest) and (apart or any(trait(first) and 5 * sum(map(trait, rest)) < len(rest) for trait in traits))


def _by_heading(header: RosterRow, students: list[RosterRow]) -> tuple[int, ...]:
    whole, given, family = (
        [place for place, cell in enumerate(header.cells) if kind_of(cell) == kind]
        for kind in ("whole", "given", "family")
    )
    if len(whole + given + family) > 1:
        whole = [place for place in whole if not _is_code(students, place)]
    if len(whole) == len(given + family) == 1 and (family or header.cells[given[0]] == "名字"):
        whole, given, family = [], whole, family or given
    if len(given) == len(family) == 1:
        eastern = 2 * sum(bool(EASTERN.match(row.cell(family[0]))) for row in students) > len(students)
        return (*family, *given) if eastern else (*given, *family)
    if len(places := whole + given + family) != 1:
        raise _which(header)
    return (places[0],)


def _which(row: RosterRow) -> InvalidInput:
    return InvalidInput(
        Text(
            "Which columns hold the names? Line {line} has {cells}. Give their headings with --columns, or their "
            "numbers if there are no headings, as in --columns 2 or --columns 2,1.",
            line=row.line,
            cells=all_of(f"{place} {quoted(cell)}" for place, cell in enumerate(row.cells[:12], 1) if cell),
        )
    )


def _as_told(rows: list[RosterRow], header: int, wanted: str) -> Columns:
    parts = [bare(part) for part in re.split("[,，、]", wanted)]
    if all(part.isdecimal() and len(part) < 4 for part in parts):
        places = tuple(int(part) - 1 for part in parts)
        if not set(places) <= set(_filled(rows)):
            raise _which(rows[max(header, 0)])
        return Columns(header, places)
    for index, row in enumerate(rows[:_TOP]):
        headings = [bare(cell) for cell in row.cells]
        for asked in ([bare(wanted)], parts):
            if all(part and headings.count(part) == 1 for part in asked):
                return Columns(index, tuple(map(headings.index, asked)))
    raise unknown(Text("a heading in this list"), wanted, filter(None, rows[max(header, 0)].cells[:30]))
