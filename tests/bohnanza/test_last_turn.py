"""The last turn is worked out exactly. What to expect comes from playing the engine out in every way."""

from itertools import islice

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import bohnanza
from bohnanza_widgets.bohnanza.strategy.ending import is_ending, tally
from bohnanza_widgets.bohnanza.strategy.explainer import explain_offer
from bohnanza_widgets.bohnanza.strategy.prospects import STRATEGY
from tests.benchmarks.last_turn import accepted, offered, played_out, traps


def trap(deck=("stink",)):
    players = {
        "A": {"hand": ["garden", "garden"], "fields": ["3 blue", "2 chili"], "coins": 12},
        "B": {"hand": ["blue"], "fields": ["1 garden", "1 soy"], "coins": 10},
        "C": {"coins": 5},
        "D": {"coins": 5},
    }
    table = {"active": "B", "phase": "trade", "revealed": ["blue", "soy"], "deck_pass": 3, "deck": list(deck)}
    return bohnanza.position(players, **table).play("offer 1 blue for 2 garden")


def verdict(state, seat="A"):
    return str(explain_offer(state.view(seat), state.offers[0])[-1])


def test_a_trade_that_gains_a_coin_and_loses_the_game_is_declined_and_explained():
    assert bw.choose(trap(), "strong", "A") != "accept 1"
    assert verdict(trap()) == (
        "It is bad for you: you +1, B +3, and B overtakes you. This is the last turn. "
        "If nobody trades again, you lose 13 to 14 with this trade, and win 12 to 11 without it."
    )
    assert verdict(trap(), "B").startswith("It is good for you: you +3, A +1, and you overtake A.")


def test_waiting_is_a_move_with_an_outcome_and_a_line():
    state = trap()
    assert STRATEGY.outcome(state, None, "A").scores() == played_out(state).scores()
    assert STRATEGY.line(state, None, "A")[0] == ("next", "B")
    assert STRATEGY.settled(state.view("A"))
    assert not STRATEGY.settled(state.view("B"))
    assert not STRATEGY.settled(trap(deck=["stink"] * 4).view("A"))


def test_the_last_turn_is_the_one_after_which_the_engine_ends_the_game():
    for cards in range(6):
        state = trap(deck=["stink"] * cards)
        assert is_ending(state.view("A").table) == STRATEGY.outcome(state, None, "A").is_over


def test_strong_never_trades_its_win_away():
    states = list(islice(traps(), 12))
    assert accepted("strong", states) == 0
    assert accepted(lambda view, rng: "accept 1", states) == len(states)


@pytest.mark.parametrize("seed", range(25))
def test_the_tally_and_the_bots_reach_the_best_that_the_engine_allows(seed):
    before = offered(seed)
    ends = []
    for state in (before, before.play("accept 1", "A")):
        end, counted = played_out(state), tally(state.view("C").table)
        assert list(counted.coins) == list(end.scores().values())
        assert [state.seats[seat] for seat in counted.winners(state._table.terms)] == list(end.winners())
        assert STRATEGY.outcome(state, None, "C").scores() == end.scores()
        ends.append(end)
    if "A" not in ends[0].winners() and ends[1].winners() == ("A",):
        assert bw.choose(before, "strong", "A").verb == "accept"
    for seat in ends[0].winners():
        for idea in STRATEGY.offers(before.view(seat)):
            made = before.play(idea, seat)
            for taker in made.seats:
                if (accept := f"accept {made.offers[-1].id}") in made.legal_moves(taker):
                    assert seat in played_out(made.play(accept, taker)).winners()


def test_a_full_field_is_sold_so_that_the_rest_can_earn_again():
    players = {"A": {"fields": ["2 garden", "1 soy"], "waiting": ["garden"] * 3}, "B": {}, "C": {}}
    state = bohnanza.position(players, phase="plant-received", deck_pass=3, deck=[])
    assert STRATEGY.outcome(state, None, "B").coins("A") == 5


def test_an_offer_that_would_now_lose_the_game_is_withdrawn():
    state = trap().play("offer 2 garden for 1 blue", "A")
    assert bw.choose(state, "strong", "A") == "remove 2"
    assert STRATEGY.outcome(state, None, "A").winners() == ("B",)
    assert STRATEGY.outcome(state, state.read_move("remove 2", "A"), "A").winners() == ("A",)
