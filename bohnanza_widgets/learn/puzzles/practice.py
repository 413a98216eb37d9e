"""Chooses what to practise next: new puzzles and predictions by turns, and the missed rules and ideas that are due."""

from __future__ import annotations

from bisect import bisect
from contextlib import suppress
from dataclasses import dataclass, replace

from ...core.game import exercises_of
from ...core.games import GAMES, game_named
from ...core.shuffle import derived, read_seed
from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import pick, whole
from ..lessons.ideas import idea_named, is_idea, practised
from ..lessons.plan import LessonPlan
from ..progress.learner import Progress
from ..progress.training import FIRST_RATING
from .difficulty import difficulty_of, just_right
from .generator import endings, new_prediction, new_puzzle

#: How many puzzles are measured for one that suits, and how near is near enough.
_CANDIDATES, _NEAR = 4, 60
#: If a puzzle of the lowest level is this much too hard, its endings are tried too.
_FAR = 120
#: The level whose puzzles take so long to find that only one is looked for.
_SLOWEST = 5


@dataclass
class Practising:
    game: str
    topic: str | None
    rule: str | None
    #: `None` follows the learner's rating.
    level: int | None
    seed: int
    count: int = 0
    #: Whether all that is due comes first, and not only every second time.
    revising: bool = False
    #: It takes the place of a topic and a rule, and has no levels.
    idea: str | None = None

    @property
    def about(self) -> Text:
        game = game_named(self.game)
        if self.idea:
            return idea_named(game, self.idea).name
        return game.teaching.effects.get(self.rule or "") or game.teaching.topics.get(self.topic or "") or game.title

    def check(self) -> None:
        """Refuse settings for which nothing can be made."""
        if not self.idea:
            self._fresh(0)

    def next(self, progress: Progress) -> LessonPlan:
        """Its `teaches` is the rule, the mistake or the idea that it tests."""
        self.count += 1
        progress.refresh()
        seed = derived(self.seed, str(self.count))
        if self.idea:
            return self._on_idea(seed, self.idea)
        if (self.revising or self.count % 2) and (plan := self._revision(progress, seed)):
            return plan
        return self._fresh(seed, progress.training(self.game).rating)

    @property
    def levels(self) -> list[int]:
        """Those beyond the third are puzzles of two and three turns."""
        long_rules = exercises_of(game_named(self.game)).long_rules
        return [1, 2, 3, 4, 5] if long_rules and self.rule in (None, *long_rules) else [1, 2, 3]

    def _on_idea(self, seed: int, idea: str) -> LessonPlan:
        # It needs the bots and the search, which a lesson does not.
        from .idea_puzzles import new_idea_puzzle

        return new_idea_puzzle(self.game, seed, idea)

    def _fresh(self, seed: int, rating: float = FIRST_RATING) -> LessonPlan:
        level = self._level(rating)

        def puzzle() -> LessonPlan:
            return self._puzzle(seed, level) if self.level else self._fitting(seed, rating)

        def prediction() -> LessonPlan:
            return new_prediction(self.game, seed, self.topic, self.rule, min(level, 3))

        first, second = (
            (puzzle, prediction) if self.count % 4 in (0, 1) or (self.level or 0) > 3 else (prediction, puzzle)
        )
        with suppress(InvalidInput):
            return first()
        return second()

    def _level(self, rating: float) -> int:
        """Without a chosen one, where to begin looking."""
        steps = exercises_of(game_named(self.game)).level_steps
        return min(self.level or 1 + bisect(steps, just_right(rating)), self.levels[-1])

    def _puzzle(self, seed: int, level: int) -> LessonPlan:
        return new_puzzle(self.game, seed, self.topic, self.rule, min(level, 3), turns=max(level - 2, 1))

    def _fitting(self, seed: int, rating: float) -> LessonPlan:
        """Of a few puzzles, the one that measures nearest to what suits the rating. A miss moves the level."""
        level, found = self._level(rating), list[LessonPlan]()

        def excess(plan: LessonPlan) -> float:
            assert plan.measured
            return difficulty_of(plan.measured) - just_right(rating)

        for number in range(_CANDIDATES):
            plan = self._puzzle(derived(seed, str(number)), level)
            found += [plan, *(endings(plan) if level == 1 and excess(plan) > _FAR else ())]
            if any(abs(excess(one)) <= _NEAR for one in found) or (level == _SLOWEST and excess(plan) < 0):
                break
            top = min(self.levels[-1], _SLOWEST - (level == _SLOWEST or number > 0))
            level = min(max(level + (1 if excess(plan) < 0 else -1), 1), top)
        return min(found, key=lambda plan: abs(excess(plan)))

    def _revision(self, progress: Progress, seed: int) -> LessonPlan | None:
        teaching, level = game_named(self.game).teaching, min(self._level(progress.training(self.game).rating), 3)
        mistakes, effects = teaching.mistakes, teaching.effects
        for name in progress.due(self.game):
            with suppress(InvalidInput):
                if is_idea(name) and not (self.topic or self.rule):
                    return self._on_idea(seed, _askable(self.game, name))
                if name not in effects and not self.rule:
                    # A rule that cannot be switched off is tested through one of its mistakes.
                    for mistake, facts in mistakes.items():
                        if name in (mistake, facts.rule) and self.topic in (None, facts.topic):
                            return replace(new_prediction(self.game, seed, mistake=mistake), teaches=name)
                if name in effects and self.rule in (None, name):
                    return new_puzzle(self.game, seed, self.topic, name, level)
        return None


def _askable(game: str, name: object) -> str:
    idea = idea_named(game_named(game), name)
    if idea not in practised(game_named(game)):
        raise InvalidInput(
            Text(
                "One move cannot test “{idea}” fairly, so it has no practice. Its lesson is {lesson}.",
                idea=idea.name,
                lesson=idea.lesson,
            )
        )
    return idea.id


def practising(
    game: object, animal: object, rule: object, level: object, seed: object, idea: object = None
) -> Practising:
    """From settings as a user gives them."""
    name = pick(Text("one of the games"), game, GAMES)
    exercises_of(game_named(name))
    teaching = game_named(name).teaching
    topic = None if animal is None else teaching.topic_named(animal)
    effect = None if rule is None else pick(Text("a rule that can be switched off"), rule, teaching.effects)
    if idea is not None and (topic or effect):
        raise InvalidInput(Text("Practice on an idea takes no animal and no rule."))
    asked = None if idea is None else _askable(name, idea)
    return Practising(name, topic, effect, whole("level", level, 1, 3), read_seed(seed), idea=asked)
