"""Endless practice, with its settings."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from markupsafe import Markup

from ....core.games import game_named
from ....core.shuffle import read_seed
from ....drawing.markup import choices, wrap
from ....learn.lessons.ideas import practised
from ....learn.progress.learner import Progress
from ....learn.puzzles.practice import Practising
from ....learn.teacher.assignment import Item
from ....text.language import Text
from ....text.spelling import pick
from ...screen import Screen
from ..container import Container
from .lesson import LessonPanel

LEVELS = {"1": Text("Easy"), "2": Text("Medium"), "3": Text("Hard")}
_EVERY_LEVEL = {"0": Text("Just right"), **LEVELS, "4": Text("Two turns"), "5": Text("Three turns")}


class PracticePanel(Container):
    guest: LessonPanel
    finished = False

    def __init__(self, practising: Practising, progress: Progress, key: str | None = None) -> None:
        """The journal files the answers under `key`."""
        super().__init__()
        self._practising, self.progress, self._key = practising, progress, key
        self._change()

    def _change(self, **settings: Any) -> None:
        """Settings for which nothing can be made are refused, and the old ones stay."""
        practising = replace(self._practising, **settings)
        self.guest = LessonPanel(practising.next(self.progress), self.progress, Text("Another one"))
        self.guest.run.key = self._key
        self._practising = practising

    def change_learner(self, progress: Progress, afresh: bool) -> None:
        self.progress = progress
        self.guest.change_learner(progress, afresh)

    def on_onward(self, _: str = "") -> None:
        self._change()

    def on_topic(self, topic: str) -> None:
        self._change(
            topic=game_named(self._practising.game).teaching.topic_named(topic) if topic else None, rule=None, idea=None
        )

    def on_effect(self, rule: str) -> None:
        switches = self.guest.guest.state.rules.switches
        self._change(
            rule=pick(Text("a rule that can be switched off"), rule, switches) if rule else None, topic=None, idea=None
        )

    def on_practise_idea(self, idea: str) -> None:
        self._change(idea=idea or None, topic=None, rule=None)

    def on_level(self, level: str) -> None:
        self._change(level=int(pick(Text("a level"), level, _EVERY_LEVEL)) or None)

    def above(self, lang: str) -> Markup:
        now, anything = self._practising, {"": Text("anything")}
        teaching = game_named(now.game).teaching
        levels = {str(level): _EVERY_LEVEL[str(level)] for level in (0, *now.levels)}
        ideas = {idea.id: idea.name for idea in practised(game_named(now.game))}
        return wrap(
            "div",
            "bw-foot bw-strip bw-settings",
            choices(Text("About"), anything | dict(teaching.topics), now.topic or "", lang, "topic", key=now.count),
            choices(Text("Effect"), anything | dict(teaching.effects), now.rule or "", lang, "effect", key=now.count),
            bool(ideas)
            and choices(Text("Idea"), anything | ideas, now.idea or "", lang, "practise_idea", key=now.count),
            not now.idea
            and choices(Text("Level"), levels, str(min(now.level or 0, now.levels[-1])), lang, "level", key=now.count),
        )

    def draw(self, lang: str) -> Screen:
        screen = self.guest.draw(lang)
        return screen._replace(shell=self.above(lang) + screen.shell)


class AssignedPractice(PracticePanel):
    """A set number of exercises, with the teacher's settings."""

    def __init__(self, item: Item, progress: Progress) -> None:
        assert item.practice
        self._item = item
        super().__init__(replace(item.practice, seed=read_seed(None)), progress, item.key)

    def _change(self, **settings: Any) -> None:
        super()._change(**settings)
        self.guest.run.first_number = self._solved

    @property
    def _solved(self) -> int:
        return self._item.solved(self.progress)

    def handle(self, verb: str, argument: str, value: str) -> None:
        lesson = self.guest
        before = lesson.run.complete
        super().handle(verb, argument, value)
        if lesson.run.complete and not before:
            solved = self._solved + 1
            self.finished = solved == self._item.count
            if self.finished:
                self.progress.finish(self._item.key, 3)
            self.progress.reach(self._item.key, solved)

    def above(self, lang: str) -> Markup:
        done = min(self._solved, self._item.count)
        return wrap("div", "bw-foot", Text("{done} of {count} solved", done=done, count=self._item.count).say(lang))
