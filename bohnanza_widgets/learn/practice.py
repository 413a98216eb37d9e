"""Chooses what to practise next: new puzzles and predictions by turns, and the rules that went wrong before."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace

from ..core.game import exercises_of
from ..core.games import GAMES, game_named
from ..core.shuffle import derived, read_seed
from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import pick, whole
from .generator import new_prediction, new_puzzle
from .plan import LessonPlan
from .progress import Progress


@dataclass
class Practising:
    game: str
    topic: str | None
    rule: str | None
    level: int
    seed: int
    count: int = 0

    @property
    def about(self) -> Text:
        game = game_named(self.game)
        return game.teaching.effects.get(self.rule or "") or game.teaching.topics.get(self.topic or "") or game.title

    def check(self) -> None:
        """Refuse settings for which nothing can be made."""
        self._fresh(0)

    def next(self, progress: Progress) -> LessonPlan:
        """Its `teaches` is the rule or the mistake that it tests."""
        self.count += 1
        seed = derived(self.seed, str(self.count))
        if self.count % 2 and (plan := self._revision(progress, seed)):
            return plan
        return self._fresh(seed)

    def _fresh(self, seed: int) -> LessonPlan:
        makers = [new_puzzle, new_prediction][:: 1 if self.count % 4 in (0, 1) else -1]
        with suppress(InvalidInput):
            return makers[0](self.game, seed, self.topic, self.rule, self.level)
        return makers[1](self.game, seed, self.topic, self.rule, self.level)

    def _revision(self, progress: Progress, seed: int) -> LessonPlan | None:
        teaching, trouble = game_named(self.game).teaching, progress.record.trouble.get(self.game, {})
        mistakes, effects = teaching.mistakes, teaching.effects
        for name in sorted(trouble, key=lambda name: (-trouble[name], derived(seed, name))):
            with suppress(InvalidInput):
                if name not in effects and not self.rule:
                    # A rule that cannot be switched off is tested through one of its mistakes.
                    for mistake, facts in mistakes.items():
                        if name in (mistake, facts.rule) and self.topic in (None, facts.topic):
                            return replace(new_prediction(self.game, seed, mistake=mistake), teaches=name)
                if name in effects and self.rule in (None, name):
                    return new_puzzle(self.game, seed, self.topic, name, self.level)
        return None


def practising(game: object, animal: object, rule: object, level: object, seed: object) -> Practising:
    """From settings as a user gives them."""
    name = pick(Text("one of the games"), game, GAMES)
    exercises_of(game_named(name))
    teaching = game_named(name).teaching
    topic = None if animal is None else teaching.topic_named(animal)
    effect = None if rule is None else pick(Text("a rule that can be switched off"), rule, teaching.effects)
    return Practising(name, topic, effect, whole("level", level, 1, 3), read_seed(seed))
