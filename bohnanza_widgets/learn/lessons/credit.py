"""What a right answer shows: only the rules and ideas on which it depends. A profile and a report both ask."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from ...core.events import Event
from ...core.games import game_of, teaching_of
from ...text.errors import GameError
from ..diagnosis.causes import Lapse
from ..diagnosis.quiz import Moves, Quiz, played_out, surviving
from . import library
from .challenge import Challenge
from .ideas import idea_of, is_behind
from .plan import LessonPlan
from .proofs import hinges_on
from .steps import Step


def rule_missed(quiz: Quiz, subject: str) -> str | None:
    """`subject` is a rule or a mistake. A mistake that is about no one rule gives the one that it misses here."""
    mistake = teaching_of(quiz.start).mistakes.get(subject)
    if mistake is None or mistake.rule:
        return mistake.rule if mistake else subject
    guess = quiz.answer_by(subject)
    return quiz.diagnose(guess, subject).rule if guess and not quiz.is_right(guess) else None


def own_topic(plan: LessonPlan | None, step: Step) -> str | None:
    """The topic that the plan is about, if the step is one of its own."""
    if plan is None or not any(step is own for own in plan.steps):
        return None
    name = library.original(plan.id or "").partition("/")[2].rstrip("-0123456789")
    return plan.topic or (name if name in teaching_of(step.start).topics else None)


def credited(step: Step, teaches: str | None, plan: LessonPlan | None) -> Iterator[str]:
    """The idea and the rules on which the step's answer depends, the most telling first. One may come twice.

    `teaches` is the rule, mistake or idea that it was made to test. A puzzle with no `plan` has its rule proved.
    """
    if rule := taught(step, teaches, plan):
        yield rule
    if step.quiz:
        yield from _behind_answer(step.quiz, own_topic(plan, step))
    elif step.challenge and not step.challenge.names_its_answer:
        yield from _behind_solution(step.challenge, own_topic(plan, step))


def taught(step: Step, teaches: str | None, plan: LessonPlan | None) -> str | None:
    """The idea or else the rule that the step was made to test, if it does test it."""
    teaching, quiz = teaching_of(step.start), step.quiz
    idea = idea_of(game_of(step.start), step.idea or teaches)
    if idea and step.challenge and is_behind(idea, step.challenge):
        return idea.id
    if quiz:
        subject = teaches or quiz.teaches or ""
        rule = rule_missed(quiz, subject)
        if subject in teaching.mistakes:
            return rule if quiz.is_changed_by(Lapse(mistake=subject)) else None
        needed = subject in quiz.start.rules.switches and quiz.needs(subject)
        return rule if subject in teaching.rule_names and (needed or _tests(quiz, subject)) else None
    if step.challenge and not step.challenge.names_its_answer and teaches and teaches in step.start.rules.switches:
        return teaches if plan is None or plan.measured or _hinges_on(step.challenge, teaches) else None
    return None


def _tests(quiz: Quiz, rule: str) -> bool:
    """Whether a mistake about the rule changes the answer. Or no switch can tell, and all such questions are on it."""
    teaching = teaching_of(quiz.start)
    if rule == teaching.asks_about.get(quiz.ask) and rule not in teaching.effects:
        return True
    return any(teaching.mistakes[it].rule == rule and quiz.is_changed_by(Lapse(mistake=it)) for it in quiz.mistakes)


def _behind_answer(quiz: Quiz, topic: str | None) -> Iterator[str]:
    teaching = teaching_of(quiz.start)
    if (asked := teaching.asks_about.get(quiz.ask)) and _tests(quiz, asked):
        yield asked
    rules = _in_order(quiz, [*_at_work(quiz.events), *quiz.start.rules.switches], topic)
    yield from (rule for rule in rules if quiz.is_changed_by(Lapse(off=rule)))
    yield from (rule for rule in teaching.other_rules if _tests(quiz, rule))


def _behind_solution(challenge: Challenge, topic: str | None) -> Iterator[str]:
    line = tuple((move, None) for move in challenge.line(challenge.start, challenge.moves))
    rules = _in_order(challenge, _at_work(played_out(challenge.start, line)[1]), topic)
    yield from (rule for rule in rules if not _succeeds_without(challenge, line, rule))
    # A rule may only be what spoils the other moves. To find that out for a longer goal would take a search.
    yield from (rule for rule in rules if challenge.moves == 1 and _hinges_on(challenge, rule))


def _hinges_on(challenge: Challenge, rule: str) -> bool:
    with suppress(GameError):
        return hinges_on(challenge.afresh(), rule)
    return False


def _succeeds_without(challenge: Challenge, line: Moves, rule: str) -> bool:
    with suppress(GameError):
        state = teaching_of(challenge.start).without(challenge.start, rule)
        for move, seat in line:
            state = state.play(surviving(state, move, seat), seat)
        return bool(challenge.outcome(state, challenge.moves - len(line)))
    return False


def _at_work(events: list[Event]) -> list[str]:
    """The latest first, and what happened before what was only tried."""
    latest_first = [event for event in reversed(events) if not event.routine]
    return [event.rule for event in sorted(latest_first, key=lambda event: event.blocked)]


def _in_order(task: Quiz | Challenge, rules: list[str], topic: str | None) -> list[str]:
    """Those that can be switched off. The topic's come first, and those of no topic, such as the gate, come last."""
    by_topic = teaching_of(task.start).topic_rules
    return sorted(
        (rule for rule in dict.fromkeys(rules) if rule in task.start.rules.switches),
        key=lambda rule: (rule not in by_topic.get(topic or "", ()), all(rule not in own for own in by_topic.values())),
    )
