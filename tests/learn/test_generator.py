from collections import Counter

import pytest

from bohnanza_widgets import InvalidInput
from bohnanza_widgets.core.games import GAMES, game_named
from bohnanza_widgets.learn.puzzles.attempt import Attempt
from bohnanza_widgets.learn.puzzles.generator import new_prediction, new_puzzle
from bohnanza_widgets.learn.puzzles.guide import hints_at
from tests.learn.soundness import faults, fingerprint

LEVELS = (1, 2, 3)
TOPICS = [(game, topic) for game in GAMES for topic in game_named(game).teaching.topics]
RULES = [(game, rule) for game in GAMES for rule in game_named(game).new_game(seed=0).rules.switches]
MISTAKES = [(game, mistake) for game in GAMES for mistake in game_named(game).teaching.mistakes]


def check(plan, level):
    [step] = plan.steps
    assert (step.kind, plan.level, faults(plan)) == ("move", level, [])
    hints = [hint.words.say() for hint in hints_at(Attempt(step.challenge), step.idea)]
    assert len(set(hints)) == len(hints) > 1


@pytest.mark.parametrize(("game", "topic"), TOPICS)
def test_every_topic_at_every_level(game, topic):
    for level in LEVELS:
        plan = new_puzzle(game, level, topic, level=level)
        check(plan, level)
        assert plan.teaches in game_named(game).teaching.topic_rules[topic]
        [step] = new_prediction(game, level, topic, level=level).steps
        assert step.text.say()
        form = step.quiz.form
        placed = [piece for row in form.answer for piece in row]
        assert sorted(placed) == sorted(form.cards) if form.rows else set(placed) <= set(form.options)
        if game == "beasty":
            assert any(topic in card for card in form.cards)


@pytest.mark.parametrize(("game", "rule"), RULES)
def test_every_rule_at_every_level(game, rule):
    for level in LEVELS:
        plan = new_puzzle(game, 7, rule=rule, level=level)
        check(plan, level)
        assert plan.teaches == new_prediction(game, 7, rule=rule, level=level).teaches == rule


@pytest.mark.parametrize(("game", "mistake"), MISTAKES)
def test_every_mistake_is_exposed_and_named(game, mistake):
    for level in LEVELS:
        quiz = new_prediction(game, level, level=level, mistake=mistake).steps[0].quiz
        guess = quiz.answer_by(mistake)
        assert not quiz.is_right(guess)
        assert quiz.diagnose(guess).idea == mistake


@pytest.mark.parametrize(("game", "topic"), TOPICS)
def test_easy_practice_needs_a_look(game, topic):
    """Neither the topic nor habit gives the answer: the commonest one is right at most three times in four."""
    puzzles = [new_puzzle(game, seed, topic).steps[0].challenge for seed in range(100, 132)]
    firsts = [str(puzzle.best_move(puzzle.start, puzzle.moves)) for puzzle in puzzles]
    moves = Counter(move.split()[0] if game == "beasty" else move for move in firsts)
    answers = Counter(new_prediction(game, seed, topic).steps[0].quiz.form.answer for seed in range(32))
    assert max(*moves.values(), *answers.values()) <= 24


def test_an_animal_can_set_off_another_animals_rule():
    challenge = new_puzzle("beasty", 0, "kangaroo", "crocodile-recurs").steps[0].challenge
    assert challenge.best_move(challenge.start, 1).startswith("kangaroo")


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_decides_everything(game):
    prints = [fingerprint(new_puzzle(game, seed)) for seed in (0, 1, 2, 3, 0)]
    assert prints[0] == prints[-1]
    assert len(set(prints)) == 4
    assert new_prediction(game, 5).steps[0].start == new_prediction(game, 5).steps[0].start


@pytest.mark.parametrize(
    ("make", "game", "asked"),
    [
        (new_puzzle, "beasty", {"topic": "skunk", "rule": "lion-rival"}),
        (new_puzzle, "bohnanza", {"topic": "planting", "rule": "trade"}),
        (new_prediction, "bohnanza", {"topic": "buy", "mistake": "draw-to-front"}),
    ],
)
def test_an_impossible_request_is_refused(make, game, asked):
    with pytest.raises(InvalidInput, match="No exercise fits"):
        make(game, 0, **asked)


@pytest.mark.parametrize("asked", [{"topic": "dodo"}, {"rule": "fly"}, {"level": 4}, {"mistake": "oops"}])
def test_bad_wishes_are_refused(asked):
    with pytest.raises(InvalidInput):
        new_prediction("beasty", 0, **asked)
