"""The marks as a table of plain numbers. A spreadsheet would take "3/4" for a date."""

from __future__ import annotations

import codecs

from ...core.spreadsheet import as_csv
from ...text.language import LANGUAGES, Prose, Text
from ...text.spelling import fold
from .findings import Findings, StudentRow

STUDENT, TRIED, RIGHT, HINTS = Text("Student"), Text("Tasks tried"), Text("Right first time"), Text("Hints used")
_HEADINGS = (STUDENT, TRIED, RIGHT, Text("Solved in the end"), HINTS)


def percent(share: float) -> int:
    """Only what is whole shows as 100."""
    return 100 if share >= 1 else min(99, round(100 * share))


def gradebook(findings: Findings, lang: str) -> bytes:
    assigned = [Text("Assignment"), *(item.title for item in findings.items)] if findings.items else []
    headings = [
        *(heading.say(lang) for heading in _HEADINGS),
        *(Text("Done: {item} (%)", item=title).say(lang) for title in assigned),
        *(Text("Right first time: {rule} (%)", rule=rule.name).say(lang) for rule, *_ in sorted(findings.standings)),
        *(Text("Right first time: {rule} (%)", rule=label).say(lang) for label in findings.questions.values()),
        *(Text("Self-checked: {animal} (%)", animal=Prose(name)).say(lang) for name in findings.functions),
    ]
    idle = {fold(name) for name, marks in findings.rows if not marks.count}
    absent = [[name, *[""] * (len(headings) - 1)] for name in findings.roll.missing if fold(name) not in idle]
    return as_csv([headings, *(_cells(findings, row) for row in findings.rows), *absent])


def _cells(findings: Findings, row: StudentRow) -> list[object]:
    name, marks = row
    shares = [findings.completion(marks), *map(marks.share_of, findings.items)] if findings.items else []
    tries = [marks.tries.get(rule) for rule, *_ in sorted(findings.standings)]
    return [
        *(name, len(marks.firsts), marks.right, len(marks.solved), marks.hints),
        *map(percent, shares),
        *(percent(sum(each) / len(each)) if each else "" for each in tries),
        *({"": "", "first": 100}.get(marks.outcome(task), 0) for task in findings.questions),
        *(100 * marks.code[one][0] if one in marks.code else "" for one in findings.functions),
    ]


def is_gradebook(opening: bytes) -> bool:
    headings = (as_csv([[heading.say(lang) for heading in _HEADINGS]]).rstrip() for lang in LANGUAGES)
    return (codecs.BOM_UTF8 + opening.removeprefix(codecs.BOM_UTF8)).startswith(tuple(headings))
