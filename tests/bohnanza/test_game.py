from collections import Counter

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import bohnanza
from tests.helpers import play, random_game

SETUPS = [("classic", 3), ("classic", 5), ("field-mats", 4), *(("rio-grande", players) for players in range(2, 8))]
SETUPS += [("big-box", 3), ("big-box", 7)]


def three(a=(), b=(), **more):
    return bohnanza.position(players={"A": dict(a), "B": dict(b), "C": {}}, **more)


def duel(a=(), b=(), **more):
    return bohnanza.position(players={"A": dict(a), "B": dict(b)}, rules="rio-grande", **more)


def test_a_seed_deals_the_same_game_for_ever():
    assert bohnanza.new_game(4, seed=1).hand("A") == ("green", "chili", "chili", "soy", "chili")


@pytest.mark.parametrize(
    ("rules", "players", "top"),
    [
        ("classic", 3, "black-eyed blue green stink soy"),
        ("rio-grande", 2, "blue chili stink black-eyed wax"),
        ("rio-grande", 3, "soy coffee coffee wax stink"),
        ("rio-grande", 4, "soy cocoa green black-eyed green"),
        ("rio-grande", 7, "coffee coffee wax wax green"),
        ("field-mats", 5, "green blue red garden soy"),
    ],
)
def test_each_box_is_shuffled_as_in_the_first_release(rules, players, top):
    assert " ".join(bohnanza.new_game(players, 1, rules).deck[:5]) == top


@pytest.mark.parametrize(
    ("rules", "players", "cards", "hands", "fields"),
    [
        ("classic", 4, 104, [5] * 4, 2),
        ("rio-grande", 2, 144, [5] * 2, 2),
        ("rio-grande", 3, 150, [5] * 3, 3),
        ("rio-grande", 5, 130, [5] * 5, 2),
        ("rio-grande", 7, 144, [3, 4, 5, 6, 6, 6, 6], 2),
        ("field-mats", 3, 104, [5] * 3, 3),
        ("field-mats", 4, 104, [5] * 4, 2),
    ],
)
def test_each_box_is_dealt_by_its_own_table(rules, players, cards, hands, fields):
    state = bohnanza.new_game(players, 1, rules)
    assert [len(state.hand(seat)) for seat in state.seats] == hands
    assert (len(state.deck) + sum(hands), len(state.fields("A"))) == (cards, fields)


@pytest.mark.parametrize(
    ("bean", "coins"),
    [
        ("garden", [0, 2, 3, 3]),
        ("red", [0, 1, 2, 3, 4, 4]),
        ("black-eyed", [0, 1, 1, 2, 3, 4]),
        ("soy", [0, 1, 1, 2, 2, 3, 4]),
        ("green", [0, 0, 1, 1, 2, 3, 4]),
        ("stink", [0, 0, 1, 1, 2, 2, 3, 4]),
        ("chili", [0, 0, 1, 1, 1, 2, 2, 3, 4]),
        ("blue", [0, 0, 0, 1, 1, 2, 2, 3, 3, 4]),
        ("cocoa", [0, 2, 3, 4]),
        ("wax", [0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4]),
        ("coffee", [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4]),
    ],
)
def test_prices(bean, coins):
    rules = bohnanza.rule_set("rio-grande", beans={"cocoa": 4})
    states = [three({"fields": [f"{count} {bean}"]}, rules=rules) for count in range(1, len(coins) + 1)]
    assert [state.play("harvest 1").coins("A") for state in states] == coins
    for box in rules, "rio-grande", "big-box", *["classic", "field-mats"] * (bean not in ("cocoa", "wax", "coffee")):
        assert [bohnanza.pays(bean, count, box) for count in range(len(coins) + 2)] == [0, *coins, coins[-1]]


def test_a_price_follows_the_rules_and_takes_any_field():
    rules = bohnanza.rule_set(beans={"lima": {"cards": 9, "prices": [2, 4, 6, 7]}, "red": {"prices": [0, 0, 0, 4]}})
    assert [bohnanza.pays(bean, 4, rules) for bean in ("lima", "red", "Black eyed", "大豆")] == [2, 4, 2, 2]
    assert [bohnanza.pays(field.bean, field.count) for field in three({"fields": ["6 soy"]}).fields("A")] == [3, 0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("wax", 4), "no wax.*rio-grande"),
        (("red", 2, {"beans": {"red": 0}}), "no red"),
        (("chilly pepper", 4), "a bean"),
        ((None, 4), "got None"),
        (("soy", -1), "count must be a whole number"),
        (("soy", 2.5), "count must be a whole number"),
        ((4, "soy"), "count must be a whole number"),
        (("soy", 4, "standard"), "rule set"),
    ],
)
def test_a_price_that_cannot_be_given_says_why(arguments, cause):
    with pytest.raises(bw.InvalidInput, match=cause):
        bohnanza.pays(*arguments)


@pytest.mark.parametrize(("rules", "players"), SETUPS)
def test_no_card_is_lost_and_no_hand_is_reordered(rules, players):
    for seed in range(3):
        start = bohnanza.new_game(players, seed, rules)
        box = Counter(start.deck + sum(map(start.hand, start.seats), ()))
        for state, move, mover in random_game(start, seed):
            told = state.explain(move, mover)
            assert told.state._table.placed() == box
            for seat in state.seats:
                drawn = [t for event in told.events for t in event.transfers if t.target == f"hand:{seat}"]
                kept, before = told.state.hand(seat)[: -len(drawn) or None], iter(state.hand(seat))
                assert all(card in before for card in kept)


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        (
            ["A: harvest 2"],
            "Your green field has one bean, and is protected while your soy field has three. Harvest the soy instead.",
        ),
        (["A: plant"], 'No field has room for the red. Make room first with "harvest 1"'),
        (["A: plant blue"], "your front card is the red"),
        (["A: harvest 1", "A: plant 2"], "field 2 has green. Plant the red in field 1"),
        (["A: harvest 3"], "no field 3"),
        (["A: buy"], "costs 3 coins, and you have 0 coins"),
        (["B: plant"], "It is A's turn"),
        (["B: harvest 1"], "Field 1 is empty"),
        (["A: offer 1 red"], "only after the active player has planted"),
        (["A: discard red"], "only in the two-player duel"),
    ],
)
def test_refusals_teach(moves, message):
    with pytest.raises(bw.IllegalMove, match=message):
        play(three({"hand": ["red", "blue"], "fields": ["3 soy", "1 green"]}), *moves)


@pytest.mark.parametrize("name", ["black eyed", "Black-Eyed Beans", "ささげ", "黑眼豆", "ｂｌａｃｋｅｙｅｄ"])
def test_other_names(name):
    assert three({"hand": [name], "fields": [f"2 {name}"]}).play(f"plant {name}").fields("A")[0].count == 3


def test_the_newest_coins_pay_for_the_field():
    state = three({"hand": ["red"], "coins": ["blue", "soy"], "fields": ["3 red"]})
    assert Counter(play(state, "A: harvest 1", "A: buy").discard) == {"red": 3, "soy": 1}


def test_typed_coins_are_cards_too():
    state = three({"hand": ["red"], "coins": 3})
    assert len(state.deck) == 100
    assert Counter(state.play("buy").discard + state.deck) == state.view("A").unseen()


def test_with_no_discards_the_deck_runs_out_again():
    state = three({"hand": ["red"]}, deck=["soy"]).play("plant")
    assert (state.deck_pass, state.revealed) == (3, ("soy",))
    assert play(state, "A: next", "A: plant soy").is_over


def test_an_empty_hand_skips_planting():
    state = three({"waiting": ["red"]}, phase="plant-received").play("plant red")
    assert (state.active, state.phase, len(state.revealed)) == ("B", "trade", 2)


@pytest.mark.parametrize(("rules", "winners"), [("classic", ("A",)), ("field-mats", ("B",))])
def test_tie_breaks(rules, winners):
    assert three({"coins": 2, "hand": ["red"]}, {"coins": 2}, phase="over", rules=rules).winners() == winners


def test_everyone_draws_one():
    rules = bohnanza.rule_set(everyone_draws=True)
    state = three({"waiting": ["red"]}, phase="plant-received", deck=["soy", "blue", "red", "red"], rules=rules)
    assert [state.play("plant red").hand(seat) for seat in "ABC"] == [("soy",), ("blue",), ("red",)]


def test_options_survive_as_plain_data():
    rules = bohnanza.rule_set("field-mats", hands=[3, 4], beans={"wax": {"cards": 9}, "garden": 0}).without(
        "protection"
    )
    state = bohnanza.new_game(4, 1, rules)
    assert bohnanza.position(**state.arguments()).rules == rules
    assert ("garden" in state.deck, state.view("A").unseen()["wax"] + state.hand("A").count("wax")) == (False, 9)


def test_a_turn_of_the_duel():
    deck = ["soy", "blue", "chili", "wax", "wax", "red"]
    state = duel({"hand": ["red", "green", "soy"]}, {"hand": ["red"]}, deck=deck, discard=["blue", "stink"])
    state = play(state, "A: plant", "A: discard soy")
    assert (state.revealed, state.discard) == (("soy", "blue", "chili", "soy", "blue"), ("stink",))
    with pytest.raises(bw.IllegalMove, match="no trading"):
        state.play("offer 1 soy")
    state = play(state, "A: plant soy", "A: plant soy", "A: next")
    assert (state.to_move, state.waiting("B"), state.hand("A")) == (
        "B",
        ("blue", "chili", "blue"),
        ("green", "wax", "wax"),
    )
    with pytest.raises(bw.IllegalMove, match="only on your own turn"):
        state.play("harvest 2", "A")
    state = play(state, "B: plant blue", "B: discard chili", "B: plant blue", "B: plant", "B: next")
    assert state.is_over


def test_coins_paid_in_the_duel_leave_the_game():
    assert duel({"hand": ["red"], "coins": 3}).play("buy").discard == ()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"a": {"fields": ["7 garden"]}}, "There are 7 garden here, but this game is played with 6"),
        ({"a": {"hand": ["wax"]}}, "played with 0"),
        ({"a": {"hand": ["soi"]}}, 'Did you mean "soy"'),
        ({"a": {"hnad": []}}, 'Did you mean "hand"'),
        ({"a": {"fields": [""] * 4}}, "allow 3"),
        ({"a": {"fields": ["-1 soy"]}}, "not a field"),
        ({"a": {"coins": -1}}, "whole number"),
        ({"a": {"coins": 105}}, "only 104 are left"),
        ({"a": {"waiting": ["red"]}}, "cannot have beans waiting"),
        ({"revealed": ["red"]}, 'only in the "trade" phase'),
        ({"revealed": ["red"] * 3, "phase": "trade"}, "Only two cards"),
        ({"deck": []}, "empty deck"),
        ({"deck_pass": 4}, "from 1 to 3"),
        ({"active": "Z"}, "not a seat"),
        ({"phase": "trade", "offers": [{"seat": "B", "move": "offer red"}]}, "you have 0 to trade"),
        ({"rules": {"beans": {"red": {"prices": [3, 2, 0, 0]}}}}, "rising numbers"),
    ],
)
def test_an_impossible_position_is_refused(arguments, message):
    with pytest.raises(bw.InvalidInput, match=message):
        three(**arguments)


@pytest.mark.parametrize("players", [2, 6, ["Al", "al", "Bo"], ["", "B", "C"], ["A", "B", 3], "ABC"])
def test_impossible_players_are_refused(players):
    with pytest.raises(bw.InvalidInput):
        bohnanza.new_game(players)
