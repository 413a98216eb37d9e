"""One learner's way through a lesson: the steps that are done, the stars, and the rules that went right or wrong."""

from __future__ import annotations

import time
from functools import cached_property
from typing import Any, NamedTuple

from ..core.games import game_of, teaching_of
from ..core.shuffle import read_seed
from ..text.language import Text
from .lessons import library
from .lessons.credit import taught
from .lessons.ideas import idea_of, practised
from .lessons.plan import LessonPlan
from .lessons.steps import Step
from .progress.grasp import topic_of, topic_tested
from .progress.journal import Did, Entry, label_of, task_of
from .progress.learner import Progress
from .puzzles.difficulty import difficulty_of
from .puzzles.follow_up import follow_up


class Answered(NamedTuple):
    guess: Any
    right: bool
    feedback: Text
    rule: str | None = None
    mistake: str | None = None


class Run:
    """What a step's activity reports to. This one keeps nothing, as a question for the whole class earns no stars."""

    def __init__(self, step: Step) -> None:
        self.step = step
        #: The last answer; and whether it was a wrong one, on the step as it is now.
        self.last: Answered | None = None
        self.failing = False

    @property
    def has_others_like_it(self) -> bool:
        """Whether a new question can be made to follow a wrong answer."""
        return not self.step.start.rules.inventions

    @property
    def is_puzzle(self) -> bool:
        """Whether the step stands alone."""
        return False

    @property
    def opens_guided(self) -> bool:
        return False

    def note(self, did: Did, **answer: Any) -> None: ...

    def guided(self) -> None: ...

    def hinted(self) -> None: ...

    def succeeded(self) -> None: ...

    def slipped(self, cause: str | None) -> None: ...


class LessonRun(Run):
    def __init__(self, plan: LessonPlan, progress: Progress, index: int = 0) -> None:
        super().__init__(plan.steps[index])
        self.plan, self.progress = plan, progress
        self.done = self._kept_steps()
        #: What the journal files the answers under.
        self.key = plan.id
        #: The number that the journal gives the first step. The exercises of assigned practice count on.
        self.first_number = 0
        self._slips = self._hints = 0
        self._was_guided = False
        #: The most stars that it has been finished with.
        self.earned = 0
        #: The steps that have had their first try.
        self._tried: list[Step] = []
        self.go(index, quietly=True)

    def go(self, index: int, quietly: bool = False) -> None:
        """Merely showing a lesson, `quietly`, does not count as beginning it."""
        self.index, self.step, self._was_done = index, self.plan.steps[index], index in self.done
        #: What is being tested by a position made for the purpose, in place of the step's own.
        self._retesting: str | None = None
        self.failing = False
        self.__dict__.pop("_teaches", None)
        if self.step.done_when_seen and not self._was_done:
            self.done.add(index)
            self.note("seen")
            self._record(quietly)
        elif not (quietly or self.complete or self.done <= self._kept_steps()):
            self._record()

    def _kept_steps(self) -> set[int]:
        return self.progress.steps_done(self.plan.id, len(self.plan.steps)) if self.plan.id else set()

    @property
    def has_others_like_it(self) -> bool:
        return super().has_others_like_it and not (self.plan.id and library.is_early(self.plan.id))

    @property
    def is_puzzle(self) -> bool:
        return len(self.plan.steps) == 1

    @property
    def opens_guided(self) -> bool:
        return self.plan.meeting == "guided"

    def try_one_like_it(self, subject: str) -> None:
        """Put a new question in the place of this one; or the same again, if the rules allow no other."""
        if self.step.quiz and self.has_others_like_it and (plan := follow_up(self.step.quiz, subject, read_seed(None))):
            self.step, self._retesting = plan.steps[0], plan.teaches
            self.failing = False
        else:
            self.go(self.index)

    @property
    def title(self) -> Text:
        """A lone question's title is not about the one that is put in its place."""
        replaced = self._retesting and len(self.plan.steps) == 1 and not self.plan.id
        return Text("A question") if replaced else self.plan.title

    @property
    def left(self) -> list[int]:
        return [index for index in range(len(self.plan.steps)) if index not in self.done]

    @property
    def complete(self) -> bool:
        return not self.left

    @property
    def just_finished(self) -> bool:
        """Whether this step was the last one left, or is the only one."""
        return self.complete and (not self._was_done or len(self.plan.steps) == 1)

    @property
    def upcoming(self) -> int | None:
        """The step that the way on leads to. After new work, and from the last step, it is one that is left."""
        others = [index for index in self.left if index != self.index]
        if self.index + 1 < len(self.plan.steps) and (self._was_done or self.index not in self.done):
            return self.index + 1
        return next((index for index in others if index > self.index), others[0] if others else None)

    @property
    def status(self) -> str:
        return "solved" if self.complete else "failed" if self.failing else "open"

    @property
    def stars(self) -> int:
        """A puzzle loses a star for each slip or hint. A lesson loses one for every two."""
        faults = self._slips + self._hints
        return max(1, 3 - (faults if len(self.plan.steps) == 1 else faults // 2))

    def _record(self, quietly: bool = False) -> None:
        if self.complete:
            self.earned = max(self.earned, self.stars)
        if (occasion := self.plan.occasion) and self.complete:
            stars = self.stars
            self.progress.train(self.step.start.game, lambda training: training.solve(occasion, stars))
        if self.plan.id and self.complete:
            self.progress.finish(self.plan.id, self.stars)
        elif self.plan.id and not quietly:
            self.progress.reach(self.plan.id, self.left[0], self.done)

    @cached_property
    def _teaches(self) -> str | None:
        """The idea, the rule or the mistake that this step was made to test, if it does test it."""
        plan, step = self.plan, self.plan.steps[self.index]
        tested = (step.idea or plan.teaches) and taught(step, plan.teaches, plan)
        return None if not tested else tested if tested == step.idea else plan.teaches

    def note(self, did: Did, **answer: Any) -> None:
        item, teaches = None if self._retesting else self.key, self._retesting or self._teaches
        task = task_of(self.step)
        if task and self.plan.source and not (self.key or self._retesting):
            answer["label"] = label_of(self.plan, self.step)
        answer["assignment"] = self.progress.assignment if self.key else None
        number, now = self.first_number + self.index, round(time.time(), 1)
        self.progress.log(Entry(time=now, item=item, step=number, teaches=teaches, task=task, did=did, **answer))

    @property
    def _task_name(self) -> str | None:
        """For a task that can be opened again."""
        return None if self._retesting else self.plan.occasion or (self.plan.id and f"{self.plan.id}#{self.index}")

    def _first_try(self, right: bool, cause: str | None = None) -> None:
        """It moves the rating, and is evidence about a topic: that of its `cause`, if one is known."""
        step, plan = self.step, self.plan
        if not (step.challenge or step.quiz) or any(step is tried for tried in self._tried):
            return
        self._tried.append(step)
        topic = topic_of(teaching_of(step.start), cause) or topic_tested(plan, step, self._retesting or self._teaches)
        difficulty = difficulty_of(plan.measured) if plan.measured else None
        task = self._task_name
        if topic or difficulty is not None:
            now = self.progress.clock()
            self.progress.train(step.start.game, lambda kept: kept.first_try(task, topic, difficulty, right, now))

    def guided(self) -> None:
        """It costs no star. But what follows is no evidence, either way, of what the learner can do alone."""
        if not self._was_guided:
            self._was_guided = True
            self._tried.append(self.step)
            self.note("hint", guided=True)
            if task := self._task_name:
                self.progress.train(self.step.start.game, lambda kept: kept.use_up(task))

    def hinted(self) -> None:
        self._first_try(right=False)
        self._hints += 1
        self.note("hint")

    def succeeded(self) -> None:
        """A rule counts as mastered if it went right with no slip or help, or in a question made to test it."""
        if not (self.step.challenge or self.step.quiz):
            self.note("seen")
        self._first_try(right=True)
        unaided = not (self._slips or self._hints or self._was_guided)
        if (tested := self._retesting or self._teaches) and (self._retesting or unaided):
            # A guess that only hinted at a mistake was held against its rule, so the rule is put right with it.
            for subject in filter(None, dict.fromkeys((tested, taught(self.step, tested, self.plan)))):
                self.progress.mark(self.step.start.game, subject, right=True)
        self.done.add(self.index)
        self.failing = False
        self._record()

    def slipped(self, cause: str | None) -> None:
        """`cause` is the mistake or the rule, if one is known. A step that tests an idea counts against that."""
        game = game_of(self.step.start)
        idea = idea_of(game, self._teaches)
        cause = idea.id if idea else cause
        self._first_try(False, cause)
        self._slips, self.failing = self._slips + 1, True
        trouble, teaching = cause or self._retesting or self._teaches, teaching_of(self.step.start)
        if trouble and (idea in practised(game) if idea else trouble in {*teaching.rule_names, *teaching.mistakes}):
            self.progress.mark(self.step.start.game, trouble, right=False)
