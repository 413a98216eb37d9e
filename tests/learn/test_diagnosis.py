from functools import cache

import pytest

from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.beasty.mistakes import MISTAKES
from bohnanza_widgets.learn.quiz import Quiz
from tests.helpers import random_game


def quiz(queue, move):
    return Quiz(beasty.position(queue=queue, hands={"green": [move.split()[0]]}), ((move, "green"),), "queue")


@cache
def quizzes():
    turns = (turn for seed in range(60) for turn in random_game(beasty.new_game(4, seed), seed))
    return [Quiz(state, ((move, seat),), "queue") for state, move, seat in turns]


@pytest.mark.parametrize("mistake", MISTAKES)
def test_every_mistake_can_be_told_from_the_others(mistake):
    wrong = (quiz for quiz in quizzes() if not quiz.is_right(quiz.answer_by(mistake)))
    found = (quiz.diagnose(quiz.answer_by(mistake)) for quiz in wrong)
    assert next(diagnosis for diagnosis in found if diagnosis.mistake == mistake).event


@pytest.mark.parametrize(
    ("queue", "move", "guess", "mistake", "moment"),
    [
        (
            ["green seal"],
            "crocodile",
            (["green seal", "green crocodile"], [], []),
            "crocodile-spares-team",
            "same team",
        ),
        (
            ["red seal", "red zebra"],
            "crocodile",
            (["red zebra", "green crocodile"], [], ["red seal"]),
            "crocodile-eats-past-zebra",
            "The red zebra stops the green crocodile.",
        ),
        (
            ["red hippo", "blue crocodile"],
            "chameleon hippo",
            (["red hippo", "green chameleon", "blue crocodile"], [], []),
            "chameleon-stays-strong",
            "eats the green chameleon",
        ),
        (["red seal", "red lion"], "snake", (["green snake"], ["red lion", "red seal"], []), None, "sorts the queue"),
    ],
)
def test_a_wrong_guess_is_diagnosed_and_the_moment_shown(queue, move, guess, mistake, moment):
    diagnosis = quiz(queue, move).diagnose(tuple(map(tuple, guess)))
    assert diagnosis.mistake == mistake
    assert moment in str(diagnosis.event)


def test_a_wrong_hand_is_explained_by_an_event_that_touches_the_hand():
    state = bohnanza.position({"A": {"hand": ["soy", "blue"]}, "B": {}, "C": {}}, deck=["blue"] * 3)
    diagnosis = Quiz(state, (("plant", "A"), ("next", "A")), "hand").diagnose((("blue", "soy"), ()))
    assert "A plants the soy" in str(diagnosis.words)


@pytest.mark.parametrize(
    ("fields", "moves", "ask", "about", "guess", "mistake"),
    [
        (["5 soy"], ["harvest 1"], "coins", "B", ["5"], "coin-for-each-bean"),
        (["5 soy"], ["harvest 1"], "coins", "B", ["3"], "price-rounds-up"),
        (["6 soy"], ["harvest 1"], "coins", "B", ["6"], "coin-for-each-bean"),
        (["4 soy"], ["harvest 1"], "coins", "B", ["3"], "steps-add-up"),
        (["5 soy"], ["harvest 1"], "coins", "B", ["0"], "exact-count-only"),
        (["3 soy", "1 red"], [], "sellable", "B", ["1", "2"], "single-always-sells"),
        (["1 soy", "1 red"], [], "sellable", "B", [], "single-never-sells"),
        (["3 soy", "2 red"], [], "sellable", "B", [], "harvest-on-own-turn"),
        (["5 soy"], ["harvest 1"], "coins", "B", ["1"], None),
    ],
)
def test_bohnanza_mistakes(fields, moves, ask, about, guess, mistake):
    state = bohnanza.position({"A": {"hand": ["red"]}, "B": {"fields": fields}, "C": {}})
    diagnosis = Quiz(state, tuple((move, "B") for move in moves), ask, about).diagnose((tuple(guess),))
    assert diagnosis.mistake == mistake
    assert len(str(diagnosis.words)) > 30


@pytest.mark.parametrize(
    ("queue", "move", "about", "guess", "missed"),
    [
        (["red zebra", "blue seal"], "monkey", "green monkey", "out", "The gate stays shut"),
        (["red crocodile"], "kangaroo 1", "green kangaroo", "bar", "Recurring effect! The red crocodile eats"),
    ],
)
def test_the_missed_event_is_the_one_that_decides_the_answer(queue, move, about, guess, missed):
    start = beasty.position(queue=queue, hands={"green": [move.split()[0]]})
    words = Quiz(start, ((move, "green"),), "fate", about).diagnose(((guess,),)).words
    assert f"You may have missed this: {missed}" in words.say()
