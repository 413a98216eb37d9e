"""The next assignment, made from the rules that a class missed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import chain, count

from ...core.games import game_named
from ...learn.lessons import library
from ...learn.lessons.ideas import idea_of
from ...learn.lessons.plan import LessonPlan
from ...learn.lessons.reading import load_lesson, load_puzzle
from ...learn.puzzles.built_in import puzzles
from ...learn.teacher.assignment import Assignment, PracticeFile, as_toml, identity, practice_item
from ...text.errors import InvalidInput
from ...text.language import Text
from ..term import from_files
from .findings import Findings
from .rules import Rule, rule_of

FILE_NAME = "next-assignment.toml"
_PUZZLES, _EXERCISES = 2, 4


def next_assignment(findings: Findings, earlier: Mapping[str, Assignment], lang: str) -> Assignment:
    """For each rule to teach again: its lesson, some puzzles that were not set `earlier`, and practice."""
    rules = [standing.rule for standing in findings.to_teach_again]
    was_set = {item.key for assignment in earlier.values() for item in assignment.items}
    ids: list[str] = []
    own: dict[str, list[str]] = {"lessons": [], "puzzles": []}
    files: dict[str, bytes] = {}
    for rule in rules:
        ids += _lesson(rule) + [id for id in _puzzles(rule) if id not in was_set][:_PUZZLES]
        for assignment in [findings.assignment] if findings.assignment else reversed(list(earlier.values())):
            for kind, name in _own_files(rule, assignment):
                if name not in files:
                    own[kind].append(name)
                    files[name] = assignment.files[name]
    practice = [entry for rule in rules for entry in _practice(rule)]
    if not (ids or files or practice):
        raise InvalidInput(Text("There is no lesson, puzzle or practice for what the class missed."))
    taken = {*earlier, *(identity(assignment.title.say(lang)) for assignment in earlier.values())}
    name = Text("Review: {rule}", rule=rules[0].name).say(lang)[:150]
    titles = chain([name], (f"{name} ({number})" for number in count(2)))
    title = next(title for title in titles if identity(title) not in taken)
    return from_files(as_toml(title, ids, practice, own).encode(), FILE_NAME, files)


def _rules_in(plan: LessonPlan) -> Counter[Rule]:
    return Counter(rule_of(step, plan.teaches, plan) for step in plan.steps if step.quiz or step.challenge)


@cache
def _lessons(game: str) -> dict[str, Counter[Rule]]:
    return {id: _rules_in(load_lesson(id)) for id in library.lessons(game)}


def _topics(rule: Rule) -> list[str]:
    return [topic for topic, rules in game_named(rule.game).teaching.topic_rules.items() if rule.key in rules]


def _lesson(rule: Rule) -> list[str]:
    """Of those that ask about the rule, its topic's own, or else the one that asks most."""
    if idea := idea_of(game_named(rule.game), rule.key):
        return [idea.lesson]
    if library.is_lesson(rule.key):
        return [library.original(rule.key)]
    lessons, homes = _lessons(rule.game), {f"{rule.game}/{topic}" for topic in _topics(rule)}
    asking = [id for id, rules in lessons.items() if rules[rule]]
    return sorted(asking, key=lambda id: (id not in homes, -lessons[id][rule]))[:1]


def _puzzles(rule: Rule) -> list[str]:
    if idea_of(game_named(rule.game), rule.key):
        return puzzles(rule.game, idea=rule.key)
    ids = [id for topic in _topics(rule) for id in library.puzzles(rule.game, topic)]
    return [id for id in ids if load_puzzle(id).teaches == rule.key]


def _own_files(rule: Rule, assignment: Assignment) -> Iterator[tuple[str, str]]:
    """The teacher's lesson or puzzle, where the missed tasks fit no rule but that file itself."""
    for item in assignment.items:
        if item.plan and rule.key.startswith(f"{item.key} ") and rule in _rules_in(item.plan):
            yield "lessons" if "step" in item.plan.source else "puzzles", item.key.removeprefix("file:")


def _practice(rule: Rule) -> Iterator[PracticeFile]:
    game = game_named(rule.game)
    effect, idea = (rule.key, None) if rule.key in game.teaching.effects else (None, idea_of(game, rule.key))
    entry = PracticeFile(game=rule.game, rule=effect, idea=idea.id if idea else None, count=_EXERCISES)
    if effect or idea:
        with suppress(InvalidInput):
            practice_item(entry)
            yield entry
