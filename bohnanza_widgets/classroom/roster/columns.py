"""Which row of a table is its header, and which columns hold the names."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from ...text.errors import InvalidInput
from ...text.language import Text, all_of
from ...text.spelling import quoted, unknown
from .rows import RosterRow
from .words import DIVIDER, EASTERN, NAME_KINDS, SEX, bare, kind_of, role_of

#: How far down a header is looked for.
_TOP = 30
#: Headings that are also surnames, or that fill a column of roles.
_DOUBTFUL = ("first", "last", "given", "child", "student", "名")
NO_HEADER = RosterRow(0, [])
#: The columns of one name, in the order in which they are joined.
Places = tuple[int, ...]


class Columns(NamedTuple):
    header: RosterRow
    #: More than one where lists stand side by side.
    lists: list[Places]


def find_columns(rows: list[RosterRow], wanted: str | None) -> Columns:
    header = find_header(rows) or NO_HEADER
    if wanted is not None:
        columns = _as_told(rows, header, wanted)
        if any(max(left) >= min(right) for left, right in pairwise(columns.lists)):
            raise _which(rows[0])
        return columns
    if header.cells:
        return Columns(header, _by_heading(header, [row for row in rows if row.line > header.line]))
    places = [place for place in _filled(rows) if not _is_code(rows, place)] or _filled(rows)
    if len(places) != 1 or _looks_like_headings(rows[0], rows[:2][-1], places[0]):
        raise _which(rows[0])
    return Columns(header, [(places[0],)])


def find_header(rows: list[RosterRow]) -> RosterRow | None:
    """The first row with a heading for names. One with more headings goes before a title such as "Students"."""
    headers = [row for row in rows[:_TOP] if _heads_names(row, rows[:_TOP])]
    return max(headers, key=lambda row: (known_headings(row) > 1, len(row.filled) > 1), default=None)


def known_headings(row: RosterRow) -> int:
    return 0 if any("@" in cell for cell in row.cells) else sum(bool(kind_of(cell)) for cell in row.filled)


def _heads_names(row: RosterRow, rows: list[RosterRow]) -> bool:
    names = headed(row, *NAME_KINDS)
    if not names or not known_headings(row):
        return False
    if len(row.filled) == 1 or any(bare(row.cells[place]) not in _DOUBTFUL for place in names):
        return True
    return known_headings(row) > 1 and not _most(role_of(other.cell(names[0])) for other in rows if other is not row)


def headed(header: RosterRow, *kinds: str) -> list[int]:
    return [place for place, cell in enumerate(header.cells) if kind_of(cell) in kinds]


def _most(facts: Iterable[object]) -> bool:
    votes = list(map(bool, facts))
    return 2 * sum(votes) > len(votes)


def _filled(rows: list[RosterRow]) -> list[int]:
    return sorted({place for row in rows for place, cell in enumerate(row.cells) if cell})


def _is_code(rows: list[RosterRow], place: int) -> bool:
    """Whether the column holds numbers, classes, addresses, sexes or roles."""
    cells = [cell for row in rows if (cell := row.cell(place))]
    return _most(re.search(r"[\d@]|^[A-Za-z]$", cell) or bare(cell) in SEX or role_of(cell) for cell in cells)


def _looks_like_headings(first: RosterRow, second: RosterRow, names: int) -> bool:
    """Whether the first row has a known heading, or a number in place of a name, where the second has not."""
    if DIVIDER.fullmatch(first.cell(names)):
        return False
    if re.search(r"\d", first.cell(names)) and not re.search(r"\d", second.cell(names)):
        return True
    ours, theirs = (
        {at for at, cell in enumerate(row.cells) if kind_of(cell) or role_of(cell)} for row in (first, second)
    )
    return bool(ours - theirs)


def _by_heading(header: RosterRow, rows: list[RosterRow]) -> list[Places]:
    """Lists side by side each begin with their own numbers. Without them, the second name may be a parent's."""
    numbers = headed(header, "seat", "identity")
    starts = [place for place in numbers if header.cells[place] == header.cells[numbers[0]]]
    sides = [header.within(*span) for span in pairwise([*starts, len(header.cells)])]
    if len(sides) < 2 or not all(headed(side, *NAME_KINDS) for side in sides):
        sides = [header]
    return [_one_name(side, rows) for side in sides]


def _one_name(header: RosterRow, rows: list[RosterRow]) -> Places:
    whole, given, family = (headed(header, kind) for kind in NAME_KINDS)
    if len(whole + given + family) > 1:
        whole = [place for place in whole if not _is_code(rows, place)]
    if not given and not whole:
        given = headed(header, "called")
    if len(whole) == len(given + family) == 1:
        # "Name" beside "Vorname" is the other half of the name, unless it holds that half too.
        part = (given + family)[0]
        if _most(row.cell(part) in row.cell(whole[0]) for row in rows if row.cell(part)):
            return (whole[0],)
        given, family = (whole, [part]) if family or header.cells[part] == "名字" else (given, whole)
    if len(given) == len(family) == 1:
        if _most(EASTERN.match(row.cell(family[0])) for row in rows if row.cell(family[0])):
            return (*family, *given)
        return (*given, *headed(header, "prefix")[:1], *family, *headed(header, "second family")[:1])
    places = whole + given + family
    if len(places) != 1 or _may_be_half(header, rows, places[0]):
        raise _which(header)
    return (places[0],)


def _may_be_half(header: RosterRow, rows: list[RosterRow], place: int) -> bool:
    """Whether the names are single words, beside a column of capitalised words under an unknown heading."""
    beside = [at for at in (place - 1, place + 1) if 0 <= at < len(header.cells) and not kind_of(header.cells[at])]
    worded = any(_most(row.cell(at).istitle() for row in rows) and not _is_code(rows, at) for at in beside)
    return worded and _most(" " not in row.cell(place) and not EASTERN.match(row.cell(place)) for row in rows)


def _which(row: RosterRow) -> InvalidInput:
    return InvalidInput(
        Text(
            "Which columns hold the names? Line {line} has {cells}. Give their headings as the name columns "
            "(--columns), or their numbers if there are no headings: 2 is one column, 2,1 is a name in two parts, and "
            "2/4 is two lists side by side.",
            line=row.line,
            cells=all_of(f"{place} {quoted(cell)}" for place, cell in enumerate(row.cells[:12], 1) if cell),
        )
    )


def _as_told(rows: list[RosterRow], header: RosterRow, wanted: str) -> Columns:
    top = header if header.cells else rows[0]
    lists = [[bare(part) for part in re.split("[,，、]", one)] for one in re.split("[/／]", wanted)]
    if all(part.isdecimal() and len(part) < 4 for one in lists for part in one):
        places = [tuple(int(part) - 1 for part in one) for one in lists]
        if not {place for one in places for place in one} <= set(_filled(rows)):
            raise _which(top)
        return Columns(header, sorted(places, key=min))
    for row in rows[:_TOP]:
        headings = [bare(cell) for cell in row.cells]
        for asked in ([[bare(wanted)]], lists):
            found = [[[at for at, cell in enumerate(headings) if cell == part] for part in one] for one in asked]
            if all(map(all, asked)) and all(one[0] and len(set(map(len, one))) == 1 for one in found):
                return Columns(row, sorted((name for one in found for name in zip(*one, strict=True)), key=min))
    raise unknown(Text("a heading in this list"), wanted, top.filled[:30])
