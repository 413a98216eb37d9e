"""The report as HTML: the same sections make the live widget and the page that is saved."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import htpy as h
from htpy import Node
from markupsafe import Markup

from ...core.files import read_bytes
from ...core.games import game_named
from ...drawing.markup import wrap
from ...learn.lessons.ideas import idea_of
from ...text.errors import GameError
from ...text.language import Prose, Text, Verbatim
from .examples import example
from .findings import Findings, Standing, StudentRow
from .gradebook import HINTS, RIGHT, digest, double_note, edit_note, gradebook, is_gradebook, percent
from .headings import headings, item_headings
from .rules import Rule
from .tables import key, line, table, tries_cell
from .term_sections import term_parts

_GENERATOR = h.meta(name="generator", content="bohnanza-widgets report 1")
#: The name of the page's note of what its gradebook held.
DIGEST = "gradebook-digest"
_MISUNDERSTANDINGS_SHOWN = 5


def is_output(path: Path) -> bool:
    """Whether a file is a page or a gradebook that a report wrote."""
    with suppress(GameError):
        opening = read_bytes(path, 1000)
        return str(_GENERATOR).encode() in opening or is_gradebook(opening)
    return False


def title(findings: Findings) -> Text:
    if findings.assignment:
        return Text("Class report: {title}", title=findings.assignment.title)
    return Text("Class report")


def _rule_names(findings: Findings, lang: str) -> dict[Rule, Text]:
    return headings((one.rule for one in findings.standings), lang)


def headline(findings: Findings, lang: str = "en") -> Text:
    if not findings.standings and findings.functions:
        return Text("So far there is only self-checked code.")
    if not findings.standings:
        return Text("There are no answers yet.")
    if not findings.standings[0].struggling:
        return Text("No rule needs teaching again.")
    return Text("Teach again: {rule}", rule=_rule_names(findings, lang)[findings.standings[0].rule])


def page(findings: Findings, lang: str, css: str) -> bytes:
    name = title(findings).say(lang)
    viewport = h.meta(name="viewport", content="width=device-width, initial-scale=1")
    noted = h.meta(name=DIGEST, content=digest(gradebook(findings, lang)))
    head = h.head[h.meta(charset="utf-8"), _GENERATOR, noted, viewport, h.title[name], h.style[Markup(css)]]
    term = len(findings.weeks) > 1 and term_sections(findings, lang, h.h2, h.h3)
    content = h.h1[name], warning(findings, lang), sections(findings, lang, h.h2, h.h3), term
    body = h.main(".bw.bw-saved")[h.div(".bw-page")[content]]
    return str(h.html(lang=lang)[head, h.body[body]]).encode(errors="replace")


def warning(findings: Findings, lang: str) -> Markup:
    return wrap("p", "bw-report-warning bw-report-low", findings.damage.say(lang)) if findings.damage else Markup()


def term_sections(findings: Findings, lang: str, major: h.Element, minor: h.Element, named: bool = True) -> Markup:
    return _joined(term_parts(findings, lang, minor, named), lang, major)


def sections(findings: Findings, lang: str, major: h.Element, minor: h.Element, named: bool = True) -> Markup:
    """`major` and `minor` are the headings of the two levels. Unless it is `named`, nothing is about one student."""
    common, roll = findings.misunderstandings[:_MISUNDERSTANDINGS_SHOWN], findings.roll
    rules = _rule_names(findings, lang)
    examples = [example(one, rules[one.rule], named and _names(one.students), lang, minor) for one in common]
    matches = [Text("“{name}” is counted as {listed}.", name=name, listed=its) for name, its in roll.matched.items()]
    doubles = [double_note(name, other) for name, others in roll.doubles.items() for other in others]
    parts: list[tuple[Text, Node]] = [
        (headline(findings, lang), _advice(findings, rules, lang, named)),
        (Text("On the class list, with no work"), named and _names(roll.absent(lang))),
        (Text("Work under a name that fits nobody on the list, or several"), named and _names(roll.strangers)),
        (Text("Matched to the class list"), named and _notes(matches, lang)),
        (Text("Counted apart, but perhaps one student"), named and _notes(doubles, lang)),
        (Text("Students and rules"), named and _heat_map(findings, rules, lang)),
        (Text("The commonest misunderstandings"), examples),
        (Text("Your own questions"), named and _questions(findings, lang)),
        (Text("Code, self-checked"), named and _functions(findings, lang)),
        (Text("Assignment"), named and _completion(findings, lang)),
        (Text("Left out"), named and _notes(findings.problems, lang)),
    ]
    return _joined(parts, lang, major)


def _joined(parts: list[tuple[Text, Node]], lang: str, major: h.Element) -> Markup:
    shown = [
        h.section[major(".bw-report-title")[heading.say(lang)], content]
        for index, (heading, content) in enumerate(parts)
        if content or not index
    ]
    # A file's name or its text can hold half a character, which could not be sent.
    return Markup(str(h.div(".bw-report")[shown]).encode(errors="replace").decode())


def _names(names: Sequence[str]) -> Node:
    return h.ul(".bw-report-names")[[h.li[h.bdi[name]] for name in names]] if names else None


def _notes(notes: Sequence[Text], lang: str) -> Node:
    return h.ul[[h.li[note.say(lang)] for note in notes]] if notes else None


def _advice(findings: Findings, rules: dict[Rule, Text], lang: str, named: bool) -> list[Node]:
    said: list[Node] = []
    for standing in findings.to_teach_again:
        rule, struggling = standing.rule, standing.struggling
        count = Text(
            "Students who need it: {count} of the {total} who tried it.", count=len(struggling), total=standing.tried
        )
        then = bool(said) and h.b[Text("Then: {rule}", rule=rules[rule]).say(lang)]
        notes = [h.p[note.say(lang)] for note in _notes_on(standing)]
        said.append(h.div[then, _reminder(rule, lang), h.p[count.say(lang)], named and _names(struggling), notes])
    return said


def _notes_on(standing: Standing) -> Iterator[Text]:
    if standing.idea:
        mistake, count = standing.idea
        belief = game_named(standing.rule.game).teaching.mistakes[mistake].belief
        yield Text("{count} of them showed this mistaken idea: “{belief}”", count=count, belief=belief)
    if standing.mended:
        yield Text("Students who needed it earlier, and no longer do: {count}.", count=standing.mended)


def _reminder(rule: Rule, lang: str) -> Node:
    idea = idea_of(game := game_named(rule.game), rule.key)
    reminder = idea.sentence if idea else game.teaching.reminders.get(rule.key)
    return h.p(".bw-report-rule")[reminder.say(lang)] if reminder else None


def _student(row: StudentRow, standings: Sequence[Standing]) -> Markup:
    marks = row.marks
    total = wrap("td", "", f"{marks.right}/{len(marks.firsts)}")
    return line(
        row.name,
        total,
        wrap("td", "", str(marks.hints)),
        [tries_cell(marks.tries.get(one.rule, ())) for one in standings],
    )


def _heat_map(findings: Findings, rules: dict[Rule, Text], lang: str) -> Node:
    if not findings.rows:
        return None
    legend = key(Text("Tasks that were right at the first try, with no hint:"), lang)
    columns = [RIGHT, HINTS, *(rules[one.rule] for one in findings.standings)]
    rows = [_student(row, findings.standings) for row in findings.rows]
    once = Text("Here a task that was set again counts only the first time. The term shows the later tries.")
    note = findings.spans_weeks and h.p(".bw-report-rule")[once.say(lang)]
    return [legend, table(Text("Students and rules"), columns, rows, lang), note]


def _questions(findings: Findings, lang: str) -> Node:
    if not (questions := findings.questions):
        return None
    looks = {"first": ("high", "✓"), "later": ("mid", "~"), "wrong": ("low", "✗")}
    cells = {name: wrap("td", f"bw-report-{band}", sign) for name, (band, sign) in looks.items()}
    rows = [
        line(name, [cells.get(marks.outcome(task), wrap("td", "")) for task in questions])
        for name, marks in findings.everything
    ]
    legend = Text("✓ right at the first try · ~ right after a slip or a hint · ✗ still wrong")
    columns = [Verbatim(str(number)) for number in range(1, len(questions) + 1)]
    marked = table(Text("Your own questions"), columns, rows, lang)
    return [h.p[legend.say(lang)], marked, h.ol[[h.li[label] for label in questions.values()]]]


def _functions(findings: Findings, lang: str) -> Node:
    if not (functions := findings.functions):
        return None

    def cell(passed: bool, checks: int) -> Markup:
        if not checks:
            return wrap("td", "")
        return wrap("td", "bw-report-high" if passed else "bw-report-low", f"{'✓' if passed else '✗'} {checks}")

    rows = [
        line(name, [cell(*marks.code.get(one, (False, 0))) for one in functions]) for name, marks in findings.everything
    ]
    legend = Text(
        "Whether each function has passed, and how often it was checked. The students' own computers say so: "
        "a hand-in holds no code, so these are not marked again."
    )
    return [h.p[legend.say(lang)], table(Text("Code, self-checked"), list(map(Prose, functions)), rows, lang)]


def _share(share: float | None) -> Markup:
    if share is None:
        return wrap("td", "", "?")
    if share >= 1:
        return wrap("td", "bw-report-high", "✓")
    return wrap("td", "bw-report-mid" * (share > 0), f"{percent(share)}%")


def _completion(findings: Findings, lang: str) -> Node:
    if not (findings.items and findings.rows):
        return None
    rows = [
        line(
            name,
            _share(findings.completion(marks)),
            [_share(None if marks.is_in_doubt(item) else marks.share_of(item)) for item in findings.items],
        )
        for name, marks in findings.rows
    ]
    edited = [item.title for item in findings.items if any(marks.is_in_doubt(item) for _, marks in findings.rows)]
    columns = [Text("In all"), *item_headings(findings.items, lang)]
    return [
        h.p[Text("How much each student has done. ✓ means finished.").say(lang)],
        bool(edited) and h.p[h.b["? "], edit_note(edited).say(lang)],
        table(Text("Assignment"), columns, rows, lang),
    ]
