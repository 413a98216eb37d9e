"""The tables of students in a file, whether they stand one below another or side by side."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from ...text.errors import InvalidInput
from ...text.language import Text
from .columns import Places, find_columns, find_header, headed, is_code, within
from .phonetics import without_readings
from .rows import MOST_STUDENTS, Omissions, RosterRow, too_many_names
from .words import GONE, NAME_KINDS, TITLE, bare, kind_of, letters, role_of

_A_TITLE = Text("It is a title or a note.")


class NameTable(NamedTuple):
    header: RosterRow | None
    #: Each list on the page, with its rows and the columns of its names.
    sides: list[tuple[list[RosterRow], Places]]
    #: Whether nothing shows that it lists the same kind of people as the first table.
    foreign: bool


def find_tables(rows: list[RosterRow], wanted: str | None, omitted: Omissions) -> list[NameTable]:
    rows = _without_others(rows, omitted)
    if not rows:
        return []
    best = find_header(rows)
    known = rows[best].filled if best >= 0 else None
    starts = [at for at, row in enumerate(rows) if row.filled == known or (known and _is_header(row))]
    cuts = [0, *(_title_start(rows, above, start) for above, start in pairwise(starts)), len(rows)]
    first = find_columns(rows[: cuts[1]], wanted)
    top = rows[first.header] if first.header >= 0 else None
    tables = [_table(rows[: cuts[1]], first.header, first.blocks, False, omitted)]
    for start, (begin, end) in zip(starts[1:], pairwise(cuts[1:]), strict=True):
        alike = top is not None and rows[start].cells == top.cells
        blocks = first.blocks if alike else find_columns(rows[start:end], None).blocks
        titles = [row.filled[0] for row in rows[begin:start]]
        classes = any(TITLE.search(title) or role_of(title) == "student" for title in titles)
        foreign = not (alike and (classes or not titles)) and not (classes and _same_names(top, rows[start]))
        tables.append(_table(rows[begin:end], start - begin, blocks, foreign, omitted))
    return tables


def another_table(row: RosterRow) -> InvalidInput:
    return InvalidInput(
        Text(
            "Line {line} begins another table: {value}. If it lists students of this class, move them into the first "
            "table. If not, delete it.",
            line=row.line,
            value=row.shown,
        )
    )


def _same_names(one: RosterRow | None, other: RosterRow) -> bool:
    return one is not None and set(map(bare, one.filled)) == set(map(bare, other.filled))


def _is_header(row: RosterRow) -> bool:
    """Stricter than for the first header, since a student's row can hold "Student" and "No"."""
    names = [row.cells[place] for place in headed(row, *NAME_KINDS)]
    if not names or any("@" in cell or cell.endswith((":", "：")) for cell in row.cells):
        return False
    known = sum(bool(kind_of(cell)) for cell in row.filled)
    if all(role_of(name) or bare(name) in ("first", "last", "given", "child") for name in names):
        return known == len(row.filled) > 1 or (row.apart and known > 1 and not any(map(str.isdecimal, row.cells)))
    return known > 1 or (row.apart and len(row.filled) > 1 and kind_of(row.filled[0]) in NAME_KINDS)


def _title_start(rows: list[RosterRow], above: int, header: int) -> int:
    """Where the titles of a later table begin. A student's name alone on a row is not one."""
    start = header
    while start - 1 > above and not (row := rows[start - 1]).filled[1:]:
        alone = row.apart and start == header and not rows[header].apart
        if not (alone or TITLE.search(row.filled[0]) or kind_of(row.filled[0]) == "reading"):
            break
        start -= 1
    return start - (start - 1 > above and bool(headed(rows[start - 1], "reading")))


def _without_others(rows: list[RosterRow], omitted: Omissions) -> list[RosterRow]:
    """Drops what stands under a title or headings such as "Teachers", up to a blank line or the next heading."""
    kept: list[RosterRow] = []
    title, count, listed = None, 0, False
    for row, below in zip(rows, [*rows[1:], None], strict=False):
        students = len(row.filled) == 1 and role_of(letters(row.filled[0])) == "student"
        if title and (students or (count and (row.apart or headed(row, *NAME_KINDS)[:1] == _first(row)))):
            title = None
        if title and count and _is_header(row):
            title = None
        if _heads_others(row, below, listed):
            title, count = row, 0
            omitted.add(row, _A_TITLE)
        elif title:
            count += 1
            omitted.add(row, Text("It is under {title}.", title=title.shown))
        else:
            kept.append(row)
            listed = listed or _is_header(row)
    return kept


def _first(row: RosterRow) -> list[int]:
    return [row.cells.index(row.filled[0])]


def _heads_others(row: RosterRow, below: RosterRow | None, listed: bool) -> bool:
    word = letters(row.filled[0])
    if len(row.filled) == 1:
        may_be_name = word.isascii() and not (row.apart or listed or word.endswith("s"))
        titled = (word != "ta" and kind_of(word) == "adult") or GONE.fullmatch(word.removesuffix("students"))
        return below is not None and bool(titled) and not may_be_name
    if not row.apart or headed(row, *NAME_KINDS) or any(map(str.isdecimal, row.cells)):
        return False
    known = sum(bool(kind_of(cell)) for cell in row.filled)
    return listed and known > 1 and 2 * known > len(row.filled)


def _table(rows: list[RosterRow], at: int, blocks: list[Places], foreign: bool, omitted: Omissions) -> NameTable:
    header, body = rows[at] if at >= 0 else None, rows[at + 1 :]
    stacked = [row for row in rows[max(at - 1, 0) : at + 2] if header and _heads_readings(row, blocks[0])]
    for row in rows[: max(at, 0)]:
        if row not in stacked:
            omitted.add(row, _A_TITLE)
    if header:
        body = [row for row in body if row.cells != header.cells and row not in stacked]
    if len(blocks) > 1 and len(blocks) * len(body) > 5 * MOST_STUDENTS:
        raise too_many_names()
    edges = [0, *(_edge(header, body, blocks[0], block) for block in blocks[1:]), max(len(row.cells) for row in rows)]
    sides = []
    for places, span in zip(blocks, pairwise(edges), strict=True):
        side = [part for row in body if any((part := within(row, *span)).cells)]
        offset = (stacked[0].line - header.line) if stacked and header else 0
        sides.append((without_readings(side, places, offset, omitted), places))
    if stacked and header:
        width = range(max(len(header.cells), len(stacked[0].cells)))
        header = header._replace(cells=[header.cell(place) or stacked[0].cell(place) for place in width])
    return NameTable(header, sides, foreign)


def _heads_readings(row: RosterRow, places: Places) -> bool:
    return kind_of(row.cell(min(places))) == "reading"


def _edge(header: RosterRow | None, body: list[RosterRow], first: Places, block: Places) -> int:
    """Where a list begins that stands beside the first: it has the same columns before its names."""
    start, lead = min(block), 0
    while lead < min(first) and start - lead - 1 > max(first):
        ours, theirs = start - lead - 1, min(first) - lead - 1
        if not (header.cell(ours) == header.cell(theirs) if header else not lead and is_code(body, ours)):
            break
        lead += 1
    return start - lead
