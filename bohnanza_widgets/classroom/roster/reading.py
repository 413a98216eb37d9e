"""A class list, from whatever a teacher has.

The headings say which columns hold the names, and each row below them is a student unless it says otherwise. The rule
can be this plain because the teacher sees every name, and every row that was left out, before anything uses them.
"""

from __future__ import annotations

import csv
import re
import unicodedata
from collections.abc import Iterable
from io import StringIO
from typing import NamedTuple

from ...core.files import decode
from ...text.errors import InvalidInput, located
from ...text.language import Text, sentences
from .columns import find_header
from .encoding import is_unicode, likely_encoding, read_as, text_in, unsure_encoding
from .people import students_in
from .rows import LONGEST_NAME, MOST_STUDENTS, Omissions, RosterRow
from .workbook import MOST_COLUMNS, not_a_roster, workbook_rows

LARGEST = 1_000_000
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
#: Control characters, and what is left of letters that some program has read in the wrong encoding.
_GARBLED = re.compile("[\0-\x08\x0e-\x1f\x80-\x9f\ufffd]|Ã[\xa0-\xbf]")


class ClassList(NamedTuple):
    names: list[str]
    #: What was not taken for a student, and why.
    left_out: list[Text]
    #: How the letters were read, if the list is not Unicode.
    encoding: str | None = None


def class_list(data: bytes, name: str, encoding: str | None = None, columns: str | None = None) -> ClassList:
    if len(data) > LARGEST:
        raise InvalidInput(Text("{file} is too large: the limit is {limit} KB.", file=name, limit=LARGEST // 1000))
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise not_a_roster(name)
    omitted = Omissions()
    if data.startswith(b"PK\x03\x04"):
        encoding = "utf-8"
        rows, hidden = map(_tidy, workbook_rows(data, name))
        for row in hidden:
            omitted.add(row, Text("The row is hidden."))
    else:
        encoding = encoding or likely_encoding(data, name)
        text = decode(text_in(encoding, data, name).encode("utf-8", "replace"), name, 4 * LARGEST)
        rows, hidden = _text_rows(text, name, columns), []
    taken = {row.line for row in rows + hidden}
    guess = None if is_unicode(encoding) else encoding
    with located(name):
        try:
            names = students_in([row._replace(apart=row.line - 1 not in taken) for row in rows], columns, omitted)
        except InvalidInput as error:
            # Headings in the wrong encoding are not recognised.
            raise InvalidInput(sentences([error.text, read_as(guess)]) if guess else error.text) from None
        if not names:
            raise InvalidInput(sentences([Text("There are no names in it."), *omitted.in_order()[:3]]))
    return ClassList(names, omitted.in_order(), guess)


def _tidy(table: Iterable[RosterRow]) -> list[RosterRow]:
    rows = (RosterRow(row.line, [_cell(cell) for cell in row.cells[:MOST_COLUMNS]]) for row in table)
    return [row for row in rows if any(row.cells)]


def _cell(text: str) -> str:
    """What is cut off is far too long to be part of a name or a heading."""
    text = text and unicodedata.normalize("NFC", _INVISIBLE.sub("", text).strip()[: 4 * LONGEST_NAME])
    return text[2:-1] if text.startswith('="') and text.endswith('"') and text.count('"') == 2 else text


def _split(text: str, mark: str) -> list[RosterRow]:
    return _tidy(RosterRow(line, cells) for line, cells in enumerate(csv.reader(StringIO(text), delimiter=mark), 1))


def _text_rows(text: str, name: str, columns: str | None) -> list[RosterRow]:
    """Split at the mark that divides the most lines."""
    if _GARBLED.search(text):
        raise unsure_encoding(name)
    if text.count("\n") > 20 * MOST_STUDENTS:
        raise InvalidInput(Text("{name} is too long: the limit is {limit} entries.", name=name, limit=MOST_STUDENTS))
    text = re.sub(r"\Asep=.$|^```\w*$", "", text, flags=re.MULTILINE)
    try:
        tables, lines = {mark: _split(text, mark) for mark in "\t;,"}, _split(text, "\0")
    except csv.Error:
        raise not_a_roster(name) from None
    mark = max(tables, key=lambda mark: sum(len(row.cells) > 1 for row in tables[mark]))
    return lines if mark == "," and _commas_are_in_names(tables[mark], text, columns) else tables[mark]


def _commas_are_in_names(rows: list[RosterRow], text: str, columns: str | None) -> bool:
    """As in "Lee, Ann". In "Ann Lee, Oak" or "Ann, 5B" they may well divide columns."""
    if header := find_header(rows):
        return len(header.cells) == 1
    if columns:
        return any(row.cells == [columns] for row in rows)
    split = [row.cells for row in rows if len(row.cells) > 1]
    if len(rows) == 1 or re.search(",(?! )", text):
        return False
    pairs = all(len(cells) == 2 and not re.search(r"[\d@]", "".join(cells)) for cells in split)
    return pairs and 2 * sum(" " in cells[0] for cells in split) <= len(rows)
