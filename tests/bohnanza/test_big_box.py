"""The box with field mats and all eleven beans. Each expected value is worked out from its rules."""

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import bohnanza
from tests.helpers import click, frames


def ending_a_turn(seats="ABCD", active="A", coins=0, rules="big-box", **more):
    """The active seat has one bean left to plant."""
    players = {seat: {"hand": ["red"], "coins": coins, "waiting": ["wax"] * (seat == active)} for seat in seats}
    return bohnanza.position(players=players, active=active, phase="plant-received", rules=rules, **more)


@pytest.mark.parametrize(
    ("players", "left_out", "cards", "fields"),
    [
        (3, {"cocoa"}, 154 - 4, 3),
        (4, {"coffee"}, 154 - 24, 2),
        (5, {"coffee"}, 154 - 24, 2),
        (6, {"cocoa", "garden"}, 154 - 4 - 6, 2),
        (7, {"cocoa", "garden"}, 154 - 4 - 6, 2),
    ],
)
def test_the_deal(players, left_out, cards, fields):
    state = bohnanza.new_game(players, 1, "big-box")
    dealt = state.deck + sum(map(state.hand, state.seats), ())
    assert (len(dealt), len(set(dealt)), left_out & set(dealt)) == (cards, 11 - len(left_out), set())
    assert {(len(state.hand(seat)), len(state.fields(seat))) for seat in state.seats} == {(5, fields)}


def test_two_cannot_play():
    with pytest.raises(bw.InvalidInput, match="for 3 to 7 players, not 2"):
        bohnanza.new_game(2, 1, "big-box")


def test_everyone_draws_one_from_the_active_seat_on():
    state = ending_a_turn(active="C", deck=["soy", "blue", "green", "chili", "stink"]).play("plant wax")
    assert [state.hand(seat)[1:] for seat in "ABCD"] == [("green",), ("chili",), ("soy",), ("blue",)]
    assert (state.active, state.deck) == ("D", ("stink",))


def test_the_draw_goes_on_round_the_table_after_a_reshuffle():
    state = ending_a_turn(deck=["soy", "blue"], discard=["green"] * 3).play("plant wax")
    assert [state.hand(seat)[1:] for seat in "ABCD"] == [("soy",), ("blue",), ("green",), ("green",)]
    assert (state.deck_pass, state.deck) == (2, ("green",))


@pytest.mark.parametrize(("seats", "over"), [("ABC", True), ("ABCD", False), ("ABCDEFG", False)])
def test_only_three_players_stop_after_two_decks(seats, over):
    assert ending_a_turn(seats, deck=["soy"], discard=["green"] * 9, deck_pass=2).play("plant wax").is_over == over


def test_a_tie_goes_to_the_last_seat_whatever_the_hands():
    state = ending_a_turn(coins=5, deck=["soy"], deck_pass=3).play("plant wax")
    assert ([state.hand_size(seat) for seat in "ABCD"], state.winners()) == ([2, 1, 1, 1], ("D",))


@pytest.mark.parametrize("seats", ["ABC", "ABCD", "ABCDEFG"])
def test_no_field_is_bought(seats):
    with pytest.raises(bw.IllegalMove):
        ending_a_turn(seats, coins=5).play("buy")


def test_a_number_of_cards_to_draw_is_not_ignored():
    state = ending_a_turn(rules=bohnanza.rule_set("big-box", draw=2)).play("plant wax")
    assert [state.hand_size(seat) for seat in "ABCD"] == [3, 1, 1, 1]


DOUBT = "Our prices, 4, 7, 9 and 11, are unconfirmed: yours may say 4, 8, 11 and 13."


@pytest.mark.parametrize(
    ("rules", "doubted"),
    [
        ("big-box", True),
        ("rio-grande", False),
        ({"name": "big-box", "beans": {"wax": {"cards": 20}}}, True),
        ({"name": "big-box", "beans": {"wax": {"prices": [4, 8, 11, 13]}}}, False),
    ],
)
def test_a_wax_card_and_the_list_of_beans_say_that_its_prices_are_unconfirmed(rules, doubted):
    table = bw.Table(ending_a_turn(rules=rules), seat="A")
    on_the_card = frames(table)[-1].count(DOUBT)
    click(table, "reference|")
    assert (on_the_card > 0, frames(table)[-1].count(DOUBT) > on_the_card) == (doubted, doubted)
