"""Worked cases under the classic rules."""

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import bohnanza
from tests.helpers import play


def fields(state, seat):
    return [str(field) for field in state.fields(seat)]


def test_the_front_card_must_be_planted():
    state = bohnanza.position(players={"A": {"hand": ["red", "soy"]}, "B": {}, "C": {}})
    with pytest.raises(bw.IllegalMove):
        play(state, "A: next")


def test_after_a_second_planting_two_cards_are_revealed():
    state = bohnanza.position(
        players={"A": {"hand": ["red", "soy", "blue"]}, "B": {}, "C": {}}, deck=["chili", "green", "stink"]
    )
    state = play(state, "A: plant", "A: plant")
    assert state.phase == "trade"
    assert state.revealed == ("chili", "green")
    assert state.hand("A") == ("blue",)
    assert fields(state, "A") == ["1 red", "1 soy"]


def test_a_single_bean_is_protected():
    state = bohnanza.position(
        players={"A": {"hand": ["red"], "fields": ["1 black-eyed", "1 green", "3 soy"]}, "B": {}, "C": {}}
    )
    with pytest.raises(bw.IllegalMove):
        play(state, "A: harvest 2")


def test_a_fourth_kind_forces_the_sale_of_the_soy():
    state = bohnanza.position(
        players={"A": {"hand": ["red", "blue"], "fields": ["1 black-eyed", "1 green", "3 soy"]}, "B": {}, "C": {}}
    )
    state = play(state, "A: harvest 3", "A: plant")
    assert state.discard == ("soy", "soy")
    assert state.coins("A") == 1
    assert fields(state, "A") == ["1 black-eyed", "1 green", "1 red"]


def test_when_every_field_holds_one_bean_any_may_go():
    state = bohnanza.position(players={"A": {"hand": ["red"], "fields": ["1 soy", "1 green"]}, "B": {}, "C": {}})
    state = play(state, "A: harvest 1")
    assert state.discard == ("soy",)
    assert state.coins("A") == 0
    assert fields(state, "A") == ["", "1 green"]


def test_harvest_and_buy_on_anothers_turn():
    state = bohnanza.position(players={"A": {"hand": ["soy"]}, "B": {"fields": ["5 red"]}, "C": {}})
    state = play(state, "B: harvest 1", "B: buy")
    assert state.active == "A"
    assert state.discard == ("red", "red", "red", "red")
    assert state.coins("B") == 1
    assert fields(state, "B") == ["", "", ""]


def test_a_trade_the_revealed_copy_goes_first_and_received_cards_wait():
    state = bohnanza.position(
        players={"A": {"hand": ["soy", "blue"]}, "B": {"hand": ["green", "red", "red"]}, "C": {}},
        phase="trade",
        revealed=["soy", "chili"],
    )
    state = play(state, "A: offer 1 soy for 1 red", "B: accept 1")
    assert state.revealed == ("chili",)
    assert state.hand("A") == ("soy", "blue")
    assert state.waiting("A") == ("red",)
    assert state.hand("B") == ("green", "red")
    assert state.waiting("B") == ("soy",)


def test_a_received_card_cannot_be_traded_on():
    state = bohnanza.position(
        players={"A": {}, "B": {"hand": ["red"]}, "C": {}}, phase="trade", revealed=["soy", "chili"]
    )
    state = play(state, "A: offer 1 soy for 1 red", "B: accept 1")
    with pytest.raises(bw.IllegalMove):
        play(state, "A: offer 1 red")


def test_two_players_who_are_not_active_cannot_trade():
    state = bohnanza.position(
        players={"A": {}, "B": {"hand": ["red"]}, "C": {"hand": ["blue"]}}, phase="trade", revealed=["soy", "chili"]
    )
    state = play(state, "B: offer 1 red for 1 blue")
    with pytest.raises(bw.IllegalMove):
        play(state, "C: accept 1")


def test_everyone_plants_what_they_received_then_the_active_player_draws_three():
    state = bohnanza.position(
        players={"A": {"hand": ["blue"]}, "B": {"hand": ["red"]}, "C": {}},
        phase="trade",
        revealed=["soy", "chili"],
        deck=["green", "stink", "garden", "blue"],
    )
    state = play(state, "A: offer 1 soy", "C: accept 1", "A: next", "C: plant soy", "A: plant chili")
    assert state.active == "B"
    assert state.phase == "plant"
    assert state.hand("A") == ("blue", "green", "stink", "garden")
    assert fields(state, "A") == ["1 chili", ""]
    assert fields(state, "C") == ["1 soy", ""]


def test_the_last_card_of_the_second_deck_brings_the_third():
    state = bohnanza.position(
        players={"A": {"hand": ["red"]}, "B": {}, "C": {}}, deck=["soy"], discard=["blue", "blue", "blue"], deck_pass=2
    )
    state = play(state, "A: plant")
    assert state.deck_pass == 3
    assert state.phase == "trade"
    assert state.revealed == ("soy", "blue")
    assert state.discard == ()


def test_the_third_deck_ends_in_a_reveal_the_turn_is_finished_and_nobody_draws():
    state = bohnanza.position(
        players={"A": {"hand": ["red"], "fields": ["1 red", "1 soy"]}, "B": {"fields": ["3 green"]}, "C": {}},
        deck=["soy"],
        discard=["blue"],
        deck_pass=3,
    )
    state = play(state, "A: plant", "A: next", "A: plant soy")
    assert state.phase == "over"
    assert state.winners() == ("A",)
    assert state.hand("A") == ()
    assert state.coins("A") == 2
    assert state.coins("B") == 1


def test_the_third_deck_ends_in_a_draw_the_drawn_cards_break_the_tie():
    state = bohnanza.position(
        players={"A": {"coins": 2}, "B": {"hand": ["red"], "coins": 2}, "C": {}},
        phase="trade",
        revealed=["soy", "chili"],
        deck=["blue", "blue"],
        deck_pass=3,
    )
    state = play(state, "A: next", "A: plant soy", "A: plant chili")
    assert state.phase == "over"
    assert state.winners() == ("A",)
    assert state.hand("A") == ("blue", "blue")
    assert state.coins("A") == 2
