"""The tasks as the first release set them, so that work done on them keeps its credit."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path

from ...core.old_moves import by_first_release
from ...core.state import State
from ...learn.lessons.challenge import Challenge
from ...learn.lessons.plan import LessonPlan
from ...learn.lessons.steps import Step
from ...text.errors import GameError


@cache
def _digests() -> dict[str, list[str]]:
    """For each lesson and puzzle that was built in then, the digest of each step's `task_key`. It never changes."""
    digests: dict[str, list[str]] = json.loads(Path(__file__).with_name("old_tasks.json").read_bytes())
    return digests


def was_built_in(item: str, step: int, task: str) -> bool:
    return _digests().get(item, [])[step : step + 1] == [sha256(task.encode()).hexdigest()[:12]]


def share_then(item: str, done: Collection[object]) -> float:
    """How much of a built-in item is done, by the steps that it had then."""
    steps = range(len(_digests().get(item, ())))
    return sum(step in done for step in steps) / len(steps) if steps else 0.0


def steps_then(plan: LessonPlan) -> Iterator[Step]:
    """A step that goes on from the one before it started where the first release had left that one."""
    now = then = None
    for step in plan.steps:
        start = then if then and step.start == now else step.start
        yield replace(step, start=start)
        now, then = _left_by(step, step.start), None
        with suppress(GameError):
            then = _left_by(step, by_first_release(start)).with_rules(start.rules)


def _left_by(step: Step, state: State) -> State:
    for move, seat in step.play:
        state = state.play(move, seat)
    if step.challenge:
        challenge = Challenge(state, step.challenge.goal, step.challenge.moves)
        for move in challenge.line(state, challenge.moves):
            state = state.play(move)
    return state
