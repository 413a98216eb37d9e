"""Endless practice, with its settings."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ....core.games import game_named
from ....core.language import Text
from ....core.markup import choices, wrap
from ....core.spelling import pick
from ....learn.practice import Practising
from ....learn.progress import Progress
from ...screen import Screen
from ..host import Host
from .lesson import LessonPanel

_LEVELS = {"1": Text("Easy"), "2": Text("Medium"), "3": Text("Hard")}


class PracticePanel(Host):
    def __init__(self, practising: Practising, progress: Progress) -> None:
        super().__init__()
        self._practising, self._progress = practising, progress
        self._change()

    def _change(self, **settings: Any) -> None:
        """Settings for which nothing can be made are refused, and the old ones stay."""
        practising = replace(self._practising, **settings)
        self.guest = LessonPanel(practising.next(self._progress), self._progress, Text("Another one"))
        self._practising = practising

    def on_onward(self, _: str = "") -> None:
        self._change()

    def on_topic(self, topic: str) -> None:
        self._change(topic=game_named(self._practising.game).tutor.topic_named(topic) if topic else None, rule=None)

    def on_effect(self, rule: str) -> None:
        self._change(
            rule=pick(Text("a rule that can be switched off"), rule, self.state.rules.SWITCHES) if rule else None,
            topic=None,
        )

    def on_level(self, level: str) -> None:
        self._change(level=int(pick(Text("a level"), level, _LEVELS)))

    def draw(self, lang: str) -> Screen:
        now, anything = self._practising, {"": Text("anything")}
        tutor = game_named(now.game).tutor
        settings = wrap(
            "div",
            "bw-foot",
            choices(Text("About"), anything | dict(tutor.topics), now.topic or "", lang, "topic", key=now.count),
            choices(Text("Effect"), anything | dict(tutor.effects), now.rule or "", lang, "effect", key=now.count),
            choices(Text("Level"), _LEVELS, str(now.level), lang, "level", key=now.count),
        )
        screen = self.guest.draw(lang)
        return screen._replace(shell=settings + screen.shell)
