"""The term as HTML: what came of teaching a rule again, then each rule and each student by assignment."""

from __future__ import annotations

import htpy as h
from htpy import Node

from ...drawing.markup import wrap
from ...text.language import Text
from .findings import Findings
from .headings import headings
from .history import FEWEST, RuleHistory, RuleTrend, by_rule, by_student
from .rules import Rule
from .tables import count_cell, key, line, table, tries_cell

_COMPARISONS_SHOWN = 3
_VERDICTS = {
    "better": ("bw-report-high", Text("Better")),
    "worse": ("bw-report-low", Text("Worse")),
    "unclear": ("", Text("No clear change")),
    "too few": ("", Text("Too few to tell")),
}


def term_parts(findings: Findings, lang: str, minor: h.Element, named: bool) -> list[tuple[Text, Node]]:
    rules, titles = by_rule(findings.weeks), [week.title for week in findings.weeks]
    names, brief = (headings((one.rule for one in rules), lang, short) for short in (False, True))
    for_rules, for_students = Text("The term, by rule"), Text("The term, by student")
    rows = [
        line(names[rule].say(lang), [count_cell(tried - needed, tried) for needed, tried in counts])
        for rule, counts, _ in rules
    ]
    legend = key(Text("Of the students who tried a rule, those who did not need it again:"), lang)
    return [
        (Text("Did teaching again help?"), _changes(rules, names, lang, minor)),
        (for_rules, bool(rows) and [legend, table(for_rules, titles, rows, lang, Text("Rule"))]),
        (for_students, named and bool(rows) and _students(findings, brief, for_students, lang)),
    ]


def _changes(rules: list[RuleHistory], names: dict[Rule, Text], lang: str, minor: h.Element) -> Node:
    cards = [
        h.li[minor[names[rule].say(lang)], [_comparison(one, lang) for one in comparisons[-_COMPARISONS_SHOWN:]]]
        for rule, _, comparisons in rules
        if comparisons
    ]
    if not cards:
        return h.p[Text("No student has missed a rule and then tried it in a later assignment.").say(lang)]
    caution = Text(
        "Only students who tried the rule in both assignments are compared. “Better” and “Worse” need at least "
        "{count} of them, and a change that chance would seldom give. The later tasks may be easier or harder.",
        count=FEWEST,
    )
    return [h.ul(".bw-report-changes")[cards], h.p(".bw-report-rule")[caution.say(lang)]]


def _comparison(one: RuleTrend, lang: str) -> Node:
    look, verdict = _VERDICTS[one.verdict]
    said = [
        Text(
            "Students who needed it: {before} of {total}, then {after} of the same {total}.",
            before=one.needed_before,
            after=one.needed_after,
            total=one.students,
        ),
        Text("Did better: {better}. Did worse: {worse}.", better=one.better, worse=one.worse),
    ]
    if one.repeats:
        said.append(
            Text(
                "Later answers to a task that the student had met before: {count} of {total}.",
                count=one.repeats,
                total=one.tries,
            )
        )
    weeks = h.b[one.before.say(lang), " → ", one.after.say(lang)]
    return [h.p(".bw-report-key")[h.span(class_=look)[verdict.say(lang)], weeks], [h.p[one.say(lang)] for one in said]]


def _students(findings: Findings, names: dict[Rule, Text], name: Text, lang: str) -> Node:
    def listed(rules: list[Rule]) -> Node:
        return wrap("td", "bw-report-words", " · ".join(names[rule].say(lang) for rule in rules))

    rows = [
        line(one.name, list(map(tries_cell, one.tries)), listed(one.needs), listed(one.mended))
        for one in by_student(findings.weeks, [row.name for row in findings.rows])
    ]
    columns = [*(week.title for week in findings.weeks), Text("Needs now"), Text("No longer needs")]
    return [key(Text("Tasks that were right at the first try, with no hint:"), lang), table(name, columns, rows, lang)]
