"""CSV files that a spreadsheet opens rightly."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable

#: Where a cell may begin with a formula. In many countries Excel splits on semicolons, and then ignores our quotes.
_FORMULA = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[^\S\t\r\n]*(?:\"[^\S\t\r\n]*)*[-=+@＝＋－＠])")


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """Excel needs the byte order mark to read UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    return _FORMULA.sub("'", value) if isinstance(value, str) else value
