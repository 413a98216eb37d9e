from collections import Counter
from functools import cache

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.core.games import game_named
from bohnanza_widgets.learn.diagnosis.quiz import played_out
from bohnanza_widgets.learn.lessons.challenge import Challenge
from bohnanza_widgets.learn.lessons.plan import LessonPlan
from bohnanza_widgets.learn.lessons.reading import load_puzzle
from bohnanza_widgets.learn.lessons.steps import YourMove
from bohnanza_widgets.text.language import Text
from tests.learn.soundness import faults, fingerprint

ANIMALS = list(game_named("beasty").teaching.topics)
load = cache(load_puzzle)


def solution(plan):
    challenge = plan.steps[0].challenge
    line = challenge.line(challenge.start, challenge.moves)
    return line, played_out(challenge.start, tuple((move, None) for move in line))[1]


def hinges_on_recurring(plan):
    blocks = any(event.rule == "zebra-blocks" and event.phase == "recurring" for event in solution(plan)[1])
    return plan.teaches.endswith("-recurs") or (plan.teaches == "zebra-blocks" and blocks)


def puzzle(start, goal, teaches=None, moves=1):
    step = YourMove(text=Text("Try."), start=start, challenge=Challenge(start, goal, moves))
    return LessonPlan(Text("A puzzle"), (step,), teaches=teaches)


def lunch(mine="green", theirs="red", hand=("parrot", "monkey")):
    return beasty.position([f"{theirs} seal", f"{theirs} zebra", f"{mine} crocodile"], {mine: hand})


@pytest.mark.parametrize("id", bw.puzzles())
def test_puzzle_is_sound(id):
    plan = load(id)
    assert faults(plan) == []
    assert plan.teaches or (id.startswith("bohnanza/") and plan.steps[0].idea)
    hints = plan.steps[0].hints
    assert len({hint.say() for hint in hints}) == len(hints)


@pytest.mark.parametrize("animal", ANIMALS)
def test_each_animal_has_its_puzzles(animal):
    plans = [load(id) for id in bw.puzzles("beasty", animal)]
    assert len(plans) >= 4
    assert sum(map(hinges_on_recurring, plans)) >= 2
    levels = [plan.level for plan in plans]
    assert levels == sorted(levels)
    assert set(levels) == {1, 2, 3}
    for plan in plans:
        assert plan.teaches.startswith(animal) or animal in solution(plan)[0][0].split(), plan.id


def test_many_take_several_turns_against_real_choices():
    challenges = [load(id).steps[0].challenge for id in bw.puzzles("beasty")]
    long = [challenge for challenge in challenges if challenge.moves >= 3]
    assert len(long) >= 16
    for challenge in long:
        start = challenge.start
        reply = start.play(challenge.best_move(start, challenge.moves))
        assert reply.to_move != challenge.seat == "green"
        assert len(reply.legal_moves()) > 1
        assert len(challenge.line(start, challenge.moves)) >= 3
        assert not any(start.deck(seat) for seat in start.seats if seat not in start.hidden)


def test_bohnanza_has_puzzles_on_every_topic():
    assert len(bw.puzzles("bohnanza")) >= 16
    assert all(bw.puzzles("bohnanza", topic) for topic in game_named("bohnanza").teaching.topics)


@pytest.mark.parametrize("key", [fingerprint, lambda plan: plan.title.say()], ids=["position", "title"])
def test_no_two_are_the_same(key):
    assert [seen for seen, count in Counter(key(load(id)) for id in bw.puzzles()).items() if count > 1] == []


@pytest.mark.parametrize(
    ("goal", "teaches", "fault"),
    [
        ({"bar": "red seal"}, None, "No move meets"),
        ({"not_bar": "red seal"}, None, "Half or more"),
        ({"first": "green crocodile"}, "giraffe-recurs", "the same without"),
    ],
)
def test_faults_are_found(goal, teaches, fault):
    assert fault in faults(puzzle(lunch(), goal, teaches))[0]


def test_a_new_spelling_is_no_evidence():
    start = beasty.position(["red lion"], {"green": ["kangaroo", "seal", "skunk"]})
    [fault] = faults(puzzle(start, {"safe": "red lion", "not_bar": "red lion"}, "kangaroo-jumps"))[-1:]
    assert "the same without" in fault


def test_a_lucky_deck_is_found():
    players = {"A": {"hand": ["red", "blue"], "fields": ["2 soy", "2 green"]}, "B": {}, "C": {}}
    start = bohnanza.position(players, deck=["soy", "soy", "red", "red"], planted=1)
    assert "face down" in faults(puzzle(start, {"growing": "3 soy"}, moves=3))[-1]


def test_fingerprints_ignore_colours_and_names():
    def print_of(mine, theirs, target="seal"):
        return fingerprint(puzzle(lunch(mine, theirs), {"out": f"{theirs} {target}"}))

    assert print_of("green", "red") == print_of("red", "yellow") != print_of("green", "red", "zebra")
    tables = [bohnanza.position({a: {"hand": ["soy"]}, b: {}, c: {}}) for a, b, c in ("ABC", "ZYX")]
    assert len({fingerprint(puzzle(table, {"growing": "1 soy"})) for table in tables}) == 1
