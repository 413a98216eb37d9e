"""What a class's marks add up to: which rule to teach again, and to whom."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...learn.teacher.assignment import Assignment, Item
from ...text.language import Text
from ...text.spelling import fold
from .history import Week, last_tries
from .marking import WrongAnswer
from .marks import Marks
from .roll import Roll
from .rules import Rule

_RULES_TO_TEACH, _MOST_COLUMNS, _MOST_COMPARED = 3, 60, 20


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
    #: The commonest mistaken idea among those who need the rule, and how many of them showed it.
    idea: tuple[str, int] | None
    #: How many needed it in an earlier assignment, and no longer do.
    mended: int


@dataclass(frozen=True)
class Misunderstanding:
    #: Each wrong first try, with its task.
    cases: list[tuple[str, Rule, WrongAnswer]]
    students: list[str]

    @cached_property
    def _commonest(self) -> tuple[str, Rule, WrongAnswer]:
        """The task and the feedback that most cases share. Only those that may be it have theirs worked out."""
        alike: dict[tuple[str, str], list[int]] = defaultdict(list)
        for place, (task, _, slip) in enumerate(self.cases):
            alike[task, slip.gist].append(place)
        best = 0, 0
        for places in sorted(alike.values(), key=len, reverse=True)[:_MOST_COMPARED]:
            if (len(places), -places[0]) > best:
                told = [str(self.cases[place][2].why) for place in places]
                [(why, count)] = Counter(told).most_common(1)
                best = max(best, (count, -places[told.index(why)]))
        return self.cases[-best[1]]

    @property
    def rule(self) -> Rule:
        return self._commonest[1]

    @property
    def slip(self) -> WrongAnswer:
        return self._commonest[2]


@dataclass(frozen=True)
class Findings:
    assignment: Assignment | None
    #: Each student's marks in the assignment; and in all their work, which has the notebooks' questions.
    rows: list[StudentRow]
    everything: list[StudentRow]
    #: The assignments that have answers, the earliest first.
    weeks: list[Week]
    roll: Roll
    problems: list[Text]
    #: Why some of the class file's answers may be missing.
    damage: Text | None

    @property
    def spans_weeks(self) -> bool:
        """Whether these are the marks of several assignments together."""
        return self.assignment is None and len(self.weeks) > 1

    @cached_property
    def standings(self) -> list[Standing]:
        """The rule in most need first."""
        return _standings(self.rows, self.weeks if self.spans_weeks else [])

    @property
    def to_teach_again(self) -> list[Standing]:
        return [standing for standing in self.standings[:_RULES_TO_TEACH] if standing.struggling]

    @cached_property
    def misunderstandings(self) -> list[Misunderstanding]:
        """The commonest first."""
        return _misunderstandings(self.rows)

    @property
    def items(self) -> tuple[Item, ...]:
        return self.assignment.items if self.assignment else ()

    @cached_property
    def questions(self) -> dict[str, str]:
        """The tasks from notebooks and loose files that most students answered, in the order in which they came."""
        labels = {task: label for row in self.everything for task, label in row.marks.labels.items()}
        counts = Counter(task for row in self.everything for task in row.marks.labels)
        common = dict(counts.most_common(_MOST_COLUMNS))
        tasks = [task for task in labels if task in common]
        return dict(zip(tasks, numbered([labels[task] for task in tasks]), strict=True))

    @cached_property
    def functions(self) -> list[str]:
        return list(dict.fromkeys(name for row in self.everything for name in row.marks.code))[:_MOST_COLUMNS]

    def completion(self, marks: Marks) -> float | None:
        """`None` if an edit has left it unknown."""
        return None if self.in_doubt(marks) else sum(map(marks.share_of, self.items)) / len(self.items)

    def in_doubt(self, marks: Marks) -> list[Text]:
        """The titles of the items that were edited after the student's work on them."""
        return [item.title for item in self.items if marks.is_in_doubt(item)]


def numbered(names: list[str]) -> Iterator[str]:
    taken, counts = set(map(fold, names)), Counter[str]()
    for name in names:
        key = fold(name)
        counts[key] += 1
        while counts[key] > 1 and f"{key} ({counts[key]})" in taken:
            counts[key] += 1
        yield name if counts[key] == 1 else f"{name} ({counts[key]})"


def _standings(rows: list[StudentRow], weeks: list[Week]) -> list[Standing]:
    """Over several `weeks`, a rule that a student has needed is judged by the last in which they tried it."""
    by_rule: dict[Rule, dict[str, Marks]] = defaultdict(dict)
    mended = Counter[Rule]()
    for name, marks in rows:
        last = last_tries(weeks, name)
        mended.update(rule for rule, later in last.items() if not later.struggles_with(rule))
        for rule, deciding in (dict.fromkeys(marks.tries, marks) | last).items():
            by_rule[rule][name] = deciding
    # A wrong answer is filed under the rule that it missed, so those who got that task right have met the rule too.
    tasks: dict[Rule, set[str]] = defaultdict(set)
    for row in rows:
        for task, first in row.marks.firsts.items():
            if first.slip:
                tasks[first.rule].add(task)

    def was_right(marks: Marks, rule: Rule) -> bool:
        return any(marks.outcome(task) == "first" for task in tasks[rule])

    standings = [
        Standing(
            rule,
            sum(name in students or was_right(marks, rule) for name, marks in rows),
            [name for name, marks in students.items() if marks.struggles_with(rule)],
            [right for marks in students.values() for right in marks.tries[rule]],
            sum(marks.need(rule) for marks in students.values()),
            _commonest_idea(rule, students.values()),
            mended[rule],
        )
        for rule, students in by_rule.items()
    ]
    return sorted(
        standings, key=lambda one: (-one.need, -len(one.struggling), sum(one.tries) / len(one.tries), one.rule)
    )


def _commonest_idea(rule: Rule, students: Iterable[Marks]) -> tuple[str, int] | None:
    ideas = Counter[str]()
    for marks in students:
        ideas.update(sorted({slip.mistake for _, its, slip in marks.slips if slip.mistake and its == rule}))
    return next(iter(ideas.most_common(1)), None)


def _misunderstandings(rows: list[StudentRow]) -> list[Misunderstanding]:
    """Wrong first tries go together if one mistaken rule explains them, or else if they are about one rule."""
    groups: dict[object, list[tuple[str, str, Rule, WrongAnswer]]] = defaultdict(list)
    for name, marks in rows:
        for task, rule, slip in marks.slips:
            groups[(rule.game, slip.mistake) if slip.mistake else rule].append((name, task, rule, slip))
    found = [
        Misunderstanding([case[1:] for case in cases], sorted({name for name, *_ in cases}, key=fold))
        for cases in groups.values()
    ]
    return sorted(found, key=lambda one: (-len(one.students), one.cases[0][2].mistake is None))
