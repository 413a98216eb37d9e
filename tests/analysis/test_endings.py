"""A result is exact only if it is forced. What to expect comes from playing the engine out in every way."""

import os
from functools import cache

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis import values
from bohnanza_widgets.analysis.knowledge import knowledge_of
from bohnanza_widgets.analysis.search import finish
from bohnanza_widgets.analysis.sight import Sight
from bohnanza_widgets.analysis.turning_points import chances_along
from bohnanza_widgets.ui.panels.coach import worth
from tests.helpers import random_game

SEEDS = range(40 * int(os.environ.get("STRESS", "1")))


@cache
def ending(seed):
    """Three or four players, with five to seven cards left."""
    return list(random_game(beasty.new_game(3 + seed % 2, seed), seed))[-5 - seed % 3][0]


@cache
def reach(state, seat):
    """The chance that the seat can make sure of, and the most that it can be allowed."""
    if state.is_over:
        return (0 if seat not in state.winners() else 1 if len(state.winners()) == 1 else 0.5,) * 2
    least, most = zip(*(reach(state.play(move), seat) for move in state.legal_moves()), strict=True)
    return (max if state.to_move == seat else min)(least), max(most)


def appraised(state):
    return finish(values.appraise(knowledge_of(state, state.to_move)))


def test_only_a_forced_result_is_exact_or_certain():
    kinds = set()
    for state in map(ending, SEEDS):
        for value in appraised(state):
            least, most = reach(state.play(value.move), state.to_move)
            assert value.exact == (least == most) and least <= value.chance <= most
            assert value.exact or 0.01 <= value.chance <= 0.99
            kinds.add(str(worth(value)).split(" about")[0])
    assert kinds >= {"Sure to win", "Cannot win", "Wins"}


def test_an_ending_too_long_to_weigh_keeps_its_forced_wins_and_claims_no_loss(monkeypatch):
    weigh = values.endings
    monkeypatch.setattr(values, "endings", lambda state, seat, budget: weigh(state, seat, 0))
    for state in map(ending, SEEDS[:12]):
        for value in appraised(state):
            assert value.exact == (reach(state.play(value.move), state.to_move)[0] == 1) and value.chance > 0


def test_the_line_of_a_forced_result_ends_in_it():
    for state in map(ending, SEEDS[:4]):
        for advice in bw.advise(state):
            end = state
            for move in advice.line:
                end = end.play(move)
            assert end.is_over and (not advice.exact or reach(end, state.to_move)[0] == advice.chance)


def test_the_graph_gives_a_chance_to_just_those_who_can_win():
    for state in map(ending, SEEDS[:12]):
        [point] = chances_along([bw.Tree(state).root], Sight(None, True))
        assert sum(point.chances.values()) == pytest.approx(1)
        assert all((point.chances[seat] > 0) == (reach(state, seat)[1] > 0) for seat in state.seats)


def test_a_rival_does_not_give_up_its_own_win_to_stop_the_mover():
    """Where `solve` sees only losses, rivals who play for themselves often leave the mover the favourite."""
    doomed = [state for state in map(ending, SEEDS) if max(bw.solve(state).values()).result < 0]
    assert any(appraised(state)[0].chance > 0.5 for state in doomed)


def last_turn(coins, **more):
    players = {"A": {"coins": coins}, "B": {"coins": 10, "fields": ["1 red"]}, "C": {"coins": 3}}
    return bohnanza.position(players, **{"deck_pass": 3, "deck": [], "phase": "trade", "revealed": ["red"], **more})


def test_in_bohnanza_a_result_is_not_exact_while_a_trade_could_change_it():
    """Planted, the red pays A nothing. Given to B, it makes B's 10 coins 11."""
    leader = bw.advise(last_turn(11), "A")[0]
    assert (leader.move, leader.chance, leader.exact) == ("next", 1, True)
    for seat in "BC":
        assert all(not one.exact and 0 < one.chance < 1 for one in bw.advise(last_turn(11), seat))
    planting = last_turn(11).play("next")
    assert {(one.chance, one.exact) for one in bw.advise(planting, "B")} == {(0, True)}


def test_in_bohnanza_a_tie_is_open_while_others_may_trade():
    assert 0.2 < bw.advise(last_turn(10), "B")[0].chance < 0.8
