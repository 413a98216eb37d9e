"""Endless practice: a game proposes positions until the engine proves one sound."""

from __future__ import annotations

from contextlib import suppress

from ..core.game import Game
from ..core.games import game_named
from ..core.inventor import Dice, Poser, Riddle, Wish
from ..core.shuffle import derived, read_seed
from ..text.errors import GameError, InvalidInput
from ..text.language import Text, Verbatim, sentences
from ..text.spelling import pick, whole
from . import proofs
from .causes import Cause
from .challenge import Challenge
from .diagnosis import Diagnosis
from .plan import Plan, Step
from .quiz import Quiz, played_out

#: How many proposals are looked at before a wish is given up.
TRIES = 3000
_SECOND_BESTS = 12


def new_puzzle(game: str, seed: int, topic: str | None = None, rule: str | None = None, level: int = 1) -> Plan:
    """A proved puzzle about `topic` that hinges on `rule`. What is left out, the seed chooses."""
    host, dice = game_named(game), Dice(derived(read_seed(seed), "puzzle"))
    wish = _read_wish(host, topic, rule, level, None)
    rule = wish.rule or dice.pick(host.inventor.teaches[wish.topic or dice.pick(list(host.tutor.topics))])
    # If the topic always gave the move away, nobody would need to look at the position.
    twist = bool(dice.between(0, 1)) and (not wish.topic or rule in host.inventor.teaches[wish.topic])
    for attempt in range(TRIES):
        riddle = host.inventor.riddle(dice, wish._replace(rule=rule, twist=twist and attempt < TRIES // 3))
        if plan := riddle and _puzzle(host, riddle, rule, wish.level):
            return plan
    raise _impossible(wish)


def new_prediction(
    game: str,
    seed: int,
    topic: str | None = None,
    rule: str | None = None,
    level: int = 1,
    mistake: str | None = None,
) -> Plan:
    """A question whose answer hinges on `rule`, and that someone who makes `mistake` gets wrong in a telling way."""
    host, dice = game_named(game), Dice(derived(read_seed(seed), "prediction"))
    wish = _read_wish(host, topic, rule, level, mistake)
    if not (wish.topic or wish.rule or wish.mistake):
        wish = wish._replace(topic=dice.pick(list(host.tutor.topics)))
    if plan := find_prediction(host, dice, wish, TRIES):
        return plan
    raise _impossible(wish)


def find_prediction(game: Game, dice: Dice, wish: Wish, tries: int) -> Plan | None:
    """A question on which nothing but the mistake explains its answer is preferred. Some mistakes seldom have one."""
    found = list[Plan]()
    for _ in range(tries):
        # Under a learner's own rules, a proposal's moves may not be allowed.
        with suppress(GameError):
            poser = game.inventor.poser(dice, wish)
            if plan := poser and _prediction(game, poser, wish):
                quiz = plan.steps[0].quiz
                assert quiz
                if not wish.mistake or quiz.ask == "winner" or _diagnosed(quiz, wish.mistake).mistake:
                    return plan
                found.append(plan)
        if len(found) == _SECOND_BESTS:
            break
    return next(iter(found), None)


def _read_wish(game: Game, topic: str | None, rule: str | None, level: int, mistake: str | None) -> Wish:
    wish = Wish(
        None if topic is None else game.tutor.topic_named(topic),
        None if rule is None else pick(Text("a rule that can be switched off"), rule, game.inventor.reminders),
        whole("level", level, 1, 3),
        None if mistake is None else pick(Text("a mistake in this game"), mistake, game.tutor.mistakes),
    )
    if wish.topic and wish.rule and not game.inventor.can_combine(wish.topic, wish.rule):
        raise _impossible(wish)
    return wish


def _impossible(wish: Wish) -> InvalidInput:
    parts = " + ".join(filter(None, (wish.topic, wish.rule, wish.mistake)))
    return InvalidInput(Text("No exercise fits all of this: {wish}. Leave one of them out.", wish=parts))


def _puzzle(game: Game, riddle: Riddle, rule: str, level: int) -> Plan | None:
    challenge = Challenge(*riddle)
    if not (proofs.is_selective(challenge) and proofs.hinges_on(challenge, rule)):
        return None
    step = Step("move", Verbatim(""), riddle.start, challenge=challenge, hints=hints_for(game, challenge, rule))
    plan = Plan(Text("A new puzzle"), (step,), teaches=rule, level=level)
    return None if proofs.faults(plan) else plan


def hints_for(game: Game, challenge: Challenge, rule: str) -> tuple[Text, ...]:
    start, line = challenge.start, challenge.line(challenge.start, challenge.moves)
    _, events = played_out(start, tuple((move, None) for move in line))
    deciding = [event.sentence for event in events if event.rule == rule and not event.routine]
    return (
        game.inventor.where_to_look(start, rule, events),
        game.inventor.reminders[rule],
        sentences([game.inventor.what_to_play(start, line[0]), *deciding[:1]]),
    )


def _prediction(game: Game, poser: Poser, wish: Wish) -> Plan | None:
    moves = tuple((move, poser.start.to_move) for move in poser.play)
    quiz = Quiz(poser.start, moves, poser.ask, poser.about, wish.mistake or wish.rule)
    if (wish.mistake and not _exposes(quiz, wish.mistake)) or (wish.rule and not _needs(quiz, wish.rule)):
        return None
    said = poser.text
    if poser.start.rules != type(poser.start.rules)():
        said = sentences([Text("Rule set: {name}.", name=poser.start.rules.name), said])
    kind = "predict" if poser.play else "choose"
    step = Step(kind, said, poser.start, ending=poser.ask == "winner", play=quiz.moves, quiz=quiz)
    return Plan(Text("A new question"), (step,), teaches=wish.rule, level=wish.level)


def _exposes(quiz: Quiz, mistake: str) -> bool:
    """Whether the mistake gives a wrong answer that can be chosen, and that is put down to it."""
    guess = quiz.answer_by(mistake)
    if guess is None or quiz.is_right(guess) or (quiz.sheet.options and set(guess[0]) - set(quiz.sheet.options)):
        return False
    return _diagnosed(quiz, mistake).idea == mistake


def _diagnosed(quiz: Quiz, mistake: str) -> Diagnosis:
    return quiz.diagnose(quiz.answer_by(mistake) or ())


def _needs(quiz: Quiz, rule: str) -> bool:
    """Whether, without `rule`, the answer is another one or the moves are refused."""
    answer = quiz.imagine([Cause(off=rule)])
    return answer is None or not quiz.is_right(answer)
