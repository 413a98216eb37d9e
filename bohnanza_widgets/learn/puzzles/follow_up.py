"""The question that follows a wrong answer: a new position, under the same rules, about what went wrong."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...core.exercises import ExerciseRequest, SeededRandom
from ...core.games import game_of
from ...core.shuffle import derived
from ..diagnosis.causes import Lapse
from ..diagnosis.quiz import Quiz
from ..lessons.credit import rule_missed
from ..lessons.plan import LessonPlan
from .generator import find_prediction

#: A learner is waiting, so a subject that yields nothing soon makes way for the next.
_TRIES = 400


def follow_up(quiz: Quiz, subject: str, seed: int) -> LessonPlan | None:
    """A question that someone who still gets `subject` wrong cannot answer. `None` if the rules allow none.

    Its `teaches` is what it tests: a mistake, a rule or, where nothing is known of the slip, just a kind of question.
    """
    game, rng = game_of(quiz.start), SeededRandom(derived(seed, "follow-up"))
    if not game.exercises:
        return None
    requests = list(_about(rng, quiz, subject or quiz.teaches or ""))
    if not subject:
        requests += [ExerciseRequest(None, None, 1, ask=quiz.ask), ExerciseRequest(None, None, 1)]
    searches = [(request, also) for request in requests for also in dict.fromkeys((_twins(quiz, request), ()))]
    for request, also in searches:
        if plan := find_prediction(game, rng, request._replace(like=quiz.start), _TRIES, also):
            return replace(plan, teaches=request.mistake or request.rule or quiz.ask)
    return None


def _twins(quiz: Quiz, request: ExerciseRequest) -> tuple[str, ...]:
    """The other rules that the learner may have forgotten instead, such as that of the animal a chameleon copied."""
    guess = quiz.imagine([Lapse(off=request.rule)]) if request.rule and not request.mistake else None
    found = quiz.causes.fitting(guess) if guess and not quiz.is_right(guess) else []
    return tuple(one.cause.off for one in found if one.cause.off and one.cause.off != request.rule)


def _about(rng: SeededRandom, quiz: Quiz, subject: str) -> Iterator[ExerciseRequest]:
    """A rule that cannot be switched off is tested through its mistakes."""
    teaching = game_of(quiz.start).teaching
    rule = rule_missed(quiz, subject)
    switch = rule if rule in teaching.effects else None
    if subject in quiz.mistakes:
        yield ExerciseRequest(None, switch, 1, subject)
        # Some mistakes show only where their rule does nothing, as when a lone monkey is thought to lead.
        yield ExerciseRequest(None, None, 1, subject)
    related = [name for name in rng.mixed(quiz.mistakes) if name != subject and teaching.mistakes[name].rule == rule]
    through_mistakes = [ExerciseRequest(None, switch, 1, name) for name in related if rule]
    asks = ("winner", None) if quiz.ask == "winner" else (None,)
    plain = [ExerciseRequest(None, switch, 1, ask=ask) for ask in asks if switch]
    # Where the switch only forbids a move, as with buying a field, a mistake tests more.
    telling = switch and quiz.is_changed_by(Lapse(off=switch))
    yield from plain + through_mistakes if telling else through_mistakes + plain
