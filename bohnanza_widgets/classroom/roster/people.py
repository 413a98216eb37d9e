"""Which rows of a table are students."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import quoted
from .columns import Places, headed
from .rows import Omissions, RosterRow, filled_columns, odd_line
from .tables import NameTable, another_table
from .words import (
    CHINESE_SURNAMES,
    DATED,
    DIVIDER,
    EASTERN,
    ERROR,
    GONE,
    LABEL,
    NO,
    TEST_ACCOUNT,
    TITLE,
    bare,
    letters,
    role_of,
)
from .workbook import UNSAVED

LONGEST_NAME = 100
#: "Teacher: Pat Oak" or "Pat Oak (teacher)".
_TAGGED = re.compile(r"([^:：]+)[:：].+|.+[(（]([^(（]{2,})[)）]")
_NOT_A_PERSON = Text("It is not a person.")


class Listed(NamedTuple):
    name: str
    row: RosterRow
    table: NameTable


def students_in(table: NameTable, omitted: Omissions) -> list[Listed]:
    found: list[tuple[RosterRow, Places]] = []
    for rows, places in table.sides:
        people = _people(rows, places, table.header, omitted)
        found += [(row, places) for row in _students(people, places, table.header, omitted)]
    if len(table.sides) > 1:
        found = _by_number(found)
    names = joined([_parts(row, places) for row, places in found])
    return [Listed(name, row, table) for name, (row, _) in zip(names, found, strict=True)]


def _by_number(found: list[tuple[RosterRow, Places]]) -> list[tuple[RosterRow, Places]]:
    """Lists side by side may be numbered across the page."""
    numbered = {int(one[0].filled[0]): one for one in found if one[0].filled[0].isdecimal()}
    return [numbered[number] for number in sorted(numbered)] if len(numbered) == len(found) else found


def _parts(row: RosterRow, places: Places) -> list[str]:
    return [" ".join(row.cell(place).split()) for place in places]


def _name(row: RosterRow, places: Places) -> str:
    return " ".join(filter(None, _parts(row, places)))


def _people(rows: list[RosterRow], places: Places, header: RosterRow | None, omitted: Omissions) -> list[RosterRow]:
    worded = any(
        name and not _is_label(name) and not DIVIDER.fullmatch(name) for name in (_name(row, places) for row in rows)
    )
    people: list[RosterRow] = []
    for row in rows:
        name = _name(row, places)
        if not name or any(map(ERROR.fullmatch, _parts(row, places))):
            if why := _why_nameless(row, places, header, bool(people)):
                omitted.add(row, why)
        elif _is_label(name) or (worded and DIVIDER.fullmatch(name)):
            omitted.add(row, _NOT_A_PERSON)
        elif TEST_ACCOUNT.fullmatch(letters(name)):
            omitted.add(row, Text("It is a test account."), name)
        elif (tag := _TAGGED.fullmatch(name)) and role_of(role := tag[1] or tag[2]) == "adult":
            omitted.add(row, Text("It is marked {mark}.", mark=quoted(role)), name)
        else:
            _check(row, places, header, people)
            people.append(row)
    if _has_footer(people, places[0]):
        raise odd_line(people[-1])
    return people


def _is_label(text: str) -> bool:
    """A teacher may call the class Student 1, Student 2 and so on, so "Student" is no label."""
    return bool(LABEL.fullmatch(letters(text)) or DATED.match(text) or re.match(r"(?i)total\b|合計|總計", text))


def _why_nameless(row: RosterRow, places: Places, header: RosterRow | None, among_students: bool) -> Text | None:
    """A row with nothing but a number is a spare one. Another row without a name may be a student who is lost."""
    if UNSAVED in _parts(row, places):
        raise InvalidInput(
            Text(
                "The name on line {line} is a formula with no saved value. Open the workbook in a spreadsheet "
                "program, and save it again.",
                line=row.line,
            )
        )
    rest = [cell for cell in row.filled if not ERROR.fullmatch(cell) and cell != UNSAVED]
    spare = not rest or (len(rest) == 1 and rest[0].isdecimal())
    if _name(row, places):
        if not spare:
            raise odd_line(row)
        return Text("Its formula gives an error in place of a name.")
    if spare:
        return None
    if (_is_label(rest[0]) and not DATED.match(rest[0])) or (not rest[1:] and DIVIDER.fullmatch(rest[0])):
        return _NOT_A_PERSON
    identified = any(re.search(r"[\d@]", row.cell(place)) for place in headed(header, "seat", "identity"))
    if header is None or identified or (among_students and any(row.cells[: min(places)])):
        raise odd_line(row)
    return Text("It has no name.")


def _check(row: RosterRow, places: Places, header: RosterRow | None, above: list[RosterRow]) -> None:
    name = "".join(map(row.cell, places))
    if header and above and row.apart and _changes_shape(row, above[-1]):
        raise another_table(row)
    spilt = header and any(row.cells[len(header.cells) :])
    if "\n" in name or spilt:
        raise odd_line(row)
    if len(name) + max(len(places) - 2, 0) > LONGEST_NAME:
        raise InvalidInput(
            Text("{value} is too long: the limit is {limit} characters.", value=quoted(name), limit=LONGEST_NAME)
        )


def _changes_shape(row: RosterRow, above: RosterRow) -> bool:
    """Whether the row has words wherever the one above has numbers or addresses, as unknown headings would."""
    coded = [row.cell(place) for place, cell in enumerate(above.cells) if re.search(r"[\d@]", cell)]
    return any(coded) and not any(re.search(r"[\d@]", cell) for cell in row.cells)


def _has_footer(people: list[RosterRow], place: int) -> bool:
    """Whether the last line is a note that stands apart from the names."""
    return (
        len(people) > 1 and people[-1].apart and [row for row in people if TITLE.search(row.cell(place))] == people[-1:]
    )


def _students(rows: list[RosterRow], places: Places, header: RosterRow | None, omitted: Omissions) -> list[RosterRow]:
    roles = _role_columns(rows, places, header)
    statuses, switches = headed(header, "status"), headed(header, "enabled")
    # A teacher's row may have a role where the students have their numbers.
    numbers = [
        place for place in filled_columns(rows) if 2 * sum(row.cell(place).isdecimal() for row in rows) > len(rows)
    ]
    students = []
    for row in rows:
        marks = [place for place, plain in roles.items() if not _is_student(row, place, plain, places)]
        marks += [place for place in numbers if role_of(row.cell(place)) == "adult"]
        marks += [place for place in statuses if GONE.fullmatch(bare(row.cell(place)))]
        marks += [place for place in switches if bare(row.cell(place)) in NO]
        if not marks:
            students.append(row)
            continue
        heading = header.cell(marks[0]) if header else ""
        mark = quoted(": ".join(filter(None, (heading, row.cell(marks[0])))))
        omitted.add(row, Text("It is marked {mark}.", mark=mark), joined([_parts(row, places)])[0])
    return students


def _role_columns(rows: list[RosterRow], places: Places, header: RosterRow | None) -> dict[int, bool]:
    """Each column of roles, and whether it calls anyone a student."""
    found, named = {}, headed(header, "role")
    for place in set(filled_columns(rows)) - set(places):
        cells = [cell for row in rows if (cell := row.cell(place)) and (place in named or len(cell) > 1)]
        roles = [role_of(cell) for cell in cells]
        if any(roles) if place in named else "student" in roles and 2 * roles.count(None) < len(roles):
            found[place] = "student" in roles
    return found


def _is_student(row: RosterRow, place: int, students_are_marked: bool, places: Places) -> bool:
    """In a Teams meeting, everyone is a presenter unless the teacher has chosen otherwise."""
    cell = row.cell(place)
    role = role_of(cell)
    if cell and students_are_marked and role not in ("student", "adult") and not GONE.fullmatch(bare(cell)):
        raise InvalidInput(
            Text(
                'Line {line} gives {name} the role {role}. If that is a student, change the role to "student". If '
                "not, delete the line.",
                line=row.line,
                name=quoted(_name(row, places)),
                role=quoted(cell),
            )
        )
    return role != "adult" and not GONE.fullmatch(bare(cell))


_BULLET = re.compile(r"\d+[.)．、] ?(?=\D)|\d+ |[-*•] |・")
_TURNED = re.compile(r"([^,]+), ?(?!(?:Jr|Sr|II|III|IV)\b)([^,]+)")


def joined(parts: list[list[str]]) -> list[str]:
    chinese = all(len(name[0]) <= 2 and EASTERN.match(name[0]) for name in parts)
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
