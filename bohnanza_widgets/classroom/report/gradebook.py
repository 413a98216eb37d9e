"""The marks as a table of plain numbers. A spreadsheet would take "3/4" for a date."""

from __future__ import annotations

import codecs
import csv
import io
import re
from contextlib import suppress
from functools import cache
from hashlib import sha256

from ...core.spreadsheet import as_csv
from ...text.language import LANGUAGES, Prose, Text, all_of, sentences
from ...text.spelling import fold
from .findings import Findings, StudentRow
from .headings import headings, item_headings
from .history import Week
from .marks import Marks

STUDENT, TRIED, RIGHT, HINTS = Text("Student"), Text("Tasks tried"), Text("Right first time"), Text("Hints used")
_HEADINGS = (STUDENT, TRIED, RIGHT, Text("Solved in the end"), HINTS)


def percent(share: float) -> int:
    """Only what is whole shows as 100."""
    return 100 if share >= 1 else min(99, round(100 * share))


def gradebook(findings: Findings, lang: str) -> bytes:
    assigned = [Text("Assignment"), *item_headings(findings.items, lang)] if findings.items else []
    rules = headings((one.rule for one in findings.standings), lang, brief=True)
    columns = [
        *(heading.say(lang) for heading in _HEADINGS),
        *(Text("Done: {item} (%)", item=title).say(lang) for title in assigned),
        *(Text("Right first time: {rule} (%)", rule=rule).say(lang) for rule in rules.values()),
        *(Text("Right first time: {rule} (%)", rule=label).say(lang) for label in findings.questions.values()),
        *(Text("Self-checked: {animal} (%)", animal=Prose(name)).say(lang) for name in findings.functions),
        *(Text("Right first time in “{title}” (%)", title=week.title).say(lang) for week in _weeks(findings)),
    ]
    rows = [_cells(findings, row, whole.marks) for row, whole in zip(findings.rows, findings.everything, strict=True)]
    idle = {fold(name) for name, marks in findings.rows if not marks.count}
    rows += [[name, *[""] * (len(columns) - 1)] for name in findings.roll.missing if fold(name) not in idle]
    if notes := _notes(findings):
        columns.append(Text("Notes").say(lang))
        for cells in rows:
            cells.append(sentences(notes[name]).say(lang) if (name := str(cells[0])) in notes else "")
    return as_csv([columns, *rows])


def _notes(findings: Findings) -> dict[str, list[Text]]:
    notes = {name: [edit_note(titles)] for name, marks in findings.rows if (titles := findings.in_doubt(marks))}
    for name, others in findings.roll.doubles.items():
        notes.setdefault(name, []).extend(double_note(name, other) for other in others)
    return notes


def double_note(name: str, other: str) -> Text:
    return Text("“{name}” may be {other}.", name=name, other=other)


def edit_note(titles: list[Text]) -> Text:
    return Text("Edited after the work was done, so how much is done is not known: {items}.", items=all_of(titles))


def _weeks(findings: Findings) -> list[Week]:
    return findings.weeks if findings.spans_weeks else []


def _cells(findings: Findings, row: StudentRow, everything: Marks) -> list[object]:
    name, marks = row
    shares = [None if marks.is_in_doubt(item) else marks.share_of(item) for item in findings.items]
    tries = [marks.tries.get(rule) for rule, *_ in sorted(findings.standings)]
    return [
        *(name, len(marks.tried), marks.right, len(marks.solved), marks.hints),
        *(
            "" if share is None else percent(share)
            for share in ([findings.completion(marks), *shares] if shares else [])
        ),
        *(percent(sum(each) / len(each)) if each else "" for each in tries),
        *({"": "", "first": 100}.get(everything.outcome(task), 0) for task in findings.questions),
        *(100 * everything.code[one][0] if one in everything.code else "" for one in findings.functions),
        *(percent(one.right / len(one.firsts)) if (one := week.marks.get(name)) else "" for week in _weeks(findings)),
    ]


@cache
def _openings() -> tuple[bytes, ...]:
    return tuple(as_csv([[heading.say(lang) for heading in _HEADINGS]]).rstrip() for lang in LANGUAGES)


def is_gradebook(opening: bytes) -> bool:
    return (codecs.BOM_UTF8 + opening.removeprefix(codecs.BOM_UTF8)).startswith(_openings())


def _rows(content: bytes) -> list[list[str]]:
    with suppress(csv.Error):
        return list(csv.reader(io.StringIO(content.decode("utf-8-sig", "replace"), newline="")))
    return []


def digest(content: bytes) -> str:
    """Of the cells alone, so that it outlasts being saved again with no change."""
    return sha256(as_csv(_rows(content))).hexdigest()[:32]


def is_untouched_old_gradebook(content: bytes) -> bool:
    """For one with no digest: whether every heading is of a kind that we write, and every mark a whole number."""
    if not (is_gradebook(content) and (rows := _rows(content))):
        return False
    kinds = (
        Text("Done: {item} (%)", item="@"),
        Text("Right first time: {rule} (%)", rule="@"),
        Text("Self-checked: {animal} (%)", animal="@"),
        Text("Right first time in “{title}” (%)", title="@"),
    )
    ours = "|".join(re.escape(kind.say(lang)).replace("@", ".+") for kind in kinds for lang in LANGUAGES)
    return all(re.fullmatch(ours, heading) for heading in rows[0][len(_HEADINGS) :]) and all(
        len(row) == len(rows[0]) and all(cell.isdigit() for cell in row[1:] if cell) for row in rows[1:]
    )
