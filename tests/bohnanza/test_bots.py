"""The bots finish every kind of game, and choose sensibly in plain cases."""

from random import Random

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import bohnanza
from bohnanza_widgets.bohnanza.engine.rules import BOXES
from bohnanza_widgets.bohnanza.strategy.advice import worth
from bohnanza_widgets.bohnanza.strategy.bots import BOTS
from bohnanza_widgets.bohnanza.strategy.offers import promising_offers
from bohnanza_widgets.bohnanza.strategy.strong import loner
from tests.benchmarks.bohnanza_bots import MATCHES, finish, strong_share
from tests.helpers import play, random_game

TABLES = [(box, players) for box, counts in BOXES.items() for players in counts] + [
    (bohnanza.rule_set(everyone_draws=True, passes=1), 4),
    (bohnanza.rule_set(hands=0, draw=1, field_price=1), 3),
    (bohnanza.rule_set(beans={"soy": {"prices": [0, 0, 0, 0]}, "red": 1, "blue": 0}), 3),
    *((bohnanza.rule_set().without(rule), 3) for rule in ("protection", "plant-second", "trade", "buy-field")),
]


def trading():
    players = {
        "A": {"hand": ["blue", "green"], "fields": ["3 soy", "2 green"]},
        "B": {"hand": ["soy", "stink", "red"], "fields": ["2 red", "4 chili"]},
        "C": {"hand": ["stink"], "fields": ["3 blue", "2 stink"]},
    }
    return bohnanza.position(players=players, phase="trade", revealed=["chili", "soy"])


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_mixed_bots_finish_every_kind_of_game(rules, players):
    state = bohnanza.new_game(players, 1, rules)
    bots = dict(zip(state.seats, ["strong", "easy", "random", loner] * 2, strict=False))
    assert finish(state, bots, 1).is_over


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(("rules", "players"), [("classic", 4), ("rio-grande", 2)])
def test_a_plain_loop_finishes_the_game(bot, rules, players):
    state = bohnanza.new_game(players, 2, rules)
    for seed in range(3000):
        if not state.is_over:
            state = state.play(bw.choose(state, bot, seed=seed))
            assert len(state.offers) <= 2
    assert state.is_over


@pytest.mark.parametrize(("rules", "players"), [("classic", 3), ("rio-grande", 2)])
def test_bots_and_advice_are_legal_wherever_people_lead_the_game(rules, players):
    for state, _, seat in random_game(bohnanza.new_game(players, 3, rules), 3):
        for bot in BOTS:
            bw.choose(state, bot, seat, seed=0)
        for offer in promising_offers(state.view(seat)):
            state.play(offer, seat)
        assert -5 < worth(state.view(seat)) < 60


@pytest.mark.parametrize("bot", ["easy", "strong"])
def test_a_good_offer_is_taken_and_a_bad_one_left(bot):
    assert bw.choose(play(trading(), "A: offer 1 chili for 1 soy"), bot, "B") == "accept 1"
    assert bw.choose(play(trading(), "A: offer 1 blue for 1 red"), bot, "B") != "accept 1"


@pytest.mark.parametrize("bot", ["easy", "strong"])
def test_a_revealed_bean_with_no_field_is_offered(bot):
    assert "chili" in [pick.bean for pick in bw.choose(trading(), bot).picks]


@pytest.mark.parametrize("bot", ["easy", "strong"])
def test_a_removed_offer_is_not_made_again(bot):
    state, made = trading(), []
    while (move := bw.choose(state, bot)) != "next":
        made.append(move)
        state = state.play(move)
        state = state.play(f"remove {state.offers[0].id}")
    assert made
    assert len(made) == len(set(made))


def test_a_loner_refuses_even_a_gift():
    assert loner(play(trading(), "A: offer 1 chili").view("B"), Random(0)) is None


def test_strong_buys_the_third_field_only_while_it_can_pay_off():
    players = {"A": {"hand": ["red"], "fields": ["3 soy", "2 green"], "coins": 3}, "B": {}, "C": {}}
    assert bw.choose(bohnanza.position(players=players), "strong") == "buy"
    late = bohnanza.position(players=players, deck=["blue"] * 9, deck_pass=3)
    assert bw.choose(late, "strong").startswith("harvest")


def test_worth_is_the_score_once_the_game_is_over():
    state = bohnanza.new_game(3, 4)
    assert promising_offers(state.view("A")) == []
    state = finish(state, dict.fromkeys(state.seats, "easy"), 4)
    assert {seat: worth(state.view(seat)) for seat in state.seats} == state.scores()


def test_strong_beats_easy():
    assert sum(strong_share(MATCHES["1 strong against 3 easy"], seed) for seed in range(20)) >= 9
