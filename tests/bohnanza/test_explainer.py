"""An offer is explained from what the viewer can see, and from nothing else."""

from bohnanza_widgets import bohnanza
from bohnanza_widgets.bohnanza.beans import BEANS
from bohnanza_widgets.bohnanza.engine.moves import Offer, Pick
from bohnanza_widgets.bohnanza.strategy.explainer import decline, explain_offer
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
    assert told("A: offer 1 chili for 1 soy", "B") == [
        "You would plant 1 chili, with no need to harvest.",
        "A would plant 2 soy, with no need to harvest.",
        "Your front card would be the stink instead of the soy.",
        "It looks good for you: your chili field grows.",
    ]


def test_protection_decides_what_is_sold():
    lines = told("A: offer 1 blue", "B")
    assert lines[0] == "You would plant 1 blue, and have to harvest 4 chili for 1 coin."
    assert lines[1] == "Your single red is protected, so you cannot harvest it first."
    assert lines[-1] == "It looks bad for you: it makes you harvest a field too soon."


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
