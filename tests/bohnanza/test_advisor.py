from statistics import fmean

from bohnanza_widgets import bohnanza
from bohnanza_widgets.analysis.search import estimate, finish


def chance(state):
    seat = state.to_move
    return finish(estimate(state.view(seat).sample, seat, [state.read_move("plant")], 1000))[0][0]


def test_the_first_seat_of_four_starts_with_about_an_even_chance():
    chances = [chance(bohnanza.new_game(4, seed)) for seed in range(12)]
    assert 0.22 < fmean(chances) < 0.31
    assert 0.15 < min(chances) <= max(chances) < 0.45


def test_a_lead_counts_for_less_early_than_late():
    """`strong` bots won 85 in 100 of 60 games from the first position, and all 300 from the second."""
    players = {"A": {"hand": ["soy"], "coins": 4}, "B": {"hand": ["soy"]}, "C": {"hand": ["soy"]}}
    assert chance(bohnanza.position(players)) < 0.85
    assert chance(bohnanza.position(players, deck=["?"] * 12, deck_pass=3)) > 0.95
