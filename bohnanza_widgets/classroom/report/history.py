"""How a class did from one assignment to the next, and whether teaching a rule again helped."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from math import comb
from typing import Literal, NamedTuple

from ...text.language import Text
from .marks import Marks
from .rules import Rule

#: A change is called one if chance would give so uneven a split less often than this. That takes six students.
_CHANCE, FEWEST = Fraction(1, 20), 6


class Week(NamedTuple):
    """An assignment, with the marks of each student who answered something in it."""

    title: Text
    marks: Mapping[str, Marks]


class RuleTrend(NamedTuple):
    """One rule in two assignments, for the students who tried it in both."""

    before: Text
    after: Text
    students: int
    needed_before: int
    needed_after: int
    #: How many had a greater share of their first tries right the second time, and how many a smaller.
    better: int
    worse: int
    #: The later first tries, and how many of those were on a task that the student had answered before.
    tries: int
    repeats: int

    @property
    def verdict(self) -> Literal["too few", "unclear", "better", "worse"]:
        """By a two-sided sign test."""
        if self.students < FEWEST:
            return "too few"
        changed = self.better + self.worse
        as_uneven = 2 * sum(comb(changed, count) for count in range(min(self.better, self.worse) + 1))
        if Fraction(as_uneven, 2**changed) >= _CHANCE:
            return "unclear"
        return "better" if self.better > self.worse else "worse"


class RuleHistory(NamedTuple):
    rule: Rule
    #: For each week, how many students needed it again, and how many tried it.
    counts: list[tuple[int, int]]
    comparisons: list[RuleTrend]


class StudentHistory(NamedTuple):
    name: str
    #: For each week, whether each first try was right.
    tries: list[list[bool]]
    #: Of the rules that they have needed: those that they did when they last tried them, and the rest.
    needs: list[Rule]
    mended: list[Rule]


def by_rule(weeks: Sequence[Week]) -> list[RuleHistory]:
    """The rule that was needed most often comes first."""
    tried: dict[Rule, list[dict[str, Marks]]] = defaultdict(lambda: [{} for _ in weeks])
    for index, week in enumerate(weeks):
        for name, marks in week.marks.items():
            for rule in marks.tries:
                tried[rule][index][name] = marks
    histories = [
        RuleHistory(
            rule,
            [(sum(marks.struggles_with(rule) for marks in group.values()), len(group)) for group in groups],
            # Tasks that fit no rule are not about one thing.
            list(_comparisons(rule, weeks, groups)) if rule.key else [],
        )
        for rule, groups in tried.items()
    ]
    return sorted(histories, key=lambda one: (-sum(needed for needed, _ in one.counts), one.rule))


def _comparisons(rule: Rule, weeks: Sequence[Week], groups: list[dict[str, Marks]]) -> Iterator[RuleTrend]:
    """Each week in which a rule was needed goes with the next in which enough of the same students tried it.

    All of those are compared. Those who did badly would look better the next time by chance alone.
    """
    for first, before in enumerate(groups[:-1]):
        shared = {later: before.keys() & groups[later].keys() for later in range(first + 1, len(groups))}
        second = max(shared, key=lambda later: min(len(shared[later]), FEWEST))
        pairs = [(before[name], groups[second][name]) for name in shared[second]]
        if needed := sum(then.struggles_with(rule) for then, _ in pairs):
            changes = [_share(now.tries[rule]) - _share(then.tries[rule]) for then, now in pairs]
            yield RuleTrend(
                weeks[first].title,
                weeks[second].title,
                len(pairs),
                needed,
                sum(now.struggles_with(rule) for _, now in pairs),
                sum(change > 0 for change in changes),
                sum(change < 0 for change in changes),
                sum(len(now.tries[rule]) for _, now in pairs),
                sum(now.repeats[rule] for _, now in pairs),
            )


def _share(tries: list[bool]) -> float:
    return sum(tries) / len(tries)


def last_tries(weeks: Sequence[Week], name: str) -> dict[Rule, Marks]:
    """For each rule that a student has needed, their marks in the last week in which they tried it."""
    last: dict[Rule, Marks] = {}
    for marks in (week.marks[name] for week in weeks if name in week.marks):
        last |= {rule: marks for rule in marks.tries if marks.struggles_with(rule) or rule in last}
    return last


def by_student(weeks: Sequence[Week], names: Sequence[str]) -> Iterator[StudentHistory]:
    for name in names:
        books, last = [week.marks.get(name) or Marks() for week in weeks], last_tries(weeks, name)
        yield StudentHistory(
            name,
            [[right for tries in marks.tries.values() for right in tries] for marks in books],
            [rule for rule, marks in last.items() if marks.struggles_with(rule)],
            [rule for rule, marks in last.items() if not marks.struggles_with(rule)],
        )


def in_order(names: Sequence[str], journals: Iterable[Iterable[str]]) -> list[str]:
    """In the order in which most journals have them, since a clock can be wrong. Ties keep their order."""
    votes, waiting, order = Counter[tuple[str, str]](), dict.fromkeys(names, 0), []
    for journal in journals:
        votes.update(combinations([name for name in journal if name in waiting], 2))
    settled = {(first, then) for (first, then), count in votes.items() if count > votes[then, first]}
    for _, then in settled:
        waiting[then] += 1
    while waiting:
        order.append(first := min(waiting, key=waiting.__getitem__))
        waiting = {name: ahead - ((first, name) in settled) for name, ahead in waiting.items() if name != first}
    return order
