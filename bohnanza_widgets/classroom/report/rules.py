"""Which rule a task tests, by a name that a teacher knows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...core.events import Event
from ...core.games import game_of, teaching_of
from ...core.teaching import Teaching
from ...learn.plan import LessonPlan
from ...learn.quiz import played_out
from ...learn.steps import Step
from ...text.language import Text


@dataclass(frozen=True, order=True)
class Rule:
    game: str
    #: One of the game's named rules; or, where none fits, a lesson or a topic.
    key: str
    name: Text = field(compare=False)


def effect(step: Step, key: str | None) -> Rule | None:
    name = teaching_of(step.start).rule_names.get(key or "")
    return Rule(step.start.game, key, name) if key and name else None


def rule_of(step: Step, teaches: str | None, lesson: LessonPlan | None) -> Rule:
    """What the task was made to test; or else the rule of its deciding event; or else the lesson that it is in."""
    game = game_of(step.start)
    teaches = teaches or (step.quiz.teaches if step.quiz else None)
    if rule := effect(step, teaches) or _of_mistake(step, teaches or ""):
        return rule
    asked = teaching_of(step.start).asks_about.get(step.quiz.ask) if step.quiz else None
    if not (lesson and lesson.id) and (rule := effect(step, asked)):
        return rule
    topic = (lesson.id or "").rpartition("/")[2] if lesson else ""
    if rule := effect(step, _deciding(teaching_of(step.start), _events(step), topic)):
        return rule
    if lesson and lesson.id:
        return lesson_rule(step.start.game, lesson)
    return Rule(step.start.game, "", game.title)


def lesson_rule(game: str, lesson: LessonPlan) -> Rule:
    """A teacher may give each week's lesson the same file name."""
    id = lesson.id or ""
    return Rule(game, f"{id} {lesson.title}" if id.startswith("file:") else id, lesson.title)


def _of_mistake(step: Step, name: str) -> Rule | None:
    teaching, quiz = teaching_of(step.start), step.quiz
    if name not in teaching.mistakes:
        return None
    guess = quiz and quiz.answer_by(name)
    missed = quiz.diagnose(guess, name).rule if quiz and guess and not quiz.is_right(guess) else None
    return effect(step, teaching.mistakes[name].rule or missed)


def _events(step: Step) -> list[Event]:
    if step.challenge:
        line = step.challenge.line(step.start, step.challenge.moves)
        return played_out(step.start, tuple((move, None) for move in line))[1]
    return step.quiz.events if step.quiz else []


def _deciding(teaching: Teaching, events: Sequence[Event], topic: str) -> str | None:
    notable = [event for event in events if not event.routine and event.rule in teaching.effects]
    on_topic = [event for event in notable if event.rule in teaching.topic_rules.get(topic, ())]
    happened = [event for event in notable if not event.blocked]
    return next((event.rule for event in reversed(on_topic or happened or notable)), None)
