"""What makes Beasty Bar's puzzles worth solving, measured on their files."""

import json
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.core.games import game_named
from bohnanza_widgets.core.ideas import Dilemma
from bohnanza_widgets.learn.lessons.challenge import Challenge
from bohnanza_widgets.learn.lessons.ideas import deals_of, idea_of
from bohnanza_widgets.learn.lessons.plan import MEETINGS
from bohnanza_widgets.learn.lessons.reading import load_puzzle, puzzle_from
from tests.learn.soundness import faults
from tools.mine_puzzles import mine
from tools.puzzle_measures import RECURRING, at_a_glance, guessers_chance, key_card, misleads

SETS = list(dict.fromkeys(id.removeprefix("beasty/").rpartition("-")[0] for id in bw.puzzles("beasty")))
each_ladder, each_set = pytest.mark.parametrize("topic", RECURRING), pytest.mark.parametrize("topic", SETS)


@cache
def puzzles(topic):
    """Each plan with its step, in the order in which a learner meets them."""
    plans = map(load_puzzle, bw.puzzles("beasty", topic))
    return [(plan, plan.steps[0]) for plan in plans]


def chosen(topic):
    """Outside the ladders, the first four of an animal only show what it does, with hands too small for an idea."""
    first = 1 if topic in (*RECURRING, "together") else 5
    return [(plan, step) for plan, step in puzzles(topic) if int(plan.id.rpartition("-")[2]) >= first]


def above_level_1(topic):
    return [(plan, step) for plan, step in chosen(topic) if plan.level > 1]


@each_ladder
def test_a_ladder_is_long_and_varied(topic):
    challenges = [step.challenge for _, step in puzzles(topic)]
    assert len(challenges) >= 15
    assert 3 * sum(len(one.start.hand(one.seat)) == 4 for one in challenges) >= len(challenges)
    assert 3 * sum(len(one.line(one.start, one.moves)) >= 3 for one in challenges) >= len(challenges)
    assert sum(bool(one.start.hidden) for one in challenges) >= 2
    assert all(step.after for _, step in puzzles(topic))


@each_ladder
def test_above_level_1_a_ladder_is_about_its_recurring_effect(topic):
    """`test_puzzle_is_sound` switches that rule off."""
    assert {plan.teaches for plan, _ in above_level_1(topic)} == {RECURRING[topic]}


@each_ladder
def test_each_idea_is_met_guided_then_alone_then_in_disguise(topic):
    met = {}
    for plan, step in puzzles(topic):
        if step.idea:
            met.setdefault(step.idea, []).append(plan.meeting)
    assert len(met) >= 5
    assert {idea: tuple(dict.fromkeys(meetings)) for idea, meetings in met.items()} == dict.fromkeys(met, MEETINGS)


@each_set
def test_above_level_1_guessing_does_not_work(topic):
    assert [plan.id for plan, step in above_level_1(topic) if guessers_chance(step.challenge) > Fraction(1, 4)] == []


@each_set
def test_above_level_1_a_glance_is_wrong_in_at_least_half(topic):
    wrong = [misleads(step.challenge) for _, step in above_level_1(topic)]
    assert 2 * sum(wrong) >= len(wrong)


@each_set
def test_no_two_share_both_idea_and_key_card(topic):
    pairs = Counter((step.idea, key_card(step.challenge)) for _, step in chosen(topic) if step.idea)
    assert [pair for pair, count in pairs.items() if count > 1] == []


@each_ladder
def test_no_two_of_several_turns_are_solved_by_the_same_cards(topic):
    lines = Counter(
        tuple(step.challenge.line(step.start, step.challenge.moves)[::2])
        for _, step in puzzles(topic)
        if step.challenge.moves >= 3
    )
    assert [line for line, count in lines.items() if count > 1] == []


def test_the_seventh_puzzles_are_four_different_tricks():
    steps = [load_puzzle(f"beasty/{animal}-7").steps[0] for animal in RECURRING]
    assert len({(step.idea, key_card(step.challenge)) for step in steps}) == 4


def shows(challenge, idea):
    """Whether the idea's own test tells a move of the solution from one that fails, at one of the learner's turns."""
    state = challenge.start
    for made, move in enumerate(challenge.line(state, challenge.moves)):
        if state.to_move == challenge.seat:
            failing = set(state.legal_moves()) - set(challenge.good_moves(state, challenge.moves - made))
            if any(idea.test(Dilemma(deals_of(state), challenge.seat, move, other)) for other in sorted(failing)):
                return True
        state = state.play(move)
    return False


@each_set
def test_a_puzzle_shows_the_idea_that_it_names(topic):
    named = [(plan, step, idea_of(game_named("beasty"), step.idea)) for plan, step in chosen(topic) if step.idea]
    assert [plan.id for plan, step, idea in named if not shows(step.challenge, idea)] == []


@each_ladder
def test_some_hidden_hand_has_to_be_counted(topic):
    """The answer would fail if Red's played cards were forgotten."""

    def needs_counting(challenge):
        position = {key: value for key, value in challenge.start.arguments().items() if key not in ("bar", "out")}
        start = beasty.position(**position | {"hidden": ["red"]})
        answer = challenge.best_move(challenge.start, challenge.moves)
        return answer not in Challenge(start, challenge.goal, challenge.moves).good_moves(start, challenge.moves)

    assert any(needs_counting(step.challenge) for _, step in puzzles(topic) if step.start.hidden)


def test_the_measures_on_a_case_worked_out_by_hand():
    """Of four moves, only the crocodile keeps the gate shut. The seal seems to put the hippo out, but it comes back."""
    queue = ["red hippo", "red snake", "green giraffe", "green kangaroo"]
    start = beasty.position(queue, {"green": ["seal", "hippo", "crocodile", "monkey"]})
    challenge = Challenge(start, {"not_bar": "red hippo"})
    assert (guessers_chance(challenge), at_a_glance(start)) == (Fraction(1, 4), {"seal"})
    assert (misleads(challenge), key_card(challenge)) == (True, "crocodile")


def test_what_the_miner_finds_opens_as_a_sound_puzzle():
    found = list(mine(range(2)))
    assert found
    for one in found:
        keys = {key: one[key] for key in ("position", "goal", "moves", "teaches", "hidden")}
        data = json.loads(json.dumps({"format": 1, "game": "beasty", "title": "Mined", **keys}))
        assert faults(puzzle_from(data, "mined")) == []
