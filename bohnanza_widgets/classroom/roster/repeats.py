"""One student on several rows, told from two students with one name."""

from __future__ import annotations

from collections import Counter, defaultdict

from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import quoted
from .columns import headed
from .people import Listed
from .rows import Omissions
from .tables import another_table
from .words import bare

#: A heading, and what a student has under it.
Mark = tuple[str, str]


def once_each(listed: list[Listed], omitted: Omissions) -> list[str]:
    marks = _personal_marks(listed)
    counts = Counter(student.name.casefold() for student in listed)
    repeated = sum(count > 1 for count in counts.values())
    habit = repeated > 1 and 2 * repeated > len(counts)
    names: list[str] = []
    by_mark: dict[Mark, Listed] = {}
    by_name: dict[str, tuple[Listed, set[Mark]]] = {}
    for student, own in zip(listed, marks, strict=True):
        first, theirs = by_name.setdefault(student.name.casefold(), (student, own))
        same = next((by_mark[mark] for mark in sorted(own) if mark in by_mark), None)
        if not same and first is not student and _is_repeat(student, first, bool(own and theirs), habit):
            same = first
        by_mark.update(dict.fromkeys(own, same or student))
        if same:
            why = Text("It is the same student as on line {line}.", line=same.row.line)
            omitted.add(student.row, why, student.name)
        elif student.table.foreign and student.table.header:
            raise another_table(student.table.header)
        else:
            names.append(student.name)
    return names


def _personal_marks(listed: list[Listed]) -> list[set[Mark]]:
    """Numbers, addresses and seats in a class. One that people with different names share tells nothing."""
    marks = []
    owners: defaultdict[Mark, set[str]] = defaultdict(set)
    for student in listed:
        header = student.table.header
        group = "".join(f"{student.row.cell(at)}," for at in headed(header, "class"))
        own = {
            (bare(header.cells[at]), within + cell.casefold())
            for kind, within in (("identity", ""), ("seat", group))
            for at in headed(header, kind)
            if header and bare(cell := student.row.cell(at))
        }
        marks.append(own)
        for mark in own:
            owners[mark].add(student.name.casefold())
    return [{mark for mark in own if len(owners[mark]) == 1} for own in marks]


def _is_repeat(student: Listed, first: Listed, told_apart: bool, habit: bool) -> bool:
    """For a name that came before, with no number or address to show that it is the same student."""
    header = student.table.header
    if header is None:
        return False
    if student.table.foreign or (habit and not told_apart and (header.filled[1:] or student.table is not first.table)):
        return True
    unnumbered = not any(cell.isdecimal() for cell in student.row.cells[:1])
    if (habit and told_apart) or (not told_apart and unnumbered and headed(header, "adult", "occasion")):
        raise InvalidInput(
            Text(
                "{name} is on lines {first} and {line}. If that is one student, delete one of the lines. If they are "
                "two, add something to one name, such as an initial.",
                name=quoted(student.name),
                first=first.row.line,
                line=student.row.line,
            )
        )
    return False
