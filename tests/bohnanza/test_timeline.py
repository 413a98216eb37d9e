"""The facts of Bohnanza's timeline, against the engine."""

from collections import Counter
from xml.etree.ElementTree import fromstring

import pytest

from bohnanza_widgets import bohnanza
from bohnanza_widgets.analysis.turns import turns_of
from bohnanza_widgets.bohnanza.drawing.crops import chart
from bohnanza_widgets.bohnanza.drawing.timeline import lanes
from bohnanza_widgets.bohnanza.drawing.two_lines import differences
from bohnanza_widgets.core.timeline import Axis
from bohnanza_widgets.core.trees.tree import Tree
from bohnanza_widgets.drawing import svg
from tests.helpers import random_game

STEP = 32


def axis_of(nodes):
    return Axis(nodes[0].state, [turn.nodes for turn in turns_of(nodes[1:])], STEP, "en")


def drawn(nodes):
    found = lanes(axis_of(nodes))
    return str(svg.svg[found.names, found.drawing])


def line(*moves, hand=("red", "soy"), fields=("3 soy", "4 blue"), coins=0):
    players = {"Ann": {"hand": list(hand), "fields": list(fields), "coins": coins}, "Ben": {"hand": ["soy"]}, "Cy": {}}
    tree = Tree(bohnanza.position(players, deck=["blue"] * 2 + ["chili"] * 12))
    for move in moves:
        tree.play(*([move] if isinstance(move, str) else move))
    return tree


@pytest.fixture(scope="module", params=[(2, "rio-grande"), (4, "classic"), (7, "rio-grande")], ids=str)
def game(request):
    players, rules = request.param
    arguments = bohnanza.new_game(players, seed=3, rules=rules).arguments()
    arguments["deck"], arguments["players"]["A"]["coins"] = arguments["deck"][3:], 3
    tree = Tree(bohnanza.position(**arguments))
    tree.play("buy")
    for _, move, seat in random_game(tree.current.state, 3):
        tree.play(move, seat)
    return tree.current.path()


def test_the_bands_coins_less_what_was_bought_are_the_score(game):
    found, coins = chart(axis_of(game)), Counter(game[0].state.scores())
    for crop in found.crops:
        assert (crop.bean, crop.growth[-1][1]) == (crop.sale.bean, crop.sale.beans)
        coins[crop.lane[0]] += crop.sale.coins
    assert found.purchases
    for _, purchase in found.purchases:
        coins[purchase.seat] -= purchase.coins
    assert dict(coins) == game[-1].state.scores()


def test_the_digits_on_the_coins_are_what_the_engine_paid(game):
    events = [event for node in game[1:] for event in node.before.explain(node.move, node.seat).events]
    paid = Counter(sum(one.target.startswith("coins") for one in e.transfers) for e in events if e.rule == "harvest")
    rows = [text for text in fromstring(drawn(game)).iter("text") if set(text.attrib) == {"x", "y"}]
    rows += [text for text in fromstring(drawn(game)).iter("text") if text.get("fill") and "×" in text.text]
    assert all(len(row.get("x").split()) == len(row.text) for row in rows)
    assert Counter(int(sign) for row in rows for sign in row.text.replace("×", "0")) == paid


def test_between_turns_the_bands_are_the_fields(game):
    axis = axis_of(game)
    crops = chart(axis).crops
    for index, nodes in enumerate(axis.turns[:-1], 1):
        x, state = index * STEP, nodes[-1].state
        bands = {
            crop.lane: (crop.bean, max(beans for since, beans in crop.growth if since < x))
            for crop in crops
            if crop.growth[0][0] < x <= crop.end
        }
        fields = {(seat, at): (f.bean, f.count) for seat in state.seats for at, f in enumerate(state.fields(seat))}
        assert bands == {lane: field for lane, field in fields.items() if field[1]}


def test_the_arrows_carry_what_the_engine_handed_over(game):
    handed, carried = Counter(), Counter()
    for node in game[1:]:
        if node.move.verb == "accept":
            handed.update(
                (one.target, one.card) for one in node.before.explain(node.move, node.seat).events[0].transfers
            )
    for _, trade in chart(axis_of(game)).trades:
        carried.update((f"waiting:{trade.other}", bean) for bean in trade.gives)
        carried.update((f"waiting:{trade.seat}", bean) for bean in trade.gets)
    assert carried == handed


@pytest.mark.parametrize(
    ("moves", "table", "forced"),
    [
        # 4 soy pay 2 coins, but a fifth blue adds nothing.
        (["harvest 1", "plant 1"], {}, True),
        (["harvest 2", "plant 2"], {}, False),
        (["harvest 2", "plant 2"], {"fields": ["3 soy", "2 blue"]}, True),
        (["harvest 1", "plant 1"], {"hand": ["blue", "soy"]}, False),
        # The second card need not be planted.
        (["plant 2", "harvest 1", "plant 1"], {"hand": ["blue", "red"]}, False),
        (["plant 1", "next", "next", "harvest 2"], {"hand": ["soy", "red"], "fields": ["3 soy", "2 stink"]}, True),
    ],
)
def test_which_harvests_stand_out(moves, table, forced):
    (sale,) = (crop.sale for crop in chart(axis_of(line(*moves, **table).current.path())).crops if crop.sale)
    assert sale.forced is forced


def test_a_harvest_does_not_give_the_front_card_away():
    paths = [line("harvest 1", hand=[front]).current.path() for front in ("red", "blue")]
    assert drawn(paths[0]) == drawn(paths[1])
    assert len({str(turns_of(path)[0].summary) for path in paths}) == 1


@pytest.mark.parametrize(("front", "forced"), [("red", True), ("blue", False)])
def test_an_unknown_front_card_counts_as_what_it_turns_out_to_be(front, forced):
    tree = line(hand=["chili", "soy"])
    tree.change("position", tree.root.state, {"hand:Ann": (True, True)})
    tree.play("harvest 1")
    tree.play(f"plant {front}")
    (sale,) = (crop.sale for crop in chart(axis_of(tree.current.path())).crops if crop.sale)
    assert sale.forced is forced


def test_a_change_ends_a_band_without_coins_and_may_bring_other_players():
    tree = line()
    assert [crop.growth[0][1] for crop in chart(axis_of([tree.root])).crops] == [3, 4]
    tree.change("position", bohnanza.position({"Ann": {"fields": ["3 soy", "2 red"]}, "<b>": {}, "Di": {}}), {})
    crops = chart(axis_of(tree.current.path())).crops
    assert [(crop.bean, crop.end > STEP, crop.sale) for crop in crops] == [
        ("soy", True, None),
        ("blue", False, None),
        ("red", True, None),
    ]
    assert {"Ann", "Ben", "<b>"} <= {text.text for text in fromstring(drawn(tree.current.path())).iter("text")}


def compared(first, second, **table):
    return [str(words) for words in differences(*(axis_of(line(*m, **table).current.path()) for m in (first, second)))]


def test_two_lines_differ_in_words():
    assert compared(
        ["harvest 1", "plant 1", "buy"], ["harvest 2", "plant 2", "next", "offer soy", ("accept 1", "Ben")], coins=2
    ) == [
        "Counting what the fields would pay: Ann has 1 coin in line A, and 4 coins in line B.",
        "Only in line A: Ann harvests 3 soy for 1 coin. Ann buys a third field for 3 coins.",
        "Only in line B: Ann harvests 4 blue for 1 coin. Ben accepts 1 soy as a gift from Ann.",
    ]


def test_a_longer_line_is_compared_only_as_far_as_the_shorter():
    turn = ["plant 1", "next", "next", "plant blue", "plant blue"]
    assert compared(turn, [*turn, "plant 1", ("harvest 1", "Ann")], hand=["soy", "red"]) == [
        "Only the first turn is compared.",
        "The harvests, trades and coins are the same.",
    ]
