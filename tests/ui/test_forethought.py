"""The coach thinks while the player does, and says nothing until it is asked."""

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis import values
from bohnanza_widgets.ui.forethought import Thought
from bohnanza_widgets.ui.panels import coach
from tests.helpers import click, offered, send, words

LOSING = {"queue": ["blue lion", "blue snake", "red zebra", "red parrot"], "hands": {"red": ["monkey", "seal"]}}


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr(values, "EFFORT", 4000)


def table_of(state):
    return bw.Table(state, seat=state.seats[0], bots=dict.fromkeys(state.seats[1:], "easy"))


def ponder(widget, most=10_000):
    """As a browser does. Nothing may come back but the next request."""
    session = widget._session
    intent, screen = session.screen["ponder"], session.screen
    for _ in range(most):
        reply = session.receive({"do": intent})
        [message] = reply.messages
        assert not reply.redrawn and session.screen is screen and list(message) == ["ponder"]
        if not (intent := message["ponder"]):
            return
    assert most < 10_000, "The page never goes quiet."


@pytest.mark.parametrize("state", [beasty.new_game(2, 1), bohnanza.new_game(3, 1).play("plant 1")])
def test_a_hint_is_ready_and_is_the_one_that_would_have_been_worked_out(state):
    ready, begun, cold = (table_of(state) for _ in range(3))
    ponder(ready)
    send(ready, "hint|")
    assert ready._screen["work"] is None and ready._panel.coach.values
    ponder(begun, 1)
    for table in begun, cold:
        click(table, "hint|")
        assert words(table) == words(ready) and table._panel.coach.values == ready._panel.coach.values


def test_a_review_is_ready_when_the_game_is_over():
    ready, cold = (bw.Table(beasty.position(**LOSING)) for _ in range(2))
    for table in ready, cold:
        click(table, "play|monkey", "play|seal")
    ponder(ready)
    send(ready, "review|")
    click(cold, "review|")
    assert ready._screen["work"] is None and ready._panel.coach.debrief and words(ready) == words(cold)


def test_what_was_thought_for_one_person_is_not_told_to_the_next():
    table = bw.Table(state := bohnanza.new_game(3, 1).play("plant 1").play("next"))
    first, second = state.seats[:2]
    click(table, f"take|{first}")
    ponder(table)
    click(table, "take|", f"take|{second}", "hint|")
    assert [value.move for value in table._panel.coach.values] == [one.move for one in bw.advise(state, second)]


def test_only_one_view_is_answered_and_only_while_the_coach_can_be_asked():
    table = table_of(beasty.new_game(2, 1))
    asked = {"do": table._screen["ponder"]}
    assert [len(table._session.receive(asked).messages) for _ in range(2)] == [1, 0]
    curtained = bw.Table(beasty.new_game(2, 1))
    assert "hint|" not in offered(curtained) and curtained._screen["ponder"] is None


def test_a_failure_shows_only_when_the_hint_is_asked_for(monkeypatch):
    def failing(known):
        yield 0.0
        raise ValueError("no luck")

    monkeypatch.setattr(coach, "hint", failing)
    ponder(table := table_of(beasty.new_game(2, 1)))
    assert table._session.error is None
    click(table, "hint|")
    assert "no luck" in words(table)


def test_a_long_thought_is_shown_now_and_then_and_as_soon_as_it_is_done():
    thought = Thought(number / 19 for number in range(19))
    shown = [thought.go_on(0) for _ in range(20)]
    assert thought.done and shown[-1] and 2 <= sum(shown[:-1]) <= 4


@pytest.mark.parametrize("players", [2, 4])
def test_no_time_goes_on_solving_a_whole_game_with_open_hands(players, monkeypatch):
    monkeypatch.setattr(values, "solving", lambda *_, **__: pytest.fail("The solver cannot reach the end from here."))
    table = bw.Table(beasty.new_game(players, 1), open=True)
    click(table, "hint|")
    assert table._panel.coach.values and not any(value.exact for value in table._panel.coach.values)
