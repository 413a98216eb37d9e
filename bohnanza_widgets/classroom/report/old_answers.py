"""Answers to tasks that have changed. They keep their credit, by the tasks and the rules of the first release."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from ...core.games import game_named
from ...core.old_moves import by_first_release
from ...core.state import State
from ...learn.lessons.challenge import Challenge
from ...learn.lessons.plan import LessonPlan
from ...learn.lessons.steps import Step
from ...learn.progress.journal import Entry
from ...text.errors import GameError

if TYPE_CHECKING:
    from .marking import Marking

    #: Marks an entry against a step. With none, the step is made from the entry's task, and may be given its start.
    _Judge = Callable[[Step | None, State | None], Marking]

#: Puzzles whose first task was still set by releases that wrote later formats.
_REPLACED_LATER = frozenset(
    f"beasty/{animal}-{number}"
    for animal, numbers in {"hippo": "23457", "crocodile": "23467", "giraffe": "3467", "zebra": "23467"}.items()
    for number in numbers
)


@cache
def _digests() -> dict[str, list[str]]:
    """For each lesson and puzzle that was built in then, the digest of each step's `task_key`. It never changes."""
    digests: dict[str, list[str]] = json.loads(Path(__file__).with_name("old_tasks.json").read_bytes())
    return digests


def was_built_in(entry: Entry, task: str) -> bool:
    """Whether a release that could have written the entry set this task there."""
    if not (entry.from_first_release or entry.item in _REPLACED_LATER):
        return False
    return _digests().get(entry.item or "", [])[entry.step : entry.step + 1] == [sha256(task.encode()).hexdigest()[:12]]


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


def kinder_verdict(entry: Entry, step: Step | None, judge: _Judge) -> Marking:
    """By today's rules or by the first release's, whichever gives more. Only today's explain a wrong answer."""
    try:
        now = judge(step, None)
    except GameError:
        if then := _verdict_then(entry, judge):
            return then
        raise
    if now.status != "solved" and (then := _verdict_then(entry, judge)):
        return max(now, then, key=lambda verdict: ("failed", "open", "solved").index(verdict.status))
    return now


def _verdict_then(entry: Entry, judge: _Judge) -> Marking | None:
    """`None` in a game whose rules have not been corrected, or if the entry did not replay then."""
    with suppress(GameError):
        if entry.task and (game := game_named(entry.task.get("game"))).correction:
            return judge(None, by_first_release(game.read_position(entry.task.get("position"))))._replace(slip=None)
    return None


def _left_by(step: Step, state: State) -> State:
    for move, seat in step.play:
        state = state.play(move, seat)
    if step.challenge:
        challenge = Challenge(state, step.challenge.goal, step.challenge.moves)
        for move in challenge.line(state, challenge.moves):
            state = state.play(move)
    return state
