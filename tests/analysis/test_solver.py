from random import Random

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis import solver
from bohnanza_widgets.analysis.search import finish
from bohnanza_widgets.core.strategy import Strategy
from tests.helpers import change_game


def minimax(state, seat):
    if state.is_over:
        scores, winners = state.scores(), state.winners()
        own = scores.pop(seat)
        return 1 if winners == (seat,) else 0 if seat in winners else -1, own - max(scores.values(), default=0)
    return (max if state.to_move == seat else min)(minimax(state.play(move), seat) for move in state.legal_moves())


def by_minimax(state):
    return {move: minimax(state.play(move), state.to_move) for move in state.legal_moves()}


def ending(players, cards, seed, rules="standard"):
    state, rng = beasty.new_game(players, seed, rules), Random(seed)
    while sum(len(state.hand(seat) + state.deck(seat)) for seat in state.seats) > cards:
        state = state.play(rng.choice(state.legal_moves()))
    return state


@pytest.mark.parametrize("rules", ["standard", "advanced", "fan-translation", {"without": ["zebra-blocks"]}])
@pytest.mark.parametrize(("players", "cards"), [(2, 7), (3, 7), (4, 8)])
def test_agrees_with_plain_minimax(players, cards, rules):
    for seed in range(5):
        state = ending(players, cards, seed, rules)
        assert bw.solve(state) == by_minimax(state)


def test_one_seat_plays_for_the_most_animals():
    state = beasty.position(queue=["red zebra", "red seal"], hands={"red": ["lion", "monkey", "snake", "skunk"]})
    assert bw.solve(state) == by_minimax(state)
    assert bw.solve(state)["lion"] == (1, 2)


@pytest.mark.parametrize(("rival", "result"), [("blue lion", 1), ("blue zebra", 0), ("blue skunk", -1)])
def test_a_tie_is_broken_by_strength_or_shared(rival, result):
    solution = bw.solve(beasty.position(hands={"red": ["seal"]}, bar=["red zebra", rival]))["seal"]
    assert (solution.result, solution.margin) == (result, 0)


def test_pauses_change_nothing():
    state = ending(2, 9, 1)
    assert finish(solver.solving(state, solver.BUDGET, pause=5)) == bw.solve(state)


def test_needs_no_knowledge_of_the_game(monkeypatch):
    state = ending(2, 7, 2)
    change_game(monkeypatch, "beasty", strategy=Strategy())
    assert bw.solve(state) == by_minimax(state)


def test_a_finished_game_has_no_moves():
    assert bw.solve(ending(2, 0, 0)) == {}


def test_says_so_past_its_budget(monkeypatch):
    monkeypatch.setattr(solver, "BUDGET", 2000)
    with pytest.raises(bw.TooLarge, match=r"2,000 positions.*fewer cards"):
        bw.solve(beasty.new_game(2, 0))


def test_refuses_what_it_cannot_solve():
    with pytest.raises(bw.InvalidInput, match="not their turn"):
        bw.solve(bohnanza.new_game(3, 0))
    with pytest.raises(bw.InvalidInput, match="Expected a state"):
        bw.solve("lion")
