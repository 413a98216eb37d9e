"""Which rule or idea a task tests, by a name that a teacher knows."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...core.games import game_of, teaching_of
from ...learn.lessons.credit import credited
from ...learn.lessons.ideas import idea_of
from ...learn.lessons.library import original
from ...learn.lessons.plan import LessonPlan
from ...learn.lessons.steps import Step
from ...text.language import Text


@dataclass(frozen=True, order=True)
class Rule:
    game: str
    #: One of the game's named rules or ideas; or, where none fits, a lesson or a topic.
    key: str
    name: Text = field(compare=False)


def effect(step: Step, key: str | None) -> Rule | None:
    idea = idea_of(game_of(step.start), key)
    name = idea.name if idea else teaching_of(step.start).rule_names.get(key or "")
    return Rule(step.start.game, key, name) if key and name else None


def rule_of(step: Step, teaches: str | None, lesson: LessonPlan | None) -> Rule:
    """The most telling rule on which the answer depends; or else the lesson that the task is in."""
    if rule := effect(step, next(credited(step, teaches, lesson), None)):
        return rule
    if lesson and lesson.id:
        return lesson_rule(step.start.game, lesson)
    return any_rule(step)


def any_rule(step: Step) -> Rule:
    return Rule(step.start.game, "", game_of(step.start).title)


def lesson_rule(game: str, lesson: LessonPlan) -> Rule:
    """A lesson is one, whichever box it was taught for. A teacher may give each week's the same file name."""
    id = lesson.id or ""
    return Rule(game, f"{id} {lesson.title}" if id.startswith("file:") else original(id), lesson.title)
