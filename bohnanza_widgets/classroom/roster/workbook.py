"""The cells of an Excel workbook, as text. No formula is worked out."""

from __future__ import annotations

import re
import warnings
from contextlib import closing
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZipFile

from ...text.errors import GameError, InvalidInput
from ...text.language import Text, all_of
from ...text.spelling import quoted
from .rows import RosterRow

LARGEST_UNPACKED = 10_000_000
MOST_ROWS, MOST_COLUMNS, MOST_SHEETS = 5000, 100, 50
#: XML elements, in all the parts together. A cell takes two to four.
MOST_ELEMENTS = 200_000
#: Stands for a formula that uses other cells, and whose value was never saved.
UNSAVED = "#FORMULA?"


class SheetRows(NamedTuple):
    visible: list[RosterRow]
    hidden: list[RosterRow]


def workbook_rows(data: bytes, name: str) -> SheetRows:
    try:
        _check_size(data, name)
        with warnings.catch_warnings(action="ignore"):
            sheets = _sheets(data, name)
    except GameError:
        raise
    except Exception:  # openpyxl has no error of its own: a damaged file raises whatever its parsers do
        raise not_a_roster(name) from None
    filled = [title for title, rows in sheets.items() if rows.visible]
    if len(filled) > 1:
        raise InvalidInput(
            Text(
                "{file} has several sheets: {sheets}. Save the one with your class as CSV, or hide the others.",
                file=name,
                sheets=all_of(map(quoted, filled[:10])),
            )
        )
    return sheets[filled[0]] if filled else SheetRows([], [])


def not_a_roster(name: str) -> InvalidInput:
    return InvalidInput(
        Text("{file} is damaged, locked or not a class list. Save it again as .xlsx or CSV.", file=name)
    )


def _check_size(data: bytes, name: str) -> None:
    """A member is never unpacked beyond the size that it declares. Entities could multiply it, and Excel has none."""
    with ZipFile(BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > LARGEST_UNPACKED:
            raise InvalidInput(
                Text(
                    "{file} is too large unpacked: the limit is {limit} MB.", file=name, limit=LARGEST_UNPACKED // 10**6
                )
            )
        elements = sheets = 0
        for member in members:
            with archive.open(member) as file:
                content = file.read(member.file_size + 1).replace(b"\0", b"")
            if b"<!ENTITY" in content:
                raise not_a_roster(name)
            sheets += len(re.findall(rb"[<:]sheet\s", content))
            elements += content.count(b"<") - content.count(b"</")
        if elements > MOST_ELEMENTS or sheets > MOST_SHEETS:
            raise InvalidInput(
                Text("{file} holds much more than a class list. Save the sheet with your class as CSV.", file=name)
            )


def _sheets(data: bytes, name: str) -> dict[str, SheetRows]:
    from openpyxl import load_workbook

    with closing(load_workbook(BytesIO(data), read_only=True, keep_links=False)) as book:
        return {sheet.title: _rows(sheet, name) for sheet in book.worksheets if sheet.sheet_state == "visible"}


def _rows(sheet: Any, name: str) -> SheetRows:
    """openpyxl's public readers either forget which rows are hidden, or make every cell of a merged range."""
    from openpyxl.worksheet._reader import WorkSheetParser

    rows, book = SheetRows([], []), sheet.parent
    with sheet._get_source() as values, sheet._get_source() as formulas:
        saved = WorkSheetParser(values, sheet._shared_strings, True, book.epoch, book._date_formats)
        typed = WorkSheetParser(formulas, sheet._shared_strings)
        for (line, cells), (_, entries) in zip(saved.parse(), typed.parse(), strict=True):
            texts = {cell["column"]: _text(cell, entry) for cell, entry in zip(cells, entries, strict=True)}
            if used := [column for column, text in texts.items() if text.strip() and column <= MOST_COLUMNS]:
                hidden = saved.row_dimensions.get(str(line), {}).get("hidden") in ("1", "true")
                row = RosterRow(line, [texts.get(column + 1, "") for column in range(max(used))])
                (rows.hidden if hidden else rows.visible).append(row)
            if len(rows.visible) + len(rows.hidden) > MOST_ROWS:
                raise InvalidInput(
                    Text("{name} is too long: the limit is {limit} entries.", name=name, limit=MOST_ROWS)
                )
    width = max((len(row.cells) for row in rows.visible), default=0)
    for row in rows.visible:
        row.cells.extend([""] * (width - len(row.cells)))
    return rows


def _text(saved: dict[str, Any], typed: dict[str, Any]) -> str:
    """A formula that copies an empty cell gives 0."""
    value, formula = saved["value"], typed["value"]
    if typed["data_type"] != "f":
        return "" if value is None else str(value)
    if value is not None or saved["data_type"] == "str":
        return str(value or "")
    return formula if isinstance(formula, str) and not re.search(r"[A-Z]\$?\d|[(!\[]", formula) else UNSAVED
