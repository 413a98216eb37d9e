"""What every game must do. A new game adds its set-ups to `GAMES`."""

import pickle
from collections import Counter
from contextlib import suppress
from functools import cache
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bohnanza_widgets as bw
from bohnanza_widgets.core.games import GAMES as REGISTERED
from bohnanza_widgets.core.games import game_named, game_of
from tests.helpers import frames, random_game

GAMES = [
    ("beasty", 2, "standard"),
    ("beasty", 4, "standard"),
    ("beasty", 3, "advanced"),
    ("beasty", 4, "fan-translation"),
    ("bohnanza", 4, "classic"),
    ("bohnanza", 2, "rio-grande"),
    ("bohnanza", 7, "rio-grande"),
    ("bohnanza", 3, "field-mats"),
    ("bohnanza", 4, "big-box"),
    ("tricks", 2, "standard"),
]
pytestmark = pytest.mark.parametrize("setup", GAMES, ids=str)
seeds = st.integers(0, 10**6)


@pytest.fixture(autouse=True)
def third_game(monkeypatch):
    monkeypatch.setitem(REGISTERED, "tricks", "tests.tricks.game")


@cache
def some_game(setup, seed):
    game, players, rules = setup
    return list(random_game(game_named(game).new_game(players, seed, rules), seed))


def some_turn(setup, seed):
    """A whole game is slow to play, so the tests share a few."""
    turns = some_game(setup, seed % 5)
    return turns[seed * 7919 % len(turns)]


def test_every_game_is_checked(setup):
    assert {game for game, _, _ in GAMES} == set(REGISTERED)


@given(seed=seeds)
def test_explain_agrees_with_play_and_spellings_round_trip(setup, seed):
    state, chosen, mover = some_turn(setup, seed)
    for move, seat in [(chosen, mover), *((move, name) for name in state.seats for move in state.legal_moves(name))]:
        after, told = state.play(move, seat), state.explain(move, seat)
        assert told.state == after == state.play(str(move), seat) == state.play(f" {move.upper()} ", seat)
        assert told.events
        assert all(event.phase in (*game_of(state).phases(state), "over") and event.rule for event in told.events)
        assert "{" not in told.text(seat=seat)


@given(seed=seeds)
def test_position_expresses_every_state(setup, seed):
    state, move, seat = some_turn(setup, seed)
    for original in state, state.play(move, seat):
        rebuilt = game_of(state).position(**original.arguments())
        assert (rebuilt, hash(rebuilt)) == (original, hash(original))
    assert game_of(state).position(**state.arguments()).play(move, seat) == state.play(move, seat)


@given(seed=seeds)
def test_states_are_immutable_values(setup, seed):
    state, move, seat = some_turn(setup, seed)
    copy, copied_move, view = pickle.loads(pickle.dumps((state, move, state.view(seat))))
    assert copy.play(copied_move, seat) == state.play(move, seat) != state
    assert (state, hash(state), state.view(seat)) == (copy, hash(copy), view)
    for name in "to_move", "rules", "anything":
        with pytest.raises(AttributeError):
            setattr(state, name, None)


@given(seed=seeds)
def test_a_view_is_the_same_whatever_the_hidden_cards_are(setup, seed):
    state, _, _ = some_turn(setup, seed)
    for seat in state.seats:
        view = state.view(seat)
        other = view.sample(seed)
        assert other == view.sample(seed)
        assert other.view(seat) == view
        assert other.view(seat).unseen() == view.unseen()
        assert (other.hand(seat), other.legal_moves(seat)) == (view.hand(), view.legal_moves())
        assert Counter(card for name in state.seats if name != seat for card in state.hand(name)) <= view.unseen()
        with pytest.raises(bw.InvalidInput):
            view.hand(next(name for name in state.seats if name != seat))


@given(seed=seeds)
def test_the_browser_is_sent_the_same_whatever_the_hidden_cards_are(setup, seed):
    state, _, _ = some_turn(setup, seed)
    seat = state.seats[seed % len(state.seats)]
    tables = [bw.Table(shown, seat=seat) for shown in (state, state.view(seat).sample(seed))]
    assert frames(tables[0]) == frames(tables[1])
    assert tables[0]._panel.picture("en") == tables[1]._panel.picture("en")


@given(seed=seeds)
def test_a_game_ends_with_winners(setup, seed):
    state, move, seat = some_game(setup, seed % 5)[-1]
    assert state.winners() == ()
    end = state.play(move, seat)
    assert (end.is_over, end.to_move, end.legal_moves()) == (True, None, ())
    assert {end.scores()[winner] for winner in end.winners()} == {max(end.scores().values())}
    assert game_of(end).position(**end.arguments()) == end
    with pytest.raises(bw.IllegalMove):
        end.play(move, seat)


@given(seed=seeds, noise=st.text(max_size=12))
def test_a_garbled_move_raises_only_our_own_errors(setup, seed, noise):
    state, move, seat = some_turn(setup, seed)
    for spelling in noise, f"{move} {noise}", noise + move, move[:-1]:
        with suppress(bw.IllegalMove, bw.InvalidInput):
            assert state.play(spelling, seat) != state


def test_a_state_draws_itself(setup):
    state, _, _ = some_turn(setup, 1)
    assert fromstring(state._repr_svg_()).tag.endswith("svg")
    assert state._repr_html_().startswith('<img src="data:image/svg+xml')
