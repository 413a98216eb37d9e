"""What a learner's answers show, topic by topic. Each idea is a topic of its own."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ...core.games import game_named, teaching_of
from ...core.teaching import Teaching
from ..lessons import library
from ..lessons.credit import credited, own_topic
from ..lessons.ideas import is_idea
from ..lessons.plan import LessonPlan
from ..lessons.steps import Step
from .learner import Progress

Grasp = Literal["untried", "begun", "shaky", "growing", "known"]
#: How many first tries it takes to say anything, and how many right ones to say that a topic is known.
_FEWEST, _KNOWN = 3, 4


class TopicKnowledge(NamedTuple):
    topic: str
    grasp: Grasp
    #: The latest first tries, oldest first.
    answers: list[bool]
    #: Whether one of its rules is due.
    due: bool


def rule_of(teaching: Teaching, subject: str) -> str | None:
    """`subject` is a rule or a mistake."""
    return teaching.mistakes[subject].rule if subject in teaching.mistakes else subject


def topic_of(teaching: Teaching, subject: str | None) -> str | None:
    """The first topic that has this rule, or the rule that this mistake gets wrong. An idea is its own."""
    if is_idea(subject):
        return subject
    rule = subject and rule_of(teaching, subject)
    return next((topic for topic, rules in teaching.topic_rules.items() if rule in rules), None)


def topic_tested(plan: LessonPlan, step: Step, subject: str | None) -> str | None:
    """What the plan is about, if the answer depends on that; or else the topic of the rule on which it does."""
    teaching, own, rules = teaching_of(step.start), own_topic(plan, step), []
    # A rule that cannot be switched off belongs to the topics of its mistakes.
    fixed = {one.rule for one in teaching.mistakes.values() if own and one.topic == own} - {*teaching.effects}
    for rule in credited(step, subject, plan):
        if is_idea(rule):
            return rule
        if rule in fixed or rule in teaching.topic_rules.get(own or "", ()):
            return own
        rules.append(rule)
    # A goal may take a skill that no rule names, such as planting in the best order.
    return topic_of(teaching, rules[0]) if rules else own if step.challenge else None


def knowledge(progress: Progress, game: str) -> list[TopicKnowledge]:
    teaching, answers = game_named(game).teaching, progress.training(game).answers
    due, found = {topic_of(teaching, subject) for subject in progress.due(game)}, []
    homes = {topic: [f"{game}/{topic}", *library.puzzles(game, topic)] for topic in teaching.topics}
    for topic, ids in (homes | {idea.id: [idea.lesson] for idea in game_named(game).ideas()}).items():
        tries = [right for _, right in answers.get(topic, ())]
        has_stars = any(map(progress.stars_in, ids))
        found.append(TopicKnowledge(topic, _grasp(tries, has_stars or topic in due), tries, topic in due))
    return found


def _grasp(tries: list[bool], met: bool) -> Grasp:
    if len(tries) < _FEWEST:
        return "begun" if tries or met else "untried"
    if sum(tries) >= _KNOWN and tries[-1]:
        return "known"
    return "growing" if 2 * sum(tries) > len(tries) else "shaky"
