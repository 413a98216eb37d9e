"""The question that follows a wrong answer: a new position, under the same rules, about what went wrong."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..core.exercises import ExerciseRequest, SeededRandom
from ..core.game import Game
from ..core.games import game_of
from ..core.shuffle import derived
from .generator import find_prediction
from .plan import LessonPlan
from .quiz import Quiz

#: A learner is waiting, so a subject that yields nothing soon makes way for the next.
_TRIES = 400


def follow_up(quiz: Quiz, subject: str, seed: int) -> LessonPlan | None:
    """Its `teaches` is what it tests: a mistake, a rule or just a kind of question. `None` if the rules allow none."""
    if not game_of(quiz.start).exercises:
        return None
    game, rng = game_of(quiz.start), SeededRandom(derived(seed, "follow-up"))
    mistake = game.teaching.mistakes.get(subject)
    subjects = filter(None, dict.fromkeys((subject, mistake.rule if mistake else None, quiz.teaches)))
    requests = [request for one in subjects for request in _about(game, rng, quiz, one)]
    for request in [*requests, ExerciseRequest(None, None, 1, ask=quiz.ask), ExerciseRequest(None, None, 1)]:
        if plan := find_prediction(game, rng, request._replace(like=quiz.start), _TRIES):
            return replace(plan, teaches=request.mistake or request.rule or quiz.teaches or quiz.ask)
    return None


def _about(game: Game, rng: SeededRandom, quiz: Quiz, subject: str) -> Iterator[ExerciseRequest]:
    """A rule that cannot be switched off is tested through its mistakes."""
    if subject in game.teaching.effects:
        yield ExerciseRequest(None, subject, 1, ask="winner" if quiz.ask == "winner" else None)
    for name, mistake in rng.mixed(game.teaching.mistakes.items()):
        if subject in (name, mistake.rule) and mistake.applies(quiz.start) and not quiz.start.rules.off:
            yield ExerciseRequest(None, None, 1, name)
