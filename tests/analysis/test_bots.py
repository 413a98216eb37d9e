import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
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


def test_strong_takes_the_win():
    queue = ["red zebra", "blue snake", "blue seal", "blue parrot"]
    assert bw.choose(beasty.position(queue=queue, hands={"red": ["monkey", "lion"]}), seed=0) == "lion"


def test_the_bots_rank_as_named():
    assert wins("strong", "easy", 12) >= 10
    assert wins("easy", "random", 100) >= 55


def test_strong_needs_no_knowledge_of_the_game(monkeypatch):
    change_game(monkeypatch, "beasty", strategy=Strategy())
    assert wins("strong", "random", 12) >= 9
