"""Made-up moves whose true chances are known; and deals that share their positions."""

from dataclasses import replace
from random import Random

import pytest

from bohnanza_widgets import beasty
from bohnanza_widgets.analysis import search
from bohnanza_widgets.analysis.endings import size
from bohnanza_widgets.analysis.race import Race
from bohnanza_widgets.core.games import game_of
from tests.helpers import random_game


def raced(truths, seed):
    """Each deal is as lucky for all, and each move has a little luck of its own."""
    rng, race, deals = Random(seed), Race([True] * len(truths)), [0] * len(truths)
    while race.running and max(deals) < 400:
        luck = rng.uniform(-0.2, 0.2)
        for place in race.running:
            deals[place] += 1
            race.note(place, (truths[place] + luck + rng.uniform(-0.05, 0.05), 0.0))
        race.thin_out()
    return [chance for chance, _ in race.estimates()], deals


@pytest.mark.parametrize("seed", range(5))
def test_a_poor_move_is_dropped_early_and_keeps_its_true_distance(seed):
    (poor, near, best), deals = raced([0.3, 0.48, 0.5], seed)
    assert deals[0] < 30 and deals[0] < deals[1] <= deals[2] < 400
    assert best > near and best == pytest.approx(0.5, abs=0.03) and best - poor == pytest.approx(0.2, abs=0.035)


@pytest.mark.parametrize("start", [beasty.new_game(2, 1), beasty.new_game(4, 2), beasty.new_game(3, 3, "advanced")])
def test_sharing_positions_between_deals_changes_no_figure(start, monkeypatch):
    def figures():
        return [
            search.finish(search.estimate(state.view(seat).sample, seat, state.legal_moves(), 1500))
            for state, _, seat in list(random_game(start, 1))[4::7]
        ]

    shared, game = figures(), game_of(start)
    apart = replace(game, strategy=replace(game.strategy, gist=lambda state: object()))
    monkeypatch.setattr(search, "game_of", lambda state: apart)
    assert figures() == shared


def test_the_size_of_an_ending_is_exact_where_every_line_has_as_many_choices():
    """Red has 2 moves, then blue 2 after each, and then each has 1."""
    state = beasty.position(hands={"red": ["lion", "seal"], "blue": ["zebra", "hippo"]})
    assert size(state) == 2 + 4 + 4 + 4
