"""One student's marks, added up entry by entry."""

from __future__ import annotations

import json
from collections import defaultdict

from ...learn.assignment import Item
from ...learn.journal import Entry
from ...learn.schema import validate
from ...text.errors import GameError, InvalidInput
from ...text.language import Text, Verbatim
from .earlier_work import share_then
from .marking import Allowance, Marker, Marking, task_key
from .rules import Rule

#: What a student's worst answer on a rule weighs: a known mistaken idea, a wrong answer that stayed wrong, or else a
#: hint or a slip that was put right.
_MISTAKEN, _UNSOLVED, _SLIGHT = 4, 2, 1


class Marks:
    def __init__(self, marker: Marker) -> None:
        self._marker, self._allowance = marker, Allowance()
        #: How many entries have been looked at.
        self.count = 0
        #: For each task, the first answer that settled it one way or the other.
        self.firsts: dict[str, Marking] = {}
        #: For each rule, whether each first try was right with no hint.
        self.tries: dict[Rule, list[bool]] = defaultdict(list)
        self.solved: set[str] = set()
        self.hints = 0
        #: The number of each entry that does not count, and why.
        self.faults: list[tuple[int, Text]] = []
        #: For each task that was written in a notebook or a loose file, what it is called.
        self.labels: dict[str, str] = {}
        #: For each function that the student has checked, whether it ever passed, and how often it was checked.
        self.code: dict[str, tuple[bool, int]] = {}
        self._hinted: set[str] = set()
        #: The tasks that had a hint before their first answer.
        self._helped: set[str] = set()
        #: For each item, its finished steps; or, for practice, its solved tasks.
        self._done: dict[str, set[int | str]] = defaultdict(set)
        #: The items that were begun in the first release, when they may have had fewer steps.
        self._begun_earlier: set[str | None] = set()
        #: The item, step and task of a wrong guess that "Try one like it" can still make good.
        self._missed: tuple[str, int, str] | None = None

    @property
    def right(self) -> int:
        return sum(map(sum, self.tries.values()))

    def outcome(self, task: str) -> str:
        """One of "first", "later" and "wrong"; or nothing, if the task was never settled."""
        if task not in self.firsts:
            return ""
        if self.firsts[task].status == "solved" and task not in self._helped:
            return "first"
        return "later" if task in self.solved else "wrong"

    def struggles_with(self, rule: Rule) -> bool:
        return self.need(rule) > 0

    def need(self, rule: Rule) -> int:
        """It is 0 unless half of the first tries went wrong, or any of them showed a known mistaken idea."""
        firsts = {task: first for task, first in self.firsts.items() if first.rule == rule}
        if any(first.slip and first.slip.mistake for first in firsts.values()):
            return _MISTAKEN
        if 2 * sum(self.tries[rule]) > len(self.tries[rule]):
            return 0
        return _SLIGHT if self.solved.issuperset(firsts) else _UNSOLVED

    def share_of(self, item: Item) -> float:
        """How much of an item is done, from 0 to 1."""
        done = self._done.get(item.key, set())
        share = min(1.0, len(done) / (len(item.plan.steps) if item.plan else item.count))
        return max(share, share_then(item.key, done)) if item.key in self._begun_earlier else share

    def catch_up(self, entries: list[str]) -> None:
        for text in entries[self.count :]:
            self.count += 1
            try:
                self._add(validate(Entry, json.loads(text)))
            except GameError as error:
                self.faults.append((self.count, error.text))
            except Exception as error:  # Whatever an entry holds, the rest of the class is marked.
                self.faults.append((self.count, Verbatim(f"{type(error).__name__}: {error}"[:200])))

    def _add(self, entry: Entry) -> None:
        task = task_key(entry.task)
        if not self._marker.belongs(entry, task):
            raise InvalidInput(Text("Its task is not the one that {item} sets.", item=str(entry.item)[:80]))
        if entry.from_first_release:
            self._begun_earlier.add(entry.item)
        if entry.did == "code":
            passed, checks = self.code.get(entry.label, (False, 0))
            self.code[entry.label] = passed or entry.passed, checks + 1
        elif entry.did == "hint":
            self.hints += 1
            self._hinted.add(task)
        elif entry.did != "seen":
            self._answer(entry, task, self._marker.mark(entry, task, self._allowance))
        elif entry.item and entry.task is None:
            self._done[entry.item].add(entry.step)

    def _answer(self, entry: Entry, task: str, verdict: Marking) -> None:
        solved = verdict.status == "solved"
        if entry.label:
            self.labels.setdefault(task, entry.label)
        if verdict.status != "open" and task not in self.firsts:
            self.firsts[task] = verdict
            self._helped |= self._hinted & {task}
            self.tries[verdict.rule].append(solved and task not in self._hinted)
        if solved:
            self.solved.add(task)
        if entry.item:
            self._missed = (entry.item, entry.step, task) if verdict.slip and entry.did == "guess" else None
            if solved:
                self._finish(entry.item, entry.step, task)
        elif solved and entry.teaches and self._missed and self._missed[1] == entry.step:
            self._finish(*self._missed)
            self._missed = None

    def _finish(self, item: str, step: int, task: str) -> None:
        self.solved.add(task)
        self._done[item].add(task if item.startswith("practice:") else step)
