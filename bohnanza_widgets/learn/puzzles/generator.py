"""Endless practice: a game proposes positions until the engine proves one sound."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ...core.exercises import ExerciseRequest, PuzzleDraft, QuestionDraft, SeededRandom
from ...core.game import Game, exercises_of
from ...core.games import game_named, rule_set_title
from ...core.shuffle import derived, read_seed
from ...text.errors import GameError, InvalidInput
from ...text.language import Text, Verbatim, sentences
from ...text.spelling import pick, whole
from ..diagnosis.feedback import Diagnosis
from ..diagnosis.quiz import Quiz, played_out
from ..lessons import proofs
from ..lessons.challenge import Challenge
from ..lessons.plan import LessonPlan
from ..lessons.steps import Choose, Predict, YourMove

#: How many proposals are looked at before a request is given up.
TRIES, _LONG_TRIES = 3000, 20_000
_SECOND_BESTS = 12


def new_puzzle(
    game: str, seed: int, topic: str | None = None, rule: str | None = None, level: int = 1, turns: int = 1
) -> LessonPlan:
    """A proved puzzle about `topic` that hinges on `rule`. What is left out, the seed chooses."""
    host, rng = game_named(game), SeededRandom(derived(read_seed(seed), "puzzle"))
    request = _read_request(host, topic, rule, level, None)
    if turns > 1:
        return _long_puzzle(host, rng, request._replace(turns=turns))
    rule = request.rule or rng.pick(host.teaching.topic_rules[request.topic or rng.pick(list(host.teaching.topics))])
    # If the topic always gave the move away, nobody would need to look at the position.
    twist = bool(rng.between(0, 1)) and (not request.topic or rule in host.teaching.topic_rules[request.topic])
    for attempt in range(TRIES):
        draft = exercises_of(host).draft_puzzle(rng, request._replace(rule=rule, twist=twist and attempt < TRIES // 3))
        if plan := draft and _puzzle(draft, rule, request.level):
            return replace(plan, topic=request.topic)
    raise _impossible(request)


def _long_puzzle(game: Game, rng: SeededRandom, request: ExerciseRequest) -> LessonPlan:
    """It takes all its turns, the rule is seen at work in its solution, and the topic's card is played or acts."""
    rules = [rule for rule in exercises_of(game).long_rules if request.rule in (None, rule)]
    if not rules:
        raise _impossible(request)
    rule = rng.pick([rule for rule in rules if rule in game.teaching.topic_rules.get(request.topic or "", ())] or rules)
    for _ in range(_LONG_TRIES):
        draft = exercises_of(game).draft_puzzle(rng, request._replace(rule=rule))
        if draft and proofs.takes_every_move(challenge := Challenge(*draft)):
            line = tuple((move, None) for move in challenge.line(draft.start, draft.moves))
            events = played_out(draft.start, line)[1]
            shown = any(event.rule == rule and not event.routine for event in events)
            on_topic = any((event.actor or "").endswith(request.topic or "") for event in events)
            if shown and on_topic and (plan := _puzzle(draft, rule, request.level)):
                return replace(plan, topic=request.topic)
    raise _impossible(request)


def endings(plan: LessonPlan) -> Iterator[LessonPlan]:
    """Easier puzzles: the same one with more and more of its solution played, wherever that is still sound."""
    challenge = plan.measured
    assert challenge and plan.teaches
    for state, left, _ in list(challenge.own_turns())[1:]:
        if ending := _puzzle(PuzzleDraft(state, challenge.goal, left), plan.teaches, plan.level):
            yield replace(ending, topic=plan.topic)


def new_prediction(
    game: str,
    seed: int,
    topic: str | None = None,
    rule: str | None = None,
    level: int = 1,
    mistake: str | None = None,
) -> LessonPlan:
    """A question whose answer hinges on `rule`, and that someone who makes `mistake` gets wrong in a telling way."""
    host, rng = game_named(game), SeededRandom(derived(read_seed(seed), "prediction"))
    request = _read_request(host, topic, rule, level, mistake)
    if not (request.topic or request.rule or request.mistake):
        request = request._replace(topic=rng.pick(list(host.teaching.topics)))
    if plan := find_prediction(host, rng, request, TRIES):
        return replace(plan, topic=request.topic)
    raise _impossible(request)


def find_prediction(
    game: Game, rng: SeededRandom, request: ExerciseRequest, tries: int, also: Sequence[str] = ()
) -> LessonPlan | None:
    """A question on which nothing but the mistake explains its answer is preferred. Some mistakes seldom have one.

    `also` are further rules on which the answer must depend.
    """
    found = list[LessonPlan]()
    for _ in range(tries):
        # Under a learner's own rules, a proposal's moves may not be allowed.
        with suppress(GameError):
            draft = exercises_of(game).draft_question(rng, request)
            if plan := draft and _prediction(draft, request):
                quiz = plan.steps[0].quiz
                assert quiz
                if not all(map(quiz.needs, also)):
                    continue
                if not request.mistake or quiz.ask == "winner" or _diagnosed(quiz, request.mistake).mistake:
                    return plan
                found.append(plan)
        if len(found) == _SECOND_BESTS:
            break
    return next(iter(found), None)


def _read_request(game: Game, topic: str | None, rule: str | None, level: int, mistake: str | None) -> ExerciseRequest:
    request = ExerciseRequest(
        None if topic is None else game.teaching.topic_named(topic),
        None if rule is None else pick(Text("a rule that can be switched off"), rule, game.teaching.reminders),
        whole("level", level, 1, 3),
        None if mistake is None else pick(Text("a mistake in this game"), mistake, game.teaching.mistakes),
    )
    if request.topic and request.rule and not exercises_of(game).can_combine(request.topic, request.rule):
        raise _impossible(request)
    return request


def _impossible(request: ExerciseRequest) -> InvalidInput:
    parts = " + ".join(filter(None, (request.topic, request.rule, request.mistake)))
    return InvalidInput(Text("No exercise fits all of this: {wish}. Leave one of them out.", wish=parts))


def _puzzle(draft: PuzzleDraft, rule: str, level: int) -> LessonPlan | None:
    challenge = Challenge(*draft)
    if not (proofs.is_selective(challenge) and proofs.hinges_on(challenge, rule)) or proofs.needs_luck(challenge):
        return None
    step = YourMove(text=Verbatim(""), start=draft.start, challenge=challenge)
    return LessonPlan(Text("A new puzzle"), (step,), teaches=rule, level=level)


def _prediction(draft: QuestionDraft, request: ExerciseRequest) -> LessonPlan | None:
    moves = tuple((move, draft.start.to_move) for move in draft.play)
    quiz = Quiz(draft.start, moves, draft.ask, draft.about, request.mistake or request.rule)
    if (request.rule and not quiz.needs(request.rule)) or (request.mistake and not _exposes(quiz, request.mistake)):
        return None
    said = draft.text
    if draft.start.rules != type(draft.start.rules)():
        name = draft.start.rules.name
        said = sentences([Text("Rule set: {name}.", name=rule_set_title(draft.start, name)), said])
    kind = Predict if draft.play else Choose
    step = kind(text=said, start=draft.start, ending=draft.ask == "winner", quiz=quiz)
    return LessonPlan(Text("A new question"), (step,), teaches=request.rule, level=request.level)


def _exposes(quiz: Quiz, mistake: str) -> bool:
    """Whether the mistake gives a wrong answer that can be chosen, and that is put down to it."""
    guess = quiz.answer_by(mistake)
    if guess is None or quiz.is_right(guess) or (quiz.form.options and set(guess[0]) - set(quiz.form.options)):
        return False
    return _diagnosed(quiz, mistake).idea == mistake


def _diagnosed(quiz: Quiz, mistake: str) -> Diagnosis:
    return quiz.diagnose(quiz.answer_by(mistake) or ())
