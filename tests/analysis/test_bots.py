from itertools import islice
from random import Random

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis import bots
from bohnanza_widgets.analysis.driver import Driver
from bohnanza_widgets.core.strategy import Strategy
from tests.helpers import change_game, random_game


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr(bots, "EFFORT", 300)


def finish(state, bots, seed):
    driver = Driver(state, dict(zip(state.seats, bots, strict=True)), seed)
    while step := driver.next(state):
        state = state.play(*step)
    return state


def wins(bot, rival, games):
    return sum(finish(beasty.new_game(2, seed), [bot, rival], seed).winners() == ("red",) for seed in range(games))


@pytest.mark.parametrize("rules", ["standard", "advanced", "fan-translation"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_bots_finish_every_kind_of_game(seats, rules):
    assert finish(beasty.new_game(seats, 1, rules), ["strong", "easy", "random", "strong"][:seats], 1).is_over


@pytest.mark.parametrize("bot", ["easy", "strong"])
def test_hidden_cards_do_not_change_the_choice(bot):
    for seed, (state, _, seat) in enumerate(random_game(beasty.new_game(2, 3, "advanced"), 3)):
        assert bw.choose(state, bot, seed=seed) == bw.choose(state.view(seat).sample(seed), bot, seed=seed)


@pytest.mark.parametrize("bot", ["random", "easy", "strong"])
def test_a_bot_passes_out_of_turn(bot):
    assert bw.choose(beasty.new_game(2, 0), bot, seat="blue") is None


@pytest.mark.parametrize(
    "start",
    [
        beasty.new_game(2, 1),
        beasty.new_game(3, 2, "advanced"),
        bohnanza.new_game(3, 3),
        bohnanza.new_game(2, 4, "rio-grande"),
    ],
    ids=["standard", "advanced", "classic", "duel"],
)
def test_a_view_gets_the_move_that_its_state_does(start):
    shown = []
    for seed, (state, _, _) in enumerate(islice(random_game(start, 5), 60)):
        for seat in state.seats:
            view = state.view(seat)
            assert bw.choose(view, "medium", seed=seed) == bw.choose(state, "medium", seat, seed)
            bw.choose(view, lambda view, rng: shown.append(view) or next(iter(view.legal_moves()), None))
            assert shown.pop() == view


@pytest.mark.parametrize(("game", "games"), [("beasty", 6), ("bohnanza", 1)])
def test_a_bot_that_defers_plays_the_built_in_bots_games(game, games):
    def easy(view, rng):
        return bw.choose(view, "easy", seed=rng)

    assert bw.simulate(game, [easy] * 3, games).rows == bw.simulate(game, ["easy"] * 3, games).rows


def test_a_view_answers_an_offer_out_of_turn():
    players = {"A": {"hand": ["soy"]}, "B": {"fields": ["3 soy"]}, "C": {}}
    state = bohnanza.position(players, phase="trade", offers=[{"seat": "A", "move": "offer 1 soy to B"}])
    assert [bw.choose(state.view(seat), "medium", seed=0) for seat in "BC"] == ["accept 1", None]


@pytest.mark.parametrize(
    ("seat", "arguments", "cause"),
    [
        (None, ["easy"], "spectator"),
        ("red", ["easy", "blue"], "cannot see the hand of blue"),
        ("red", ["easy", Random(0)], "seed=rng"),
        ("red", [lambda view, rng: None], "gave no move"),
        ("red", [lambda view, rng: "unicorn"], "unicorn"),
    ],
)
def test_a_view_that_cannot_be_played_from_says_why(seat, arguments, cause):
    with pytest.raises((bw.InvalidInput, bw.IllegalMove), match=cause):
        bw.choose(beasty.new_game(2, 0).view(seat), *arguments)


def test_strong_takes_the_win():
    queue = ["red zebra", "blue snake", "blue seal", "blue parrot"]
    assert bw.choose(beasty.position(queue=queue, hands={"red": ["monkey", "lion"]}), seed=0) == "lion"


def test_the_bots_rank_as_named():
    assert wins("strong", "easy", 12) >= 10
    assert wins("easy", "random", 100) >= 55


def test_strong_needs_no_knowledge_of_the_game(monkeypatch):
    change_game(monkeypatch, "beasty", strategy=Strategy())
    assert wins("strong", "random", 12) >= 9


def test_the_move_that_ends_the_trading_is_one_of_the_engines():
    state = bohnanza.position({"A": {}, "B": {}, "C": {}}, phase="trade")
    passing = dict.fromkeys(state.seats, lambda view, rng: "next" if view.seat == "A" else None)
    move, seat = Driver(state, passing).next(state)
    assert (move.verb, seat) == ("next", "A")
