"""Keeping a class's marks up to date, and giving the findings on one assignment or on all the work."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from ...core import inventions
from ...learn.teacher.assignment import Assignment
from ...text.language import Plural, Text, Verbatim, all_of, sentences
from ...text.spelling import fold
from ..database import ClassFile
from .collecting import Collector
from .findings import Findings, StudentRow, numbered
from .history import Week, in_order
from .ledger import Ledger, first_named
from .marking import Marker
from .marks import Marks
from .roll import doubles, roll_call
from .work import Work

_FAULTS_SHOWN, _MOST_WEEKS = 3, 200
#: About how many entries `mark_ahead` marks at a time.
_AHEAD = 2000


class Reporter:
    """It can be asked again and again, and marks only what is new."""

    def __init__(
        self,
        source: Path | ClassFile,
        assignment: Assignment | None,
        expected: Callable[[Path], bool],
        roster: Sequence[str] = (),
        animals: Sequence[inventions.Invention] = (),
        stored: Mapping[str, Assignment] = {},
        only: str | None = None,
    ) -> None:
        """`expected` tells which files belong in the folder though they hold no work, as a class list does.

        A class file that is given open comes with its `stored` assignments. Those may be replaced.
        With no `roster`, the class file's own list is used.
        With `only`, a class file's answers are marked for one assignment at a time, beginning with that one. The
        findings then lack some of the other `weeks`, until those on all the work have been asked for.
        """
        self._collector = Collector(source, expected)
        self._marker, self._animals, self._given = Marker(), animals, assignment
        self._roster, self.stored, self._only = roster, stored, only
        self._ledgers: dict[Work, Ledger] = {}
        self._named_first: dict[Work, str | None] = {}
        self._findings: dict[str | None, Findings] = {}
        self._seen: object = None
        self._called: object = None
        self.refresh()

    @property
    def findings(self) -> Findings:
        """On the assignment that was given, or else on all the work."""
        return self.findings_on(self._given.id if self._given else None)

    @property
    def roster(self) -> Sequence[str]:
        return self._roster or self._collector.served.listed

    @property
    def unread(self) -> list[Text]:
        """Why some files, which may hold work, were not read or not read whole."""
        return self._collector.unread

    def refresh(self) -> bool:
        """Gives whether anything has changed."""
        works, self._problems = self._collector.collect()
        served = self._collector.served
        stored = {**served.assignments, **self.stored}
        changed = self._marker.take(stored | ({self._given.id: self._given} if self._given else {}))
        journals = [(work, work.name, len(work.entries), work.earlier) for work in works]
        seen = journals, list(map(str, self._problems)), list(self.roster), self._only
        if seen == self._seen and not changed:
            return False
        self._seen, self._findings = seen, {}
        # An assignment that has answers and is no longer stored was the earlier one.
        dropped = served.first_named if served.first_named not in stored else None
        first = dropped or next(iter(self._marker.assignments), None)
        self._named_first = {
            work: self._named_first[work] if work in self._named_first else first_named(work.entries)
            for work in works
            if not work.joined
        }
        self._weekly = any(work.earlier for work in works)
        self._ledgers = {
            work: self._ledger(work, self._named_first.get(work) or first, changed, self._only) for work in works
        }
        with inventions.given(self._animals):
            for work, ledger in self._ledgers.items():
                ledger.catch_up(work.entries)
        self._call_roll(works)
        self._order_assignments()
        return True

    def mark_ahead(self) -> None:
        """Marks the other assignments of a few more students, so that the findings on all the work come sooner."""
        left = _AHEAD
        for work, ledger in self._ledgers.items():
            if ledger.only and left > 0:
                whole = self._ledgers[work] = self._ledger(work, ledger.first, set(), None)
                with inventions.given(self._animals):
                    whole.catch_up(work.entries)
                left -= len(work.entries)

    def _ledger(self, work: Work, first: str | None, changed: set[str], only: str | None) -> Ledger:
        kept, folders = self._ledgers.get(work), work.first_folders() if self._weekly else {}
        only = only if work.joined else None
        alike = kept and (kept.first, kept.folders) == (first, folders) and kept.only in (only, None)
        if kept and alike and changed.isdisjoint([first, *kept.by_assignment]):
            return kept
        return Ledger(self._marker, first, work.joined, self._collector.served.polled, folders, only)

    def _call_roll(self, works: list[Work]) -> None:
        called = list(self.roster), [(work, work.name, bool(work.entries)) for work in works]
        if called != self._called:
            working, idle = ([work.name for work in works if bool(work.entries) == busy] for busy in (True, False))
            self._called, self._roll = called, roll_call(self.roster, working, idle)
            names = [self._roll.matched.get(work.name, work.name) for work in works]
            self._students = sorted(zip(numbered(names), works, strict=True), key=lambda pair: fold(pair[0]))
            rows = [*(name for name, _ in self._students), *self._roll.missing]
            self._roll = self._roll._replace(doubles=doubles(rows, self.roster))

    def _order_assignments(self) -> None:
        """As most students began them. One that only journals name has its id for a title, and no items."""
        counts = Counter(id for ledger in self._ledgers.values() for id in ledger.by_assignment)
        known = self._marker.assignments
        common = set(sorted(counts, key=lambda id: (id not in known, -counts[id]))[:_MOST_WEEKS])
        usual = [id for id in dict.fromkeys([*known, *sorted(common)]) if id in common]
        begun = in_order(usual, [ledger.by_assignment for ledger in self._ledgers.values()])
        self.assignments = {id: known.get(id) or Assignment(id, Verbatim(id), (), b"", {}) for id in [*begun, *known]}

    def findings_on(self, id: str | None) -> Findings:
        """With no `id`, on all the work."""
        if self._only:
            # A notebook's question may have been met in any assignment.
            alone = id in self.assignments and not any(one.everything.labels for one in self._ledgers.values())
            if (only := id if alone else None) != self._only:
                self._only = only
                self.refresh()
        if id not in self._findings:
            self._findings[id] = self._find(self.assignments.get(id or ""))
        return self._findings[id]

    def _find(self, assignment: Assignment | None) -> Findings:
        rows, problems, absent = [], list(self._problems), []
        strangers = set(self._roll.strangers)
        for name, work in self._students:
            ledger = self._ledgers[work]
            marks = ledger.by_assignment.get(assignment.id) or Marks() if assignment else ledger.everything
            rows.append(StudentRow(name, marks))
            faults = sorted(marks.faults + ledger.loose_faults, key=lambda one: one[0]) if assignment else marks.faults
            problems += _faults(f"{name} ({work.source})", faults)
            if not assignment and (old := work.omitted + ledger.passed_over):
                problems.append(
                    Text(
                        "Only the latest free practice of {student} is marked. Older entries: {count}.",
                        student=name,
                        count=old,
                    )
                )
            # A hand-in that names no assignment was handed in for this one, whatever it holds.
            elsewhere = work.entries and not marks.count and (work.joined or self._named_first[work])
            if self.roster and elsewhere and work.name not in strangers:
                absent.append(name)
        if assignment and assignment is self._given and not any(marks.count for _, marks in rows):
            problems += self._other_names(assignment)
        return Findings(
            assignment,
            rows,
            [StudentRow(name, self._ledgers[work].everything) for name, work in self._students],
            self._weeks(),
            self._roll._replace(missing=self._roll.missing + absent),
            problems,
            self._collector.served.damage,
        )

    def _other_names(self, assignment: Assignment) -> Iterator[Text]:
        if others := [week.title for week in self._assigned_weeks()[-5:]]:
            yield Text("No work is for “{id}”. There is work for {others}.", id=assignment.id, others=all_of(others))
        elif any(ledger.everything.tries for ledger in self._ledgers.values()):
            yield Text("No work is for “{id}”. Give no assignment to report on all the work.", id=assignment.id)

    def _weeks(self) -> list[Week]:
        """Where the work names fewer than two assignments, each week's folder stands for one."""
        if len(weeks := self._assigned_weeks()) > 1 or not self._weekly:
            return weeks
        answered: dict[str, dict[str, Marks]] = {}
        for name, work in self._students:
            for folder, marks in self._ledgers[work].by_folder.items():
                if marks.firsts:
                    answered.setdefault(folder, {})[name] = marks
        folders = in_order(sorted(answered), [ledger.by_folder for ledger in self._ledgers.values()])
        return [Week(Verbatim(folder), answered[folder]) for folder in folders]

    def _assigned_weeks(self) -> list[Week]:
        answered: dict[str, dict[str, Marks]] = {id: {} for id in self.assignments}
        for name, work in self._students:
            for id, marks in self._ledgers[work].by_assignment.items():
                if marks.firsts and id in answered:
                    answered[id][name] = marks
        return [Week(self.assignments[id].title, marks) for id, marks in answered.items() if marks]


def _faults(whose: str, faults: list[tuple[int, Text]]) -> Iterator[Text]:
    for number, why in faults[:_FAULTS_SHOWN]:
        yield sentences([Text("Entry {number} of {student} is left out.", number=number, student=whose), why])
    if (more := len(faults) - _FAULTS_SHOWN) > 0:
        yield Plural(
            "{n} more entry of {student} is left out.",
            "{n} more entries of {student} are left out.",
            more,
            student=whose,
        )
