"""Endless practice."""

from __future__ import annotations

from typing import Any

from ..core.games import GAMES, game_named
from ..core.language import Text
from ..core.shuffle import read_seed
from ..core.spelling import pick, whole
from ..learn.practice import Practising
from ..learn.progress import Progress
from .panels.learning.practice import PracticePanel
from .stateful import StateWidget


class Practice(StateWidget[PracticePanel]):
    """New puzzles and predictions without end, which bring back the rules that this learner got wrong."""

    def __init__(
        self,
        game: str = next(iter(GAMES)),
        animal: str | None = None,
        rule: str | None = None,
        level: int = 1,
        seed: int | None = None,
        *,
        learner: str | None = None,
        lang: str = "en",
        **options: Any,
    ) -> None:
        game = pick(Text("one of the games"), game, GAMES)
        tutor = game_named(game).tutor
        topic = None if animal is None else tutor.topic_named(animal)
        rule = None if rule is None else pick(Text("a rule that can be switched off"), rule, tutor.effects)
        practising = Practising(game, topic, rule, whole("level", level, 1, 3), read_seed(seed))
        super().__init__(PracticePanel(practising, Progress(learner)), lang, **options)

    def next(self) -> None:
        with self._changing() as panel:
            panel.on_onward()
