import re

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis import coach
from bohnanza_widgets.analysis.coach import appraise, reason, review, should_wait
from bohnanza_widgets.analysis.reasons import contrast
from bohnanza_widgets.analysis.search import finish
from bohnanza_widgets.core.games import game_of
from tests.helpers import random_game

GAMES = [
    beasty.new_game(2, 1),
    beasty.new_game(3, 1, "advanced"),
    bohnanza.new_game(3, 1),
    bohnanza.new_game(2, 1, "rio-grande"),
]
LAST_CHANCE = beasty.position(
    queue=["blue zebra", "blue snake", "red seal", "red parrot"], hands={"red": ["monkey", "lion"]}
)


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    for budget, positions in {"_HINT": 2000, "_GLANCE": 3000, "_CLOSER": 1000}.items():
        monkeypatch.setattr(coach, budget, positions)


def hint(state, seat=None):
    seat = seat or state.to_move
    return finish(appraise(state.view(seat).sample, seat, False))


def line_of(state, steps):
    tree = bw.Tree(state)
    return [tree.root, *(tree.play(move, seat) for move, seat in steps)]


def random_line(state):
    return line_of(state, [step[1:] for step in random_game(state, 1)])


def trading(**changes):
    players = {
        "A": {"hand": ["red", "soy"], "fields": ["3 soy", "2 red"]},
        "B": {"hand": ["soy", "blue"], "fields": ["3 blue", "2 chili"]},
        "C": {"hand": ["green"], "fields": ["2 green"]},
    }
    return bohnanza.position(**{"players": players, "phase": "trade", "revealed": ["blue", "soy"], **changes})


@pytest.mark.parametrize("start", GAMES)
def test_values_cover_every_move_best_first(start):
    for state, _, seat in list(random_game(start, 1))[3::19][:6]:
        values, ideas = hint(state, seat), game_of(state).strategy.ideas(state.view(seat))
        assert sorted(value.move for value in values) == sorted([*state.legal_moves(seat), *ideas])
        chances = [value.chance for value in values]
        assert chances == sorted(chances, reverse=True) and 0 <= chances[-1] <= chances[0] <= 1
        assert not any(value.exact for value in values)
        assert values == hint(state.view(seat).sample(7), seat)


@pytest.mark.parametrize("start", GAMES)
def test_progress_only_rises(start):
    for thinking in appraise(lambda seed: start, start.to_move, True), review(random_line(start)[:30], start.seats):
        progress = [0, *(round(done, 9) for done in thinking), 1]
        assert len(progress) > 2 and progress == sorted(progress)


def test_open_cards_give_exact_values_when_few_are_left():
    values = finish(appraise(lambda seed: LAST_CHANCE, "red", True))
    assert values == [("lion", 0.0, 0, True), ("monkey", 0.0, -2, True)]
    assert not finish(appraise(lambda seed: GAMES[0], "red", True))[0].exact


def test_a_seat_with_no_move_gets_no_values():
    assert hint(GAMES[0], "blue") == []


def test_a_good_trade_comes_first():
    assert hint(trading())[0].move.startswith("offer 1 blue")


def test_no_pointless_harvest_or_removal():
    assert hint(trading(revealed=["soy", "red"]))[0].move.split()[0] in ("next", "offer")
    assert not hint(trading().play("offer 1 blue for 1 soy"))[0].move.startswith(("remove", "harvest"))
    assert hint(trading(phase="plant", revealed=[]))[0].move == "plant 2"


def test_a_seat_out_of_turn_may_do_best_to_wait():
    state = trading(phase="plant", revealed=[])
    assert should_wait(state, "B") and not should_wait(state, "A")
    assert not should_wait(trading().play("offer 1 blue"), "B")


def test_a_reason_tells_what_matters():
    state = beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile"]})
    assert str(reason(state, "crocodile", "green")) == (
        "The green crocodile eats the blue parrot. The red zebra stops the green crocodile."
    )


@pytest.mark.parametrize("start", GAMES)
def test_a_reason_is_short_and_gives_nothing_away(start):
    for state, move, seat in random_game(start, 2):
        said = str(reason(state, move, seat))
        assert 1 <= len(re.findall(r"[.!](?: |$)", said)) <= 3
        assert said == str(reason(state.view(seat).sample(5), move, seat))


def test_a_review_finds_the_move_that_lost():
    state = beasty.position(
        queue=["blue lion", "blue snake", "red zebra", "red parrot"], hands={"red": ["monkey", "seal"]}
    )
    line = line_of(state, [("monkey", "red"), ("seal", "red")])
    assert finish(review(line, ["red"])) == [(line[1], "seal", 1.0, True)]
    assert finish(review(line, ["blue"])) == []


@pytest.mark.parametrize("start", GAMES)
def test_a_review_gives_up_to_three_playable_slips(start):
    slips = finish(review(random_line(start)[:150], start.seats[:2]))
    assert 1 <= len(slips) <= 3 and slips == sorted(slips, key=lambda slip: -slip.cost)
    for node, better, cost, exact in slips:
        assert node.seat in start.seats[:2] and 0 < cost <= 1 and not exact
        assert node.parent.state.play(better, node.seat) != node.state


def test_a_slip_is_told_by_what_the_better_move_gains_and_the_played_one_loses():
    state = beasty.position(
        queue=["red giraffe", "red seal", "blue snake"], hands={"red": ["crocodile", "parrot"], "blue": ["lion"]}
    )
    said = contrast(state, "crocodile", "parrot 3", "red").say()
    assert said.startswith("With that: The red parrot squawks and shoos the blue snake out.")
    assert "With the move that was played: The red crocodile eats the red" in said
