"""The cells of an Excel workbook, as text. No formula is worked out."""

from __future__ import annotations

import re
import warnings
from contextlib import closing
from io import BytesIO
from itertools import islice
from zipfile import ZipFile

from ...text.errors import GameError, InvalidInput
from ...text.language import Text, all_of
from ...text.spelling import quoted

LARGEST_UNPACKED = 10_000_000
MOST_ROWS, MOST_COLUMNS, MOST_SHEETS = 5000, 100, 50
#: XML elements, in all the parts together. A cell takes two to four.
MOST_ELEMENTS = 200_000
Rows = list[list[str]]


def workbook_rows(data: bytes, name: str) -> Rows:
    try:
        _check_size(data, name)
        with warnings.catch_warnings(action="ignore"):
            shown, typed = _sheets(data, name, saved_values=True), _sheets(data, name, saved_values=False)
    except GameError:
        raise
    except Exception:  # openpyxl has no error of its own: a damaged file raises whatever its parsers do
        raise not_a_roster(name) from None
    filled = [title for title, rows in typed.items() if any(map(any, rows))]
    if len(filled) > 1:
        raise InvalidInput(
            Text(
                "{file} has several sheets: {sheets}. Save the one with your class as CSV, or paste it: --roster -",
                file=name,
                sheets=all_of(map(quoted, filled[:10])),
            )
        )
    pairs = zip(shown[filled[0]], typed[filled[0]], strict=True) if filled else ()
    return [[value or formula for value, formula in zip(*pair, strict=True)] for pair in pairs]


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


def _sheets(data: bytes, name: str, saved_values: bool) -> dict[str, Rows]:
    from openpyxl import load_workbook

    sheets = {}
    with closing(load_workbook(BytesIO(data), read_only=True, data_only=saved_values, keep_links=False)) as book:
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()
                rows = islice(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), MOST_ROWS + 1)
                sheets[sheet.title] = [["" if cell is None else str(cell) for cell in row] for row in rows]
                if len(sheets[sheet.title]) > MOST_ROWS:
                    raise InvalidInput(
                        Text("{name} is too long: the limit is {limit} entries.", name=name, limit=MOST_ROWS)
                    )
    return sheets
