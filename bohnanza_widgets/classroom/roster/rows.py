"""The rows of a class list, and the record of those that are not students."""

from __future__ import annotations

from typing import NamedTuple

from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import quoted

MOST_STUDENTS = 1000
LONGEST_NAME = 100


class RosterRow(NamedTuple):
    line: int
    cells: list[str]
    #: Whether the line above is blank.
    apart: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def within(self, start: int | None, end: int | None) -> RosterRow:
        """The row with its other cells emptied."""
        return self._replace(cells=[""] * (start or 0) + self.cells[start:end])

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def shown(self) -> str:
        return quoted(" ".join(" ".join(self.cells).split()))


class Omissions:
    def __init__(self) -> None:
        self._notes: list[tuple[int, Text]] = []

    def add(self, row: RosterRow, why: Text, name: str = "") -> None:
        value = quoted(name) if name else row.shown
        self._notes.append((row.line, Text("Line {line}, {value}: {why}", line=row.line, value=value, why=why)))

    def in_order(self) -> list[Text]:
        return [note for _, note in sorted(self._notes, key=lambda note: note[0])]


def too_many_names() -> InvalidInput:
    return InvalidInput(Text("It has too many names: the limit is {limit}.", limit=MOST_STUDENTS))
