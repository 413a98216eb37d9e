"""Readings in kana or zhuyin, which Japanese and Taiwanese lists put above, below or after a name."""

from __future__ import annotations

import re

from ...text.language import Text
from .columns import Places
from .rows import Omissions, RosterRow, odd_line
from .words import EASTERN, PHONETIC


def without_readings(rows: list[RosterRow], places: Places, offset: int, omitted: Omissions) -> list[RosterRow]:
    """`offset` is -1 if the headings put a reading above each name, 1 if below, and 0 if they do not say."""
    rows = [row._replace(cells=[_name(c) if at in places else c for at, c in enumerate(row.cells)]) for row in rows]
    offset = offset or _alternation(rows, places)
    if not offset:
        return rows
    kept, at = [], 0
    while at < len(rows):
        pair = rows[at : at + 2]
        if not _is_pair(pair, places, offset):
            kept.append(rows[at])
            at += 1
            continue
        reading, name = pair[::-offset]
        if text := _text(reading, places):
            if not _text(name, places):
                raise odd_line(name)
            omitted.add(reading, Text("It is the reading of a name."), text)
        width = range(max(len(name.cells), len(reading.cells)))
        cells = [name.cell(place) or ("" if place in places else reading.cell(place)) for place in width]
        kept.append(RosterRow(name.line, cells, pair[0].apart))
        at += 2
    return kept


def _is_pair(pair: list[RosterRow], places: Places, offset: int) -> bool:
    if len(pair) < 2 or pair[1].line != pair[0].line + 1 or _both_numbered(*pair):
        return False
    reading, name = pair[::-offset]
    return _is_reading(reading, places) or (not _text(reading, places) and bool(_text(name, places)))


def _both_numbered(one: RosterRow, other: RosterRow) -> bool:
    return any(a.isdecimal() and b.isdecimal() and a != b for a, b in zip(one.cells, other.cells, strict=False))


def _alternation(rows: list[RosterRow], places: Places) -> int:
    """A name can be all in kana, so every second row must be, with a space wherever its neighbour has one."""
    named = [row for row in rows if _text(row, places)]
    spaced = all(" " in _text(row, places) for row in named[:2])
    if len(named) < (4 if spaced else 8) or len(named) % 2:
        return 0
    for offset, readings, names in ((-1, named[::2], named[1::2]), (1, named[1::2], named[::2])):
        pairs = list(zip(readings, names, strict=True))
        fit = all(
            _is_reading(reading, places)
            and not _both_numbered(reading, name)
            and len(_text(reading, places).split()) >= len(_text(name, places).split())
            for reading, name in pairs
        )
        longer = sum(len(_text(reading, places)) > len(_text(name, places)) for reading, name in pairs)
        if fit and 2 * longer > len(pairs) and 2 * sum(_is_reading(name, places) for name in names) < len(names):
            return offset
    return 0


def _text(row: RosterRow, places: Places) -> str:
    return " ".join(" ".join(map(row.cell, places)).split())


def _is_reading(row: RosterRow, places: Places) -> bool:
    return bool(PHONETIC.fullmatch(_text(row, places)))


def _name(cell: str) -> str:
    """The cell without a reading on a line of its own or in brackets."""
    parts = [part.strip() for part in re.split(r"[\n(（]", cell.rstrip(")）"))]
    names = [part for part in parts if not PHONETIC.fullmatch(part)]
    return names[0] if len(parts) == 2 and len(names) == 1 and EASTERN.match(names[0]) else cell
