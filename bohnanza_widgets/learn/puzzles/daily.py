"""The daily puzzle. The game and the date decide it, and nothing else."""

from __future__ import annotations

from dataclasses import replace
from datetime import date

from ...core.game import exercises_of
from ...core.games import game_named
from ...core.shuffle import derived
from ...text.language import Text
from ..lessons.plan import LessonPlan
from ..progress.learner import Progress
from .generator import new_puzzle

_SATURDAY = 5


def today(progress: Progress) -> date:
    """Where the learner is."""
    return date.fromtimestamp(progress.clock())


def daily_name(day: date) -> str:
    return f"daily:{day.isoformat()}"


def daily_puzzle(game: str, day: date) -> LessonPlan:
    """It is harder at the weekend."""
    seed, level = derived(day.toordinal(), f"daily {game}"), 3 if day.weekday() >= _SATURDAY else 2
    turns = level if exercises_of(game_named(game)).long_rules else 1
    plan = new_puzzle(game, seed, level=level, turns=turns)
    return replace(plan, title=Text("Today's puzzle"), occasion=daily_name(day))
