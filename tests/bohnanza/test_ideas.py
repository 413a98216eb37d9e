"""Each idea is seen in a worked position, and is gone once its key card is changed. What its words say happens."""

import os
import re
from collections import Counter
from random import Random

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import bohnanza
from bohnanza_widgets.bohnanza.drawing.pointing import POINTING
from bohnanza_widgets.bohnanza.engine.trade import is_open
from bohnanza_widgets.bohnanza.ideas import IDEAS
from bohnanza_widgets.bohnanza.strategy.advice import worth
from bohnanza_widgets.bohnanza.strategy.contrast import contrast_of
from bohnanza_widgets.bohnanza.strategy.prospects import STRATEGY
from bohnanza_widgets.core.ideas import Dilemma, sightings
from tests.bohnanza.test_last_turn import trap
from tests.helpers import random_game

BY_ID = {idea.id.removeprefix("bohnanza/"): idea for idea in IDEAS}


def farm(fields, hand="", waiting="", coins=0, offer=None, rival=None, **table):
    """A's cards, at a table of three. The offer is B's."""
    own = {"fields": fields.split(", "), "hand": hand.split(), "waiting": waiting.split(), "coins": coins}
    rival = rival or {"hand": ["blue", "red"], "fields": ["2 stink"]}
    state = bohnanza.position({"A": own, "B": rival, "C": {}}, **table)
    return state.play(offer, "B") if offer else state


def received(fields, waiting, hand="", **more):
    return farm(fields, hand, waiting, phase="plant-received", **more)


def second(fields, hand):
    return farm(fields, hand, planted=1)


def trading(fields, hand, offer=None, revealed=()):
    return farm(fields, hand, offer=offer, phase="trade", revealed=list(revealed))


def few_red(coins):
    return received("2 red, 2 chili", "green", rival={"coins": ["red"] * coins})


def late(cards):
    return received("2 soy, 2 chili", "green", coins=3, deck_pass=3 if cards else 1, deck=["blue"] * cards or None)


# An idea, a position, the better move, the worse, the words, and the position with the key card changed.
WORKED = [
    (
        "feed-your-fields",
        second("3 soy, 2 chili", "soy"),
        "plant 1",
        "next",
        "That way, your soy field grows to 4, which pays 2 coins.",
        second("7 soy, 2 chili", "soy"),
    ),
    (
        "quick-coins",
        received("1 blue, 1 red", "green"),
        "harvest 1",
        "harvest 2",
        "That way, you keep the red, which needs 1 more to pay, where the blue needs 3.",
        received("1 chili, 1 stink", "green"),
    ),
    (
        "one-more-bean",
        received("3 chili, 4 stink", "green"),
        "harvest 1",
        "harvest 2",
        "That way, you keep your 4 stink, just 1 short of the next coin.",
        received("3 green, 3 chili", "soy"),
    ),
    (
        "full-field",
        farm("9 chili, 2 soy", "chili"),
        "harvest 1",
        "plant 1",
        "“Plant the chili in field 1” would waste a bean: your 9 chili already pay the top price.",
        farm("8 chili, 2 soy", "chili"),
    ),
    (
        "look-at-your-hand",
        received("2 green, 2 stink", "blue", "stink stink"),
        "harvest 1",
        "harvest 2",
        "That way, you keep your stink field, with 2 more coming in your hand.",
        received("2 green, 2 stink", "blue", "red red"),
    ),
    (
        "keep-a-buffer",
        second("3 green, 3 soy", "green blue"),
        "next",
        "plant 1",
        "That way, your next turn starts with the green, so the blue cannot force a sale yet.",
        second("3 green, 3 soy", "green soy"),
    ),
    (
        "the-lone-bean",
        received("1 blue, 1 soy", "soy green"),
        "harvest 1",
        "plant soy 2",
        "“Plant the soy in field 2” would leave your lone blue protected, so making room would cost you your 2 soy.",
        received("1 blue, 1 soy", "soy green", rules=bohnanza.rule_set().without("protection")),
    ),
    (
        "clear-the-way",
        trading("3 soy, 5 chili", "", revealed=["stink"]),
        "offer 1 stink",
        "next",
        "If it is taken, you need no field for the turned-up stink, so you can keep your 3 soy.",
        trading("3 soy, 2 stink", "", revealed=["stink"]),
    ),
    (
        "no-room-no-deal",
        trading("3 soy, 1 chili", "", "offer 1 blue"),
        "next",
        "accept 1",
        "“Accept B's gift of 1 blue” would bring you blue with no field: you would sell your 3 soy early.",
        trading("3 soy, 1 blue", "", "offer 1 blue"),
    ),
    (
        "time-for-a-third-field",
        late(12),
        "harvest 2",
        "buy",
        "Do not buy the third field: the game ends too soon for it to earn back its 3 coins.",
        late(0),
    ),
    (
        "count-the-beans",
        few_red(6),
        "harvest 1",
        "harvest 2",
        "That way, you sell a field that is stuck: there is no red left to get.",
        few_red(2),
    ),
    (
        "last-turn",
        trap(),
        None,
        "accept 1",
        "That way, B finishes with 11 coins instead of 14, and you win. That holds if nobody trades again.",
        trap(["stink"] * 9),
    ),
]


@pytest.mark.parametrize(("name", "state", "move", "other", "words", "changed"), WORKED, ids=[row[0] for row in WORKED])
def test_an_idea_is_seen_and_goes_with_its_key_card(name, state, move, other, words, changed):
    idea = BY_ID[name]
    assert str(idea.test(Dilemma([state], "A", move, other)).words) == words
    assert idea.test(Dilemma([state], "A", other, move)) is None or name == "last-turn"
    assert idea.test(Dilemma([changed], "A", move, other)) is None


def test_every_idea_has_a_worked_position():
    assert [row[0] for row in WORKED] == list(BY_ID)


def test_an_early_third_field_is_praised_and_bought_and_a_late_one_is_not_bought():
    assert "usually enough" in str(BY_ID["time-for-a-third-field"].test(Dilemma([late(0)], "A", "buy", "harvest 2")))
    assert bw.choose(late(0), "medium") == "buy" != bw.choose(late(12), "medium")


@pytest.mark.parametrize("name", ["one-more-bean", "full-field", "look-at-your-hand", "count-the-beans"])
def test_a_bot_that_knows_one_idea_plays_by_it(name):
    _, state, move, *_ = next(row for row in WORKED if row[0] == name)
    assert STRATEGY.knowing([BY_ID[name]])(state.view("A"), Random(0)) == move


def test_moves_that_come_to_the_same_have_no_cause():
    same = Dilemma([bohnanza.position({"A": {"hand": ["soy"]}, "B": {}, "C": {}})], "A", "plant 1", "plant 2")
    assert not sightings(IDEAS, same) and STRATEGY.difference(same) is None


def test_a_free_field_is_a_plain_difference():
    cause = STRATEGY.difference(Dilemma([second("1 soy, ", "blue")], "A", "next", "plant 2"))
    assert str(cause.words) == "That way, you have a field free for the next new bean."


def test_leftovers_that_can_be_discarded_cost_nothing():
    def left(*beans):
        own = {"fields": ["3 soy", "4 green"], "hand": ["soy"], "waiting": list(beans)}
        return worth(bohnanza.position({"A": own, "B": {}}, phase="plant-received", rules="rio-grande").view("A"))

    assert left("coffee", "wax", "blue") == pytest.approx(left("coffee"), abs=0.05)


def ways_on(state, seat, turn):
    """By the engine alone: each way that the seat's fields can go in this planting, as every field that it ever has."""
    own = frozenset(map(str, state.fields(seat)))
    if is_open(state._table) and turn[1] != "plant":
        yield from ways_on(state.play("next"), seat, turn)
    elif state.is_over or state.active != turn[0] or (turn[1] == "plant") != (state.phase == "plant"):
        yield own
    elif state.to_move != seat:
        yield from ways_on(state.play(bw.choose(state, "easy")), seat, turn)
    else:
        for move in state.legal_moves():
            if move.verb != "buy" and not move.picks:
                yield from (own | ever for ever in ways_on(state.play(move), seat, turn))


def dilemmas():
    for seed in range(int(os.environ.get("STRESS", "1"))):
        for players, rules in ((4, "classic"), (2, "rio-grande")):
            rng = Random(seed)
            for state, _, seat in list(random_game(bohnanza.new_game(players, seed, rules), seed))[::3]:
                moves = [*state.legal_moves(seat), *[None] * (seat != state.to_move)]
                if len(moves) > 1:
                    yield Dilemma([state], seat, *rng.sample(moves, 2))


def test_words_are_short_and_true_and_the_same_in_any_deal():
    checked = Counter()
    for dilemma in dilemmas():
        (state,), seat, move, _ = dilemma
        causes = [cause for _, cause in sightings(IDEAS, dilemma)]
        elsewhere = sightings(IDEAS, dilemma._replace(deals=[state.view(seat).sample(5)]))
        assert [str(cause.words) for cause in causes] == [str(cause.words) for _, cause in elsewhere]
        for cause in causes:
            words = re.sub("“.*”", "move", str(cause.words))
            assert len(words.split()) <= 25, words
            POINTING.marks(list(cause.cards), state)
            POINTING.arrows(list(cause.arrows), state)
            grown = re.search(r"your (\S+) field grows to (\d+)", words)
            kept = re.search(r"keep your (\d+ [\w-]+)|start a field with (\d+ [\w-]+)", words)
            if (grown or kept) and len(contrast_of(dilemma).good.planted) <= 3:
                field = f"{grown[2]} {grown[1]}" if grown else kept[1] or kept[2]
                after = state.play(move, seat) if move else state
                assert any(field in ever for ever in ways_on(after, seat, (state.active, state.phase))), words
                checked["grown" if grown else "kept"] += 1
    assert min(checked["grown"], checked["kept"]) >= 5


def test_leaving_the_opponent_a_card_does_not_cost_it_a_turn():
    players = {"A": {"fields": ["2 wax", "2 stink"], "hand": ["blue"]}, "B": {"fields": ["1 soy"], "hand": ["red"]}}
    state = bohnanza.position(players, phase="trade", revealed=["stink"], rules="rio-grande")
    best = bw.advise(state)[0]
    assert (best.move, best.idea) == ("plant stink 2", "bohnanza/feed-your-fields")


def test_a_sale_with_only_one_kind_in_hand_is_explained():
    assert bw.advise(farm("3 red, 3 green", "blue blue"))[0].reason
