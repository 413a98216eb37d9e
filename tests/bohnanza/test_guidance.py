"""Bohnanza's puzzles: their goals, their meetings with each tactic, and the answers to their questions."""

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.bohnanza.ideas import IDEAS
from bohnanza_widgets.core.ideas import Dilemma, sightings
from bohnanza_widgets.learn.lessons.challenge import Challenge
from bohnanza_widgets.learn.lessons.plan import MEETINGS
from bohnanza_widgets.learn.lessons.reading import load_puzzle
from bohnanza_widgets.learn.puzzles.attempt import Attempt
from bohnanza_widgets.learn.puzzles.generator import new_prediction
from bohnanza_widgets.learn.puzzles.guide import questions_for
from tests.bohnanza.test_ideas import farm, received
from tools.puzzle_measures import guessers_chance

PLANS = {id.removeprefix("bohnanza/"): load_puzzle(id) for id in bw.puzzles("bohnanza")}


def asked(plan):
    return questions_for(Attempt(plan.steps[0].challenge), plan.steps[0].idea)


def meets(state, **goal):
    return all(condition.holds(state) for condition in Challenge(state, goal).conditions)


def test_each_tactic_is_met_in_all_three_ways():
    met = {(plan.steps[0].idea, plan.meeting) for plan in PLANS.values()}
    assert {(idea.id, meeting) for idea in IDEAS if idea.is_tactic for meeting in MEETINGS} <= met


def test_every_puzzle_has_a_question_at_its_first_move():
    assert [name for name, plan in PLANS.items() if not asked(plan)] == []


def test_above_level_one_a_guesser_seldom_succeeds():
    assert max(guessers_chance(plan.steps[0].challenge) for plan in PLANS.values() if plan.level > 1) <= 1 / 4


@pytest.mark.parametrize(
    ("name", "right", "mark", "reply"),
    [
        ("buy-2", ["hand card 1", "hand card 2"], "hand card 3", "The chili has no field"),
        ("planting-5", ["field 1"], "field 1", "pays 4 coins, the top price"),
        ("planting-6", ["hand card 1"], "hand card 3", "behind the blue"),
        ("forced-sale-4", ["field 2"], "field 3", "4 stink pays 1 coin, and needs 1 more for 2 coins"),
        ("trade-2", ["offer 2"], "offer 1", "the stink comes to the front"),
        ("trade-5", ["offer 2"], "offer 1", "3 blue would pay 0 coins"),
        ("last-turn-2", ["offer 2"], "offer 1", "14 coins and 1 card in hand. B would finish with 14 coins and 4"),
        ("last-turn-5", ["field 2"], "field 3", "7 red in all. The game has 8 red, and at most 1 more"),
    ],
)
def test_the_last_question_has_the_answer_that_the_price_lists_give(name, right, mark, reply):
    picks = asked(PLANS[name])[-1].picks
    assert [mark for mark, pick in picks.items() if pick.right] == right
    assert reply in picks[mark].reply.say()


def test_worth_counts_coins_and_fields():
    state = farm("4 soy, 3 green", "blue", coins=2)
    assert meets(state, worth=5) and not meets(state, worth=6)


def test_ready_needs_the_front_cards_own_field():
    assert meets(farm("4 soy", "soy blue"), ready=True) and not meets(farm("4 soy", "blue soy"), ready=True)


@pytest.mark.parametrize(("deck_pass", "fields"), [(2, 2), (3, 1)])
def test_a_rivals_beans_are_gone_for_good_only_in_the_last_deck(deck_pass, fields):
    state = farm("3 red, 3 soy", "blue", rival={"fields": ["5 red"]}, deck_pass=deck_pass)
    assert meets(state, one_short=fields) and not meets(state, one_short=fields + 1)


def test_a_field_that_is_sold_is_not_said_to_be_kept():
    state = received("1 blue, 1 garden", "blue soy", "chili blue stink garden blue garden stink chili stink")
    for other in set(state.legal_moves()) - {"harvest 1"}:
        for _, cause in sightings(IDEAS, Dilemma([state], "A", "harvest 1", other)):
            assert "keep your blue" not in cause.words.say()


def test_a_question_about_a_trade_says_which_of_two_like_cards_goes():
    steps = [new_prediction("bohnanza", seed, "trade", level=3).steps[0] for seed in range(8)]
    twins = [step.start.hand("A").count(step.start.offers[0].wants[0]) > 1 for step in steps]
    assert any(twins) and ["nearer the front" in str(step.text) for step in steps] == twins
