"""What a class's marks add up to: which rule to teach again, and to whom."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ...core import inventions
from ...learn.assignment import Assignment, Item
from ...text.language import Plural, Text, sentences
from ...text.spelling import fold
from .collecting import Collector, Work
from .marking import Marker, WrongAnswer
from .marks import Marks
from .roll import Roll, roll_call
from .rules import Rule

_FAULTS_SHOWN, _MOST_COLUMNS = 3, 60


class StudentRow(NamedTuple):
    #: Numbered where several share it.
    name: str
    marks: Marks


class Standing(NamedTuple):
    """How the class did on one rule."""

    rule: Rule
    tried: int
    struggling: list[str]
    tries: list[bool]
    #: The sum of the students' needs.
    need: int


class Misunderstanding(NamedTuple):
    rule: Rule
    #: Its commonest case.
    slip: WrongAnswer
    students: list[str]


@dataclass(frozen=True)
class Findings:
    assignment: Assignment | None
    rows: list[StudentRow]
    #: The rule in most need first.
    standings: list[Standing]
    #: The commonest first.
    misunderstandings: list[Misunderstanding]
    roll: Roll
    problems: list[Text]

    @property
    def items(self) -> tuple[Item, ...]:
        return self.assignment.items if self.assignment else ()

    @property
    def questions(self) -> dict[str, str]:
        """The tasks from notebooks and loose files that most students answered, in the order in which they came."""
        labels = {task: label for row in self.rows for task, label in row.marks.labels.items()}
        counts = Counter(task for row in self.rows for task in row.marks.labels)
        common = dict(counts.most_common(_MOST_COLUMNS))
        tasks = [task for task in labels if task in common]
        return dict(zip(tasks, _numbered([labels[task] for task in tasks]), strict=True))

    @property
    def functions(self) -> list[str]:
        return list(dict.fromkeys(name for row in self.rows for name in row.marks.code))[:_MOST_COLUMNS]

    def completion(self, marks: Marks) -> float:
        return sum(map(marks.share_of, self.items)) / len(self.items)


class Reporter:
    """It can be asked again and again, and marks only what is new."""

    def __init__(
        self,
        folder: Path,
        assignment: Assignment | None,
        expected: Callable[[Path], bool],
        roster: Sequence[str] = (),
        animals: Sequence[inventions.Invention] = (),
    ) -> None:
        """`expected` tells which files belong in the folder though they hold no work, as an assignment's own do."""
        self._collector = Collector(folder, lambda path: bool(assignment and path.suffix == ".toml") or expected(path))
        self._marker, self._animals = Marker(assignment), animals
        self._assignment, self._roster = assignment, roster
        self._marks: dict[Work, Marks] = {}
        self._seen: object = None
        self.refresh()

    def refresh(self) -> bool:
        """Gives whether `findings` has changed."""
        works, problems = self._collector.collect()
        seen = [(work, work.name, len(work.entries)) for work in works], list(map(str, problems))
        if seen == self._seen:
            return False
        self._seen = seen
        self._marks = {work: self._marks.get(work) or Marks(self._marker) for work in works}
        roll, rows = roll_call(self._roster, [work.name for work in works if work.entries]), []
        names = [roll.matched.get(work.name, work.name) if work.entries else work.name for work in works]
        for work, name in zip(works, _numbered(names), strict=True):
            with inventions.given(self._animals):
                self._marks[work].catch_up(work.entries)
            rows.append(StudentRow(name, self._marks[work]))
            problems += _faults(f"{name} ({work.source})", self._marks[work])
        rows.sort(key=lambda row: fold(row.name))
        self.findings = Findings(self._assignment, rows, _standings(rows), _misunderstandings(rows), roll, problems)
        return True


def _numbered(names: list[str]) -> Iterator[str]:
    taken, counts = set(map(fold, names)), Counter[str]()
    for name in names:
        key = fold(name)
        counts[key] += 1
        while counts[key] > 1 and f"{key} ({counts[key]})" in taken:
            counts[key] += 1
        yield name if counts[key] == 1 else f"{name} ({counts[key]})"


def _faults(whose: str, marks: Marks) -> Iterator[Text]:
    for number, why in marks.faults[:_FAULTS_SHOWN]:
        yield sentences([Text("Entry {number} of {student} is left out.", number=number, student=whose), why])
    if (more := len(marks.faults) - _FAULTS_SHOWN) > 0:
        yield Plural(
            "{n} more entry of {student} is left out.",
            "{n} more entries of {student} are left out.",
            more,
            student=whose,
        )


def _standings(rows: list[StudentRow]) -> list[Standing]:
    by_rule: dict[Rule, list[StudentRow]] = defaultdict(list)
    for row in rows:
        for rule in row.marks.tries:
            by_rule[rule].append(row)
    standings = [
        Standing(
            rule,
            len(students),
            [name for name, marks in students if marks.struggles_with(rule)],
            [right for _, marks in students for right in marks.tries[rule]],
            sum(marks.need(rule) for _, marks in students),
        )
        for rule, students in by_rule.items()
    ]
    return sorted(
        standings, key=lambda one: (-one.need, -len(one.struggling), sum(one.tries) / len(one.tries), one.rule)
    )


def _misunderstandings(rows: list[StudentRow]) -> list[Misunderstanding]:
    """Wrong first tries go together if one mistaken rule explains them, or else if they are the same answer."""
    groups: dict[object, list[tuple[str, str, Rule, WrongAnswer]]] = defaultdict(list)
    for name, marks in rows:
        for task, (_, rule, slip) in marks.firsts.items():
            if slip:
                groups[(rule.game, slip.mistake) if slip.mistake else (task, str(slip.why))].append(
                    (name, task, rule, slip)
                )
    found = []
    for cases in groups.values():
        counts = Counter(task for _, task, _, _ in cases)
        _, _, rule, slip = max(cases, key=lambda case: counts[case[1]])
        found.append(Misunderstanding(rule, slip, list(dict.fromkeys(name for name, *_ in cases))))
    return sorted(found, key=lambda one: (-len(one.students), one.slip.mistake is None))
