"""What a Bohnanza hint compares its move with, and what it never suggests."""

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import bohnanza
from bohnanza_widgets.analysis import values
from bohnanza_widgets.bohnanza.strategy.offers import promising_offers
from tests.helpers import click, frames, words

DEAL = bohnanza.new_game(["Ann", "Ben", "Cy"], seed=3)


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr(values, "EFFORT", 10_000)


def trading():
    """Ann has a chili planted, and another waiting."""
    state = DEAL.play("plant").play("next").play("offer 1 chili for 2 blue", "Ben")
    return state.play("accept 1", "Ann")


def test_an_offer_is_set_against_not_trading_and_the_figures_show_that():
    table = bw.Table(trading(), seat="Ann")
    click(table, "hint|")
    said = words(table)
    assert "Try: Offer" in said and "End trading: Wins about" in said
    assert "“Harvest" not in said


def test_no_offer_asks_more_for_the_same_than_one_that_stands():
    state = trading()
    assert "offer 1 blue for 2 chili" in promising_offers(state.view("Ann"), 8)
    later = promising_offers(state.play("offer 1 blue for 1 chili").view("Ann"), 8)
    assert "offer 1 blue for 2 chili" not in later and "offer 1 blue for 1 red" in later


def test_a_planting_that_nears_a_coin_is_not_called_equal():
    best, *others = bw.advise(trading().play("next"))
    assert best.move == "plant chili 1" and not any("as good as" in one.reason for one in (best, *others))
    assert "needs 1 more for its next coin" in best.reason


@pytest.mark.parametrize("hand", ["", "[hand Ann: soy, red, blue, blue, chili]"])
def test_a_review_says_how_to_get_moves_judged_and_that_works(hand):
    explorer = bw.Explorer(bw.read_game(f"players: Ann, Ben, Cy\n{hand} Ann: plant soy; next [turns up red, blue]"))
    click(explorer, "review|")
    assert ("not judged" in words(explorer)) == ("[hand Ann: soy, red" in words(explorer)) == (not hand)


def test_the_paste_box_shows_its_own_game():
    explorer = bw.Explorer(DEAL)
    click(explorer, "tab|share")
    assert "Ann: plant soy" in frames(explorer)[-1] and "zebra" not in frames(explorer)[-1]
