"""Which row of a table is its header, and which columns hold the names."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from ...text.errors import InvalidInput
from ...text.language import Text, all_of
from ...text.spelling import quoted, unknown
from .rows import RosterRow, filled_columns
from .words import DIVIDER, EASTERN, NAME_KINDS, PHONETIC, SEX, TITLE, bare, kind_of, role_of

#: How far down a header is looked for.
_TOP = 30
#: The columns of one name, in the order in which they are joined.
Places = tuple[int, ...]


class Columns(NamedTuple):
    #: The index of the header among the rows, or -1.
    header: int
    #: More than one where lists stand side by side.
    blocks: list[Places]


def find_columns(rows: list[RosterRow], wanted: str | None) -> Columns:
    header = find_header(rows)
    if wanted is not None:
        return _as_told(rows, header, wanted)
    if header >= 0:
        _check_titles(rows, header)
        return Columns(header, _by_heading(rows[header], rows[header + 1 :]))
    places = [place for place in filled_columns(rows) if not is_code(rows, place)] or filled_columns(rows)
    if len(places) != 1:
        raise _which(rows[0])
    if _stands_out(rows, places[0]) and not DIVIDER.fullmatch(rows[0].cell(places[0])):
        raise InvalidInput(
            Text(
                "Is {value} a heading or a student? For a heading, give {value} as the name columns (--columns). "
                "For a student, give {number}.",
                value=quoted(rows[0].cell(places[0]) or max(rows[0].cells)),
                number=places[0] + 1,
            )
        )
    return Columns(-1, [(places[0],)])


def find_header(rows: list[RosterRow]) -> int:
    """The row with the most headings, since a title such as "Students" has one too. -1 if there is none."""
    scores = [_headings(row, rows[:_TOP]) for row in rows[:_TOP]]
    return scores.index(max(scores)) if any(scores) else -1


def _headings(row: RosterRow, rows: list[RosterRow]) -> int:
    """Last and Student are surnames too, and Student is a role, so one such word beside a name does not count."""
    cells = row.filled
    known = [cell for cell in cells if kind_of(cell)]
    names = [place for place, cell in enumerate(row.cells) if kind_of(cell) in NAME_KINDS]
    if not names or any("@" in cell for cell in cells):
        return 0
    if len(cells) > 1 and all(role_of(row.cells[place]) for place in names):
        others = [other for other in rows if other.cells != row.cells and len(other.filled) > 1]
        if 2 * sum(bool(role_of(other.cell(names[0]))) for other in others) > len(others):
            return 0
    doubtful = len(known) == 1 < len(cells) and bare(known[0]) in ("first", "last", "given", "child", "student", "名")
    return 0 if doubtful else len(known) + (len(cells) > 1)


def _check_titles(rows: list[RosterRow], header: int) -> None:
    """The rows above the header are left out, so they must not look like the students below it."""
    shape = filled_columns([rows[header]])
    alike = [row for row in rows[:header] if filled_columns([row]) == shape and not TITLE.search(row.cells[shape[-1]])]
    if len(alike) > 1:
        raise InvalidInput(
            Text(
                "Line {line} looks like a header, but there are names above it. Delete it, or the lines above it.",
                line=rows[header].line,
            )
        )


def is_code(rows: list[RosterRow], place: int) -> bool:
    """Whether the column holds numbers, classes, addresses, sexes or roles."""
    cells = [cell for row in rows if (cell := row.cell(place))]
    codes = (re.search(r"[\d@]|^[A-Za-z]$", cell) or bare(cell) in SEX or role_of(cell) for cell in cells)
    return 2 * sum(map(bool, codes)) > len(cells)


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


def headed(header: RosterRow | None, *kinds: str) -> list[int]:
    return [place for place, cell in enumerate(header.cells) if kind_of(cell) in kinds] if header else []


def _by_heading(header: RosterRow, students: list[RosterRow]) -> list[Places]:
    """Lists side by side each have their own numbers. Without them, the second name may be a parent's."""
    seats = headed(header, "seat")
    if len(seats) < 2:
        seats = headed(header, "identity")
    starts = [place for place in seats if bare(header.cells[place]) == bare(header.cells[seats[0]])]
    spans = list(zip(starts, [*starts[1:], len(header.cells)], strict=False))
    names = headed(header, *NAME_KINDS)
    sides = [[bare(header.cells[place]) for place in names if start <= place < end] for start, end in spans]
    if len(sides) > 1 and sides[0] and all(side == sides[0] for side in sides):
        return [_one_name(within(header, *span), students) for span in spans]
    return [_one_name(header, students)]


def within(row: RosterRow, start: int, end: int) -> RosterRow:
    """The row with its other cells emptied."""
    return row._replace(cells=[""] * start + row.cells[start:end])


def _one_name(header: RosterRow, students: list[RosterRow]) -> Places:
    whole, given, family = (headed(header, kind) for kind in NAME_KINDS)
    if len(whole + given + family) > 1:
        whole = [place for place in whole if not is_code(students, place)]
    if not given and not whole:
        given = headed(header, "called")
    if len(whole) == len(given + family) == 1:
        part = (given + family)[0]
        if 2 * sum(_is_part(row.cell(part), row.cell(whole[0])) for row in students) > len(students):
            return (whole[0],)
        if family or (header.cells[part] == "名字" and bare(header.cells[whole[0]]) != "姓名"):
            whole, given, family = [], whole, [part]
        else:
            whole, family = [], whole
    if len(given) == len(family) == 1:
        if 2 * sum(bool(EASTERN.match(row.cell(family[0]))) for row in students) > len(students):
            return (*family, *given)
        return (*given, *headed(header, "prefix")[:1], *family, *headed(header, "second family")[:1])
    if len(places := whole + given + family) != 1:
        raise _which(header)
    if _may_be_half(header, students, places[0]):
        raise _which(header if all(header.cells) else students[0])
    return (places[0],)


def _is_part(part: str, whole: str) -> bool:
    if EASTERN.match(whole):
        return bool(part) and part in whole
    return bool(part) and set(re.findall(r"\w+", part.casefold())) < set(re.findall(r"\w+", whole.casefold()))


def _may_be_half(header: RosterRow, students: list[RosterRow], place: int) -> bool:
    """Whether the names are single words, beside a column of other such words under an unknown heading or none."""
    named = [row for row in students if row.cell(place)]
    if not named or 2 * sum(len(row.cell(place).split()) > 1 for row in named) >= len(named):
        return False
    if 2 * sum(bool(EASTERN.match(row.cell(place))) and len(row.cell(place)) > 2 for row in named) >= len(named):
        return False
    for beside in {max(place - 1, 0), place + 1} - {place}:
        words = {cell for row in named if (cell := row.cell(beside))[:1].isalpha() and not cell.islower()}
        unlike = is_code(named, beside) or (header.cell(beside) and all(map(PHONETIC.fullmatch, words)))
        unknown_heading = beside < len(header.cells) and kind_of(header.cells[beside]) is None
        if unknown_heading and 2 * len(words) > len(named) and not unlike:
            return True
    return False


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


def _as_told(rows: list[RosterRow], header: int, wanted: str) -> Columns:
    blocks = [[bare(part) for part in re.split("[,，、]", block)] for block in re.split("[/／]", wanted)]
    if all(part.isdecimal() and len(part) < 4 for block in blocks for part in block):
        places = [tuple(int(part) - 1 for part in block) for block in blocks]
        if not {place for block in places for place in block} <= set(filled_columns(rows)):
            raise _which(rows[max(header, 0)])
        return _apart(Columns(header, places), rows)
    for index, row in enumerate(rows[:_TOP]):
        headings = [bare(cell) for cell in row.cells]
        for asked in ([[bare(wanted)]], blocks):
            found = [[[at for at, cell in enumerate(headings) if cell == part] for part in block] for block in asked]
            if all(map(all, asked)) and all(block[0] and len(set(map(len, block))) == 1 for block in found):
                return _apart(Columns(index, [name for block in found for name in zip(*block, strict=True)]), rows)
    raise unknown(Text("a heading in this list"), wanted, filter(None, rows[max(header, 0)].cells[:30]))


def _apart(columns: Columns, rows: list[RosterRow]) -> Columns:
    blocks = sorted(columns.blocks, key=min)
    if any(max(left) >= min(right) for left, right in pairwise(blocks)):
        raise _which(rows[max(columns.header, 0)])
    return Columns(columns.header, blocks)
