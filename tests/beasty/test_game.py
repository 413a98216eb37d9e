import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from tests.helpers import random_game


def test_a_seed_deals_the_same_game_for_ever():
    assert beasty.new_game(2, seed=1).hand("red") == ("red snake", "red lion", "red zebra", "red seal")


def test_a_new_game_deals_four_and_keeps_eight():
    state = beasty.new_game(["yellow", "Red", "青"], seed=5)
    assert state.seats == ("yellow", "red", "blue")
    assert state.to_move == "yellow"
    assert [(len(state.hand(seat)), len(state.deck(seat))) for seat in state.seats] == [(4, 8)] * 3


def test_the_drawn_card_goes_to_the_back_of_the_hand():
    state = beasty.position(hands={"red": ["lion", "seal"]}, decks={"red": ["zebra", "skunk"]}).play("lion")
    assert state.hand("red") == ("red seal", "red zebra")


def test_play_passes_over_an_empty_hand():
    state = beasty.position(hands={"red": ["lion"], "blue": [], "green": ["seal"]})
    assert state.play("lion").to_move == "green"


@pytest.mark.parametrize(
    ("bar", "rules", "winners", "why"),
    [
        (["red lion", "red hippo", "blue skunk"], "standard", ("red",), "most animals in the bar: 2"),
        (["red lion", "blue skunk"], "standard", ("blue",), "lower strength: 1 against 12"),
        (["red lion", "blue lion"], "standard", ("red", "blue"), "share the win"),
        (["red lion", "blue monkey"], "advanced", ("blue",), "most points in the bar: 3"),
        (["red lion", "red hippo", "blue skunk"], "advanced", ("red", "blue"), "4 points each"),
    ],
)
def test_the_end(bar, rules, winners, why):
    state = beasty.position(hands={"red": ["seal"]}, bar=bar, rules=rules)
    assert state.winners() == ()
    told = state.explain("seal")
    assert (told.state.is_over, told.state.to_move, told.state.winners()) == (True, None, winners)
    assert why in str(told)


def test_the_advanced_game_sets_four_aside_in_secret():
    state = beasty.new_game(2, seed=3, rules="advanced")
    told = state.explain("set aside lion")
    assert "lion" not in told.text(seat="blue")
    assert "lion" in told.text(seat="red")
    assert state.play("set aside lion").view("blue") == state.play("set aside seal").view("blue")
    with pytest.raises(bw.IllegalMove, match="first set four cards aside"):
        state.play("lion")
    for animal in ["lion", "seal", "zebra", "skunk"] * 2:
        state = state.play(f"set aside {animal}")
    assert (state.to_move, len(state.hand("red")), len(state.deck("blue"))) == ("red", 4, 4)
    assert "red lion" not in state.hand("red") + state.deck("red")


def test_options_combine():
    rules = beasty.rule_set("advanced", lion="fan-translation")
    state = beasty.position(queue=["red zebra"], hands={"green": ["lion"]}, bar=["red skunk"], rules=rules)
    assert state.play("lion").queue == ("red zebra", "green lion")
    assert state.scores()["red"] == 4


def test_a_rule_can_be_switched_off_by_the_id_of_its_event():
    state = beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile"]})
    (block,) = [event for event in state.explain("crocodile").events if event.actor == "red zebra"]
    assert state.with_rules(state.rules.without(block.rule)).play("crocodile").queue == ("green crocodile",)
    assert state.play("crocodile").queue == ("red zebra", "green crocodile")


@pytest.mark.parametrize("rule", beasty.rule_set().switches)
def test_every_switch_changes_some_turn(rule):
    def differs(state, move):
        changed = state.with_rules(state.rules.without(rule))
        return move not in changed.legal_moves() or changed.play(move).queue != state.play(move).queue

    turns = (turn for seed in range(50) for turn in random_game(beasty.new_game(3, seed), seed))
    assert any(differs(state, move) for state, move, _ in turns)


@pytest.mark.parametrize("rules", ["standard", "advanced", "fan-translation"])
def test_no_card_is_lost_or_doubled(rules):
    for seed in range(15):
        for state, move, _ in random_game(beasty.new_game(2 + seed % 3, seed, rules), seed):
            state = state.play(move)
            cards = [*state.queue, *state.bar, *state.out]
            cards += [card for seat in state.seats for card in state.hand(seat) + state.deck(seat) + state.aside(seat)]
            assert len(cards) == len(set(cards)) == 12 * len(state.seats)


def test_unknown_cards_are_dealt_from_the_unplaced_ones():
    states = [beasty.position(queue=["red lion"], hands={"red": ["?", "seal", "？"]}, seed=seed) for seed in range(40)]
    assert {state.hand("red")[1] for state in states} == {"red seal"}
    assert len({state.hand("red")[0] for state in states}) == 10


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"queue": ["red lion"], "hands": {"red": ["lion"]}}, "red lion appears 2 times"),
        ({"queue": ["red lion", "red seal", "red zebra", "red skunk", "red snake"]}, "at most 4"),
        ({"queue": ["red zebr"]}, 'Did you mean "zebra"'),
        ({"queue": ["red tiger"]}, "Choose from lion, hippo"),
        ({"queue": ["zebra"]}, "Add a colour"),
        ({"queue": "red zebra"}, "must be a list"),
        ({"queue": [7]}, "Expected text"),
        ({"queue": ["?"]}, "belongs in a hand or a deck"),
        ({"hands": {"pink": []}}, "not a colour"),
        ({"hands": ["lion"]}, "must be a dictionary"),
        ({"hands": {"red": [], "RED": []}}, "named twice"),
        ({"hands": {"red": ["blue lion"]}}, "only its own colour"),
        ({"hands": {"red": ["?"] * 5}}, "at most 4"),
        ({"decks": {"red": ["?"] * 13}}, "too many unknown"),
        ({"hands": {"red": ["lion"]}, "to_move": "blue"}, "Choose Red"),
        ({"rules": "advnced"}, 'Did you mean "advanced"'),
        ({"seed": "x"}, "whole number"),
    ],
)
def test_an_impossible_position_is_refused(arguments, message):
    with pytest.raises(bw.InvalidInput, match=message):
        beasty.position(**arguments)


@pytest.mark.parametrize("players", [1, 5, True, "2", ["red"], ["red", "red"]])
def test_impossible_players_are_refused(players):
    with pytest.raises(bw.InvalidInput):
        beasty.new_game(players)
