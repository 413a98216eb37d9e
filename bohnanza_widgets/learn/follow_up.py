"""The question that follows a wrong answer: a new position, under the same rules, about what went wrong."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..core.game import Game
from ..core.games import game_of
from ..core.inventor import Dice, Wish
from ..core.shuffle import derived
from .generator import find_prediction
from .plan import Plan
from .quiz import Quiz

#: A learner is waiting, so a subject that yields nothing soon makes way for the next.
_TRIES = 400


def follow_up(quiz: Quiz, subject: str, seed: int) -> Plan | None:
    """Its `teaches` is what it tests: a mistake, a rule or just a kind of question. `None` if the rules allow none."""
    game, dice = game_of(quiz.start), Dice(derived(seed, "follow-up"))
    mistake = game.tutor.mistakes.get(subject)
    subjects = filter(None, dict.fromkeys((subject, mistake.rule if mistake else None, quiz.teaches)))
    wishes = [wish for one in subjects for wish in _about(game, dice, quiz, one)]
    for wish in [*wishes, Wish(None, None, 1, ask=quiz.ask), Wish(None, None, 1)]:
        if plan := find_prediction(game, dice, wish._replace(like=quiz.start), _TRIES):
            return replace(plan, teaches=wish.mistake or wish.rule or quiz.teaches or quiz.ask)
    return None


def _about(game: Game, dice: Dice, quiz: Quiz, subject: str) -> Iterator[Wish]:
    """A rule that cannot be switched off is tested through its mistakes."""
    if subject in game.tutor.effects:
        yield Wish(None, subject, 1, ask="winner" if quiz.ask == "winner" else None)
    for name, mistake in dice.mixed(game.tutor.mistakes.items()):
        if subject in (name, mistake.rule) and mistake.applies(quiz.start) and not quiz.start.rules.off:
            yield Wish(None, None, 1, name)
