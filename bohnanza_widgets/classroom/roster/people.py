"""Which rows of a table are students. A row that is in doubt is kept, and every row that is left out gets a note."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import quoted
from .columns import NO_HEADER, Places, find_columns, headed, known_headings
from .rows import LONGEST_NAME, MOST_STUDENTS, Omissions, RosterRow, too_many_names
from .words import (
    DIVIDER,
    EASTERN,
    ERROR,
    FOOTER,
    GONE,
    LABEL,
    NAME_KINDS,
    NO,
    PHONETIC,
    TEST_ACCOUNT,
    bare,
    kind_of,
    letters,
    role_of,
)
from .workbook import UNSAVED

#: "Teacher: Pat Oak" or "Pat Oak (teacher)".
_TAGGED = re.compile(r"([^:：]+)[:：].+|.+[(（]([^(（]{2,})[)）]")
_BULLET = re.compile(r"\d+[.)．、] ?(?=\D)|\d+ |[-*•] |・")
_TURNED = re.compile(r"([^,]+), ?(?!(?:Jr|Sr|II|III|IV)\b)([^,]+)")
_A_TITLE = Text("It is a title or a note.")


class _Entry(NamedTuple):
    row: RosterRow
    #: The parts of the name, in the order in which they are joined.
    parts: list[str]

    @property
    def name(self) -> str:
        return " ".join(filter(None, self.parts))


def students_in(rows: list[RosterRow], wanted: str | None, omitted: Omissions) -> list[str]:
    rows = _without_others(rows, omitted)
    if not rows:
        return []
    header, lists = find_columns(rows, wanted)
    body = _body(rows, header, omitted)
    if len(lists) > 1 and len(lists) * len(body) > 5 * MOST_STUDENTS:
        raise too_many_names()
    # A list beside the first has as many columns before its names as the first has.
    starts = [max(min(right) - min(lists[0]), max(left) + 1) for left, right in pairwise(lists)]
    found: list[_Entry] = []
    for places, span in zip(lists, pairwise([0, *starts, None]), strict=True):
        stacked = any(kind_of(row.cell(places[0])) == "reading" for row in rows if abs(row.line - header.line) == 1)
        found += _students([row.within(*span) for row in body], places, header, stacked, omitted)
    numbered = {int(number): entry for entry in found if (number := entry.row.filled[0]).isdecimal()}
    if starts and len(numbered) == len(found):
        found = [numbered[number] for number in sorted(numbered)]
    found = _once_each(found, header, omitted)
    if len(found) > MOST_STUDENTS:
        raise too_many_names()
    return _written_out(found)


def _without_others(rows: list[RosterRow], omitted: Omissions) -> list[RosterRow]:
    """Drops what stands under a title such as "Teachers", up to a blank line, new headings or the title "Students"."""
    kept: list[RosterRow] = []
    title = None
    for above, row in pairwise([NO_HEADER, *rows]):
        word = "" if row.filled[1:] else letters(row.filled[0])
        if role_of(word) == "student" or (above is not title and (row.apart or _is_header(row))):
            title = None
        may_be_name = word.isascii() and not row.apart and not word.endswith("s")
        if not may_be_name and (kind_of(word) == "adult" or GONE.fullmatch(word.removesuffix("students"))):
            title = row
            omitted.add(row, _A_TITLE)
        elif title:
            omitted.add(row, Text("It is under {title}.", title=title.shown))
        else:
            kept.append(row)
    return kept


def _body(rows: list[RosterRow], header: RosterRow, omitted: Omissions) -> list[RosterRow]:
    """The rows under the header, and under the same header on later pages."""
    body, ours = [], True
    for row, below in pairwise([*rows, NO_HEADER]):
        if row.filled == header.filled:
            ours = True
        elif row.line < header.line or (row.apart and not row.filled[1:] and not below.apart and _is_header(below)):
            omitted.add(row, _A_TITLE)
        elif not ours or (header.cells and _is_header(row)):
            ours = False
            omitted.add(row, Text("It is in another table."))
        else:
            body.append(row)
    return body


def _is_header(row: RosterRow) -> bool:
    """Stricter than for the first header, since a student's row can hold "Student" and "No"."""
    names = [place for place in headed(row, *NAME_KINDS) if not role_of(row.cells[place])]
    return known_headings(row) > 1 and bool(row.apart or names) and not any(map(str.isdecimal, row.cells))


def _students(
    rows: list[RosterRow], places: Places, header: RosterRow, stacked: bool, omitted: Omissions
) -> list[_Entry]:
    """`stacked` says that each student has two rows, of which one is for the reading of the name."""
    entries = [_Entry(row, [_plain(row.cell(place)) for place in places]) for row in rows]
    divided = not all(DIVIDER.fullmatch(entry.name) for entry in entries if entry.name)
    roles = {at for row in rows for at, cell in enumerate(row.cells) if len(cell) > 1 and role_of(cell) == "student"}
    roles = {*roles, *headed(header, "role", "seat", "identity")} - set(places)
    students = []
    for entry in entries:
        row, name = entry.row, entry.name
        _check_saved(entry)
        if not name:
            if row.filled[1:] or not all(map(str.isdecimal, row.filled)):
                omitted.add(row, Text("It has no name."))
        elif any(map(ERROR.fullmatch, entry.parts)):
            omitted.add(row, Text("Its formula gives an error in place of a name."))
        elif _is_label(name) or (divided and DIVIDER.fullmatch(name)):
            omitted.add(row, Text("It is not a person."))
        elif stacked and (row.line - header.line) % 2 and PHONETIC.fullmatch(name):
            omitted.add(row, Text("It is the reading of a name."), name)
        elif TEST_ACCOUNT.fullmatch(letters(name)):
            omitted.add(row, Text("It is a test account."), name)
        elif mark := _mark(entry, header, roles):
            omitted.add(row, Text("It is marked {mark}.", mark=quoted(mark)), name)
        else:
            _check_name(entry, header)
            students.append(entry)
    return students


def _plain(cell: str) -> str:
    """With single spaces, and without a reading on a line of its own or in brackets."""
    parts = [part.strip() for part in re.split(r"[\n(（]", cell.rstrip(")）"))]
    names = [part for part in parts if not PHONETIC.fullmatch(part)]
    if len(parts) == 2 and len(names) == 1 and EASTERN.match(names[0]):
        cell = names[0]
    return re.sub(r"[^\S\n]+", " ", cell)


def _is_label(name: str) -> bool:
    """A teacher may call the class Student 1, Student 2 and so on, so "Student" is no label."""
    return bool(LABEL.fullmatch(letters(name)) or FOOTER.match(name) or kind_of(name) in ("whole", "reading"))


def _mark(entry: _Entry, header: RosterRow, roles: set[int]) -> str | None:
    """What shows that this is an adult, or a student who has left. `roles` are the columns that may hold a role."""
    if (tag := _TAGGED.fullmatch(entry.name)) and role_of(role := tag[1] or tag[2]) == "adult":
        return role
    for place, cell in enumerate(entry.row.cells):
        kind = kind_of(header.cell(place))
        adult = place in roles and role_of(cell) == "adult"
        gone = (place in roles or kind == "status") and GONE.fullmatch(bare(cell))
        if adult or gone or (kind == "enabled" and bare(cell) in NO):
            return ": ".join(filter(None, (header.cell(place), cell)))
    return None


def _check_saved(entry: _Entry) -> None:
    if UNSAVED in entry.parts:
        raise InvalidInput(
            Text(
                "The name on line {line} is a formula with no saved value. Open the workbook in a spreadsheet "
                "program, and save it again.",
                line=entry.row.line,
            )
        )


def _check_name(entry: _Entry, header: RosterRow) -> None:
    """A stray quotation mark runs lines together, and a stray comma pushes half of a name past the last heading."""
    row, name = entry.row, entry.name
    if "\n" in name or (header.cells and any(row.cells[len(header.cells) :])):
        raise InvalidInput(
            Text(
                "Line {line} does not hold one name where the others do: {value}. Correct it or delete it.",
                line=row.line,
                value=row.shown,
            )
        )
    if len(name) > LONGEST_NAME:
        raise InvalidInput(
            Text("{value} is too long: the limit is {limit} characters.", value=quoted(name), limit=LONGEST_NAME)
        )


def _once_each(found: list[_Entry], header: RosterRow, omitted: Omissions) -> list[_Entry]:
    """One name twice is two students, unless their numbers agree too, or a table repeats its names as a rule."""
    habit = bool(header.filled[1:]) and 1 < len({entry.name for entry in found}) <= len(found) / 2
    own = headed(header, "identity") or headed(header, "seat")
    classes = [] if headed(header, "identity") else headed(header, "class")
    first: dict[object, _Entry] = {}
    for entry in found:
        numbers = [bare(entry.row.cell(place)) for place in own]
        who = (entry.name.casefold(), *numbers, *map(entry.row.cell, classes))
        same = first.setdefault(who if any(numbers) or habit else id(entry), entry)
        if same is not entry:
            omitted.add(entry.row, Text("It is the same student as on line {line}.", line=same.row.line), entry.name)
    return list(first.values())


def _written_out(found: list[_Entry]) -> list[str]:
    """A Chinese surname is nearly always one character, and no space follows it. A Japanese one seldom is."""
    chinese = 2 * sum(bool(EASTERN.fullmatch(entry.parts[0])) for entry in found) > len(found)
    names = ["".join(entry.parts) if chinese and EASTERN.match(entry.name) else entry.name for entry in found]
    if all(map(_BULLET.match, names)):
        names = [_BULLET.sub("", name, count=1) for name in names]
    turned = 2 * sum(bool(_TURNED.fullmatch(name)) for name in names) > len(names)
    return [_in_order(name) for name in names] if turned else names


def _in_order(name: str) -> str:
    found = _TURNED.fullmatch(name)
    if not found:
        return name
    return f"{found[1]} {found[2]}" if EASTERN.match(name) else f"{found[2]} {found[1]}"
