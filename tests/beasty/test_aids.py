"""The board's aids say only what the rules bear out."""

import re
from itertools import permutations

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.beasty.drawing.aids import forecasts, outcome, shielded
from bohnanza_widgets.beasty.drawing.staging import STAGING, going
from tests.helpers import click, frames, random_game, words

AIDS = re.compile("bw-forecast|bw-awning|data-outcome")


def table_with(queue, hand=("zebra",), **more):
    return beasty.position(queue=queue.split(", "), hands={"green": list(hand), "red": ["snake"]}, **more)


@pytest.mark.parametrize(
    ("queue", "expected"),
    [
        ("red lion, blue hippo", {"blue hippo": ("stopped", ("red lion",))}),
        ("red seal, red zebra, blue crocodile", {"blue crocodile": ("stopped", ("red zebra",))}),
        ("red zebra, blue giraffe", {"blue giraffe": ("passes", ("red zebra",))}),
        ("blue hippo, red seal", {"blue hippo": ("rests", ())}),
        ("red seal, red parrot, blue crocodile", {"blue crocodile": ("eats", ("red parrot", "red seal"))}),
        # The giraffe goes first, and so leaves the zebra in the crocodile's way.
        (
            "red zebra, red giraffe, blue crocodile",
            {"red giraffe": ("passes", ("red zebra",)), "blue crocodile": ("stopped", ("red zebra",))},
        ),
    ],
)
def test_a_forecast_follows_the_rulebook(queue, expected):
    state = table_with(queue)
    assert forecasts(state.queue, state.rules) == expected


def test_a_forecast_comes_true_when_a_card_only_joins_the_queue():
    cast = ["red hippo", "red crocodile", "red giraffe", "blue giraffe", "blue zebra", "blue seal", "blue lion"]
    for queue in permutations(cast, 3):
        state = table_with(", ".join(queue))
        after = state.play("zebra")
        told = forecasts(state.queue, state.rules)
        assert {card for what, cards in told.values() if what == "eats" for card in cards} == set(after.out), queue
        if all(what in ("rests", "stopped") for what, _ in told.values()):
            assert after.queue[:-1] == state.queue
        else:
            assert after.queue[:-1] != state.queue


def test_a_shield_reaches_to_the_last_zebra_and_a_rule_that_is_off_shows_nothing():
    state = table_with("red seal, red zebra, blue parrot, blue zebra", ["lion"])
    assert shielded(state.queue, state.rules) == 4
    assert shielded(state.queue, state.rules.without("zebra-blocks")) == 0
    hippo = table_with("red lion, blue hippo")
    assert forecasts(hippo.queue, hippo.rules.without("hippo-recurs")) == {}


def test_a_preview_is_what_the_move_then_does():
    for state, move, seat in random_game(beasty.new_game(4, 5), 5):
        after, cards = state.play(move), [*state.queue, f"{seat} {move.split()[0]}"]
        bar, queue, out = ([cards[int(n)] for n in row.split()] for row in outcome(state.view(seat), move).split("|"))
        assert (tuple(queue), {*state.bar, *bar}, {*state.out, *out}) == (after.queue, set(after.bar), set(after.out))


def test_the_marker_stops_at_each_in_order_even_one_with_nothing_to_do():
    state = table_with("red hippo, blue zebra, red crocodile, blue giraffe")
    beats = STAGING.beats(state.explain("zebra").events)
    assert [card for card in map(going, beats) if card] == ["red hippo", "red crocodile", "blue giraffe"]
    assert [arrow for beat in beats for arrow in STAGING.arrows(beat)] == [
        ("blue zebra", "red crocodile"),
        ("blue giraffe", "red crocodile"),
    ]


def test_no_aid_reaches_the_browser_while_something_is_asked_and_a_table_can_switch_them_off():
    state = table_with("red zebra, blue crocodile, red giraffe", ["seal", "parrot"])
    puzzle, question = bw.Puzzle(state, goal={"out": ["red zebra"]}), bw.Question(state, "seal")
    click(puzzle, "play|seal")
    assert puzzle.status == "failed" and not AIDS.search("".join(frames(puzzle) + frames(question)))
    table = bw.Table(state)
    assert set(AIDS.findall(frames(table)[-1])) == set(AIDS.pattern.split("|"))
    click(table, "aids|", "play|seal")
    assert not AIDS.search("".join(frames(table)))
    assert "Pays" not in words(bw.Puzzle("bohnanza/forced-sale-1"))


def test_a_card_has_a_picture_of_its_effect_only_where_that_is_true():
    def signs(**more):
        return re.findall(r"bw-a-(\w+)_sign", frames(bw.QueueView(table_with("red lion, blue seal", **more)))[-1])

    assert signs() == ["lion", "seal"]
    assert signs(rules="fan-translation") == ["seal"]
