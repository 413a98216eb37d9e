"""An offer is explained from what the viewer can see, and from nothing else."""

import os
import re
from collections import Counter

from bohnanza_widgets import bohnanza
from bohnanza_widgets.bohnanza.beans import BEANS
from bohnanza_widgets.bohnanza.engine.moves import Offer, Pick
from bohnanza_widgets.bohnanza.strategy.explainer import decline, explain_offer
from tests.benchmarks import last_turn
from tests.helpers import play, random_game


def offered(move):
    players = {
        "A": {"hand": ["blue", "green", "blue"], "fields": ["3 soy", "2 green"]},
        "B": {"hand": ["soy", "stink", "red"], "fields": ["1 red", "4 chili"]},
        "C": {"hand": ["stink"], "fields": ["3 blue", "2 stink"]},
    }
    return play(bohnanza.position(players=players, phase="trade", revealed=["chili", "soy"]), move)


def told(move, seat):
    state = offered(move)
    return [str(line) for line in explain_offer(state.view(seat), state.offers[0])]


def test_a_good_offer():
    *lines, verdict = told("A: offer 1 chili for 1 soy", "B")
    assert verdict.startswith(
        "It looks good for you. With it, your chili field grows to 5 and needs 1 more for its next coin. "
        "Feed your fields. Coins"
    )
    assert lines == [
        "You would plant 1 chili, with no need to harvest.",
        "A would plant 2 soy, with no need to harvest.",
        "Your front card would be the stink instead of the soy.",
    ]


def test_protection_decides_what_is_sold():
    lines = told("A: offer 1 blue", "B")
    assert lines[0] == "You would plant 1 blue, and have to harvest 4 chili for 1 coin."
    assert lines[1] == "Your single red is protected, so you cannot harvest it first."
    assert lines[-1].startswith(
        "It looks bad for you. This trade would bring you blue with no field: you would sell your 4 chili early. "
        "No room, no deal. Coins to expect"
    )


def test_an_open_offer_names_who_has_room():
    for seat in ("A", None):
        assert "B could plant that with no need to harvest." in told("A: offer 1 chili", seat)


def test_a_picked_copy_leaves_the_front_alone():
    assert "Your front card would still be the blue." in told("A: offer 1 blue@3", "A")


def test_the_viewer_is_told_when_they_cannot_pay():
    assert told("A: offer 1 chili for 2 soy", "B")[-1] == "You cannot pay for this: you are short of 1 soy."


def test_an_offer_between_others():
    assert told("B: offer 1 soy for 1 chili", "C")[-1] == "You are not part of this trade."


def test_a_draft_may_be_unfinished_or_beyond_the_viewers_means():
    view = offered("A: offer 1 chili").view("B")
    assert explain_offer(view, Offer(0, "B", (), (BEANS["chili"],)))
    assert "short of 1 garden" in str(explain_offer(view, Offer(0, "B", (Pick(BEANS["garden"], 9),), ()))[-1])


def test_reasons_for_declining():
    reasons = {
        "A: offer 1 blue": "I have no field for blue.",
        "A: offer 1 chili for 1 red": "I grow red myself.",
        "A: offer 1 chili for 1 soy": "That trade does not work for me.",
        "A: offer 1 chili for 1 garden": "That trade does not work for me.",
    }
    for move, reason in reasons.items():
        state = offered(move)
        assert str(decline(state.view("A"), state.offers[0], "B")) == reason


def test_every_offer_of_a_random_game_is_explained_briefly_to_everyone():
    for state, move, _ in random_game(bohnanza.new_game(4, 5), 5):
        if move.verb in ("accept", "remove"):
            for seat in (*state.seats, None):
                view = state.view(seat)
                for offer in view.offers:
                    assert 1 <= len([str(line) for line in explain_offer(view, offer)]) <= 6


def test_a_sale_is_only_an_example_where_there_is_a_choice():
    lines = told("B: offer 1 stink", "A")
    assert lines[0].startswith("You would plant 1 chili, 1 soy and 1 stink, and have to harvest something, say ")


def standing(words):
    """The result, and then the lead, of "win 12 to 11" and its like."""
    mine, theirs = map(int, re.findall(r"\d+", words) or (0, 0))
    return ("lose", "share", "win").index(words.split()[0]), mine - theirs


def reading(verdict):
    """What a reader concludes from the figures alone."""
    mine, theirs = map(float, re.search(r"you ([+-][\d.]*\d), \w+ ([+-][\d.]*\d)", verdict).groups())
    if ends := re.search(r"again, you (.*) with this trade, and (.*) without it", verdict):
        traded, untraded = (*standing(ends[1]), mine), (*standing(ends[2]), 0)
        return "It is good" if traded > untraded else "It is bad" if traded < untraded else "It gains you nothing"
    assert not re.search(r"helps \w+ more", verdict) or theirs > mine
    if mine > 0:
        return "It looks good" if mine >= theirs else "It looks useful"
    return "It looks bad" if mine < 0 or theirs > 0 else "It looks about even"


def test_every_verdict_follows_from_the_figures_beside_it():
    seeds, seen = range(2 * int(os.environ.get("STRESS", "1"))), Counter()
    games = (random_game(bohnanza.new_game(3 + seed % 3, seed), seed) for seed in seeds)
    states = [state.play(move, seat) for game in games for state, move, seat in game if move.verb == "offer"][::2]
    for state in [*states, *map(last_turn.offered, range(10 * len(seeds)))]:
        for seat in state.seats:
            verdict = str(explain_offer(state.view(seat), state.offers[-1])[-1])
            if not verdict.startswith(("You are not part", "You cannot pay")):
                assert verdict.startswith(reading(verdict)), verdict
                seen[reading(verdict)] += 1
    assert len(seen) == 7 and seen.total() > 400
