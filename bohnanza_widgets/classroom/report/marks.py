"""One student's marks in one assignment or in all their work, added up entry by entry."""

from __future__ import annotations

from collections import Counter, defaultdict

from ...learn.progress.journal import Entry
from ...learn.teacher.assignment import Item
from ...text.language import Text
from .marking import Marking, WrongAnswer
from .old_answers import share_then
from .rules import Rule

#: What a student's worst answer on a rule weighs: a known mistaken idea, a wrong answer that stayed wrong, or else a
#: hint or a slip that was put right.
_MISTAKEN, _UNSOLVED, _SLIGHT = 4, 2, 1


class Marks:
    def __init__(self) -> None:
        #: How many entries there are.
        self.count = 0
        #: The tasks that an answer has settled one way or the other.
        self.tried: set[str] = set()
        #: For each of those that was not guided, the first such answer.
        self.firsts: dict[str, Marking] = {}
        #: For each rule, whether each first try was right with no hint.
        self.tries: dict[Rule, list[bool]] = defaultdict(list)
        #: For each rule, how many of those were on a task that the student had answered in other work.
        self.repeats = Counter[Rule]()
        #: Each wrong first try, with its task.
        self.slips: list[tuple[str, Rule, WrongAnswer]] = []
        #: The teacher's files that no longer set a task that the student was given.
        self.edited: set[str] = set()
        self.solved: set[str] = set()
        #: The tasks that began with the guide. They have no first try, right or wrong.
        self._guided: set[str] = set()
        self._tasks: dict[Rule, list[str]] = defaultdict(list)
        self._mistaken: set[Rule] = set()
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
        #: For each item, its finished steps; or, for practice, the numbers of its solved exercises.
        self._done: dict[str, set[int]] = defaultdict(set)
        #: For each practice, the number and the task of the exercise that was solved last.
        self._last_solved: dict[str, tuple[int, str]] = {}
        #: The items that were begun in the first release, when they may have had fewer steps.
        self._begun_earlier: set[str | None] = set()
        #: The item, step and task of a wrong guess that "Try one like it" can still make good.
        self._missed: tuple[str, int, str] | None = None

    @property
    def right(self) -> int:
        return sum(map(sum, self.tries.values()))

    def outcome(self, task: str) -> str:
        """One of "first", "later" and "wrong"; or nothing, if the task was never settled."""
        if task not in self.tried:
            return ""
        if task in self.firsts and self.firsts[task].status == "solved" and task not in self._helped:
            return "first"
        return "later" if task in self.solved else "wrong"

    def struggles_with(self, rule: Rule) -> bool:
        return self.need(rule) > 0

    def need(self, rule: Rule) -> int:
        """It is 0 unless half of the first tries went wrong, or any of them showed a known mistaken idea."""
        if rule in self._mistaken:
            return _MISTAKEN
        if 2 * sum(self.tries[rule]) > len(self.tries[rule]):
            return 0
        return _SLIGHT if self.solved.issuperset(self._tasks[rule]) else _UNSOLVED

    def share_of(self, item: Item) -> float:
        """How much of an item is done, from 0 to 1."""
        done = self._done.get(item.key, set())
        share = min(1.0, len(done) / (len(item.plan.steps) if item.plan else item.count))
        return max(share, share_then(item.key, done)) if item.key in self._begun_earlier else share

    def is_in_doubt(self, item: Item) -> bool:
        """Whether it was edited after the student's work on it, so that its share may be too low."""
        return item.key in self.edited and self.share_of(item) < 1

    def is_retest(self, entry: Entry) -> bool:
        """Whether the entry may be from "Try one like it", after the last wrong guess."""
        return bool(not entry.item and entry.teaches and self._missed and self._missed[1] == entry.step)

    def awaits_first_try(self, task: str) -> bool:
        return task not in self.tried and task not in self._guided

    def note(self) -> None:
        """An entry shows that the student was at work, whether or not it can be marked."""
        self.count += 1

    def add(self, entry: Entry, task: str, verdict: Marking | None, met_before: bool) -> None:
        if entry.from_first_release:
            self._begun_earlier.add(entry.item)
        if entry.did == "code":
            passed, checks = self.code.get(entry.label, (False, 0))
            self.code[entry.label] = passed or entry.passed, checks + 1
        elif entry.did == "hint" and entry.guided:
            self._guided |= {task} - self._hinted
        elif entry.did == "hint":
            self.hints += 1
            self._hinted.add(task)
        elif verdict:
            if verdict.status != "open":
                if self.awaits_first_try(task):
                    self._first_try(task, verdict, met_before)
                self.tried.add(task)
            self._answer(entry, task, verdict)
        elif entry.item and entry.task is None:
            self._done[entry.item].add(entry.step)

    def _first_try(self, task: str, verdict: Marking, met_before: bool) -> None:
        status, rule, slip = self.firsts[task] = verdict
        self._helped |= self._hinted & {task}
        self.tries[rule].append(status == "solved" and task not in self._hinted)
        self._tasks[rule].append(task)
        self.repeats[rule] += met_before
        if slip:
            self.slips.append((task, rule, slip))
            if slip.mistake:
                self._mistaken.add(rule)

    def _answer(self, entry: Entry, task: str, verdict: Marking) -> None:
        solved = verdict.status == "solved"
        if entry.label:
            self.labels.setdefault(task, entry.label)
        if solved:
            self.solved.add(task)
        if entry.item:
            self._missed = (entry.item, entry.step, task) if not solved and entry.did == "guess" else None
            if solved:
                self._finish(entry.item, entry.step, task)
        elif solved and self._missed and self.is_retest(entry):
            self._finish(*self._missed)
            self._missed = None

    def _finish(self, item: str, step: int, task: str) -> None:
        """Practice may set a task again. Only an exercise that is started again, and solved again, counts once."""
        self.solved.add(task)
        done = self._done[item]
        if not item.startswith("practice:"):
            done.add(step)
        elif self._last_solved.get(item) != (step, task):
            self._last_solved[item] = step, task
            done.add(len(done))
