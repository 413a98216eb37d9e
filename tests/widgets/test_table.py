import json
from copy import deepcopy

import ipywidgets
import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from tests.helpers import (
    change_game,
    click,
    frames,
    offered,
    random_game,
    screen_of,
    send,
    send_unoffered,
    tick,
    words,
)
from tests.sent import traits_of

STATE = beasty.position(
    queue=["red zebra", "blue parrot"], hands={"green": ["crocodile", "chameleon"], "red": ["seal", "lion"]}
)


def test_a_click_updates_the_state_and_its_observers():
    table, seen = bw.Table(STATE), []
    table.observe(lambda change: seen.append(change.new), "state")
    click(table, "play|crocodile")
    assert seen == [table.state] == [STATE.play("crocodile")]
    assert "The red zebra stops the green crocodile." in words(table)


def test_a_click_before_the_rest_of_a_move_gets_an_answer_of_its_own():
    table = bw.Table(STATE)
    table._handle_custom_msg({"do": "play|crocodile", "epoch": table._screen["epoch"], "moving": True}, [])
    serial = table._screen["serial"]
    click(table, "reference|")
    assert table._screen["serial"] > serial and "eats the blue parrot" in words(table)


def test_choices_are_made_on_the_board_and_can_be_cancelled():
    table = bw.Table(STATE)
    click(table, "draft|chameleon", "cancel|")
    assert "play|chameleon zebra" not in offered(table)
    click(table, "draft|chameleon", "draft|chameleon parrot", "play|chameleon parrot 1")
    assert table.state == STATE.play("chameleon parrot 1")


def test_every_legal_move_can_be_clicked():
    def reachable(table, seen):
        for intent in offered(table):
            if intent.startswith(("play|", "draft|")) and intent not in seen:
                seen.add(intent)
                if intent.startswith("draft|"):
                    table._panel.on_draft(intent[6:])
                    table._refresh()
                    reachable(table, seen)
        return {intent[5:] for intent in seen if intent.startswith("play|")}

    for state, _, _ in random_game(beasty.new_game(4, seed=2, rules="advanced"), 2):
        assert reachable(bw.Table(state, open=True), set()) == set(state.legal_moves())


def test_stale_unoffered_and_malformed_intents_change_nothing():
    table = bw.Table(beasty.position(hands={"red": ["seal", "lion"], "blue": ["seal"]}))
    epoch = table.get_state()["_screen"]["epoch"]
    send(table, "play|seal")
    after = table.state
    send_unoffered(table, "play|seal", epoch=epoch)
    for intent in "play|lion", "again|", "tick|", ["play|seal"], None:
        send_unoffered(table, intent)
    table._handle_custom_msg("play|seal", [])
    table.set_state({"_screen": {}, "_esm": "alert(1)"})
    assert table.state == after
    assert "play|seal" in offered(table)


def test_undo_and_redo_skip_the_bots_answer():
    start = beasty.new_game(2, seed=4)
    table = bw.Table(start, bots={"blue": "random"})
    table.play(start.legal_moves()[0])
    answered = table.state
    assert answered.to_move == "red"
    table.undo()
    assert table.state == start
    table.redo()
    assert table.state == answered


def test_assigning_a_state_starts_a_new_history():
    table = bw.Table(STATE)
    table.play("crocodile")
    table.state = STATE.play("crocodile")
    table.undo()
    assert table.state == STATE.play("crocodile")
    with pytest.raises(bw.InvalidInput, match="Expected a state"):
        table.state = "crocodile"


def test_tables_link_and_views_follow():
    first, second = bw.Table(STATE), bw.Table(beasty.new_game())
    ipywidgets.link((first, "state"), (second, "state"))
    view = bw.QueueView(second)
    ipywidgets.VBox([first, second, view])
    first.play("crocodile")
    assert view.state == second.state == STATE.play("crocodile")
    assert 'data-key="green crocodile"' in frames(view)[-1]
    view.close()
    second.play("seal")
    assert first.state == second.state != view.state


def test_the_curtain_hides_both_hands_between_turns():
    state = beasty.new_game(2, seed=1)
    table = bw.Table(state)
    assert "Pass the device to Red" in words(table)
    click(table, "take|red")
    click(table, f"play|{state.legal_moves()[0]}")
    assert "Pass the device to Blue" in words(table)
    sent = json.dumps(traits_of(table))
    assert not [card for card in table.state.hand("red") + table.state.hand("blue") if card in sent]
    click(table, "take|blue")
    sent = json.dumps(screen_of(table))
    assert [card for card in table.state.hand("red") + table.state.hand("blue") if card in sent] == [
        *table.state.hand("blue")
    ]


def test_a_typed_position_is_open_unless_a_seat_is_fixed():
    assert "red lion" in frames(bw.Table(STATE))[-1]
    assert "red lion" not in frames(bw.Table(STATE, seat="green"))[-1]
    assert "red lion" not in frames(bw.Table(STATE, open=False))[-1]


def test_a_bot_that_fails_shows_its_error_once():
    table = bw.Table(STATE, bots={"red": lambda view, rng: 1 / 0})
    click(table, "play|crocodile")
    assert "ZeroDivisionError" in words(table)
    assert table.state.to_move == "red"


def test_bots_alone_play_as_the_browser_ticks():
    table = bw.Table(beasty.new_game(2, seed=1), bots={"red": "random", "blue": "random"})
    assert not table.state.is_over
    tick(table)
    assert table.state.is_over
    send(table, "again|")
    assert not table.state.is_over


@pytest.mark.parametrize(
    "options", [{"seat": "yellow"}, {"bots": {"red": "clever"}}, {"bots": ["random"]}, {"lang": "fr"}, {"open": "no"}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(bw.InvalidInput):
        bw.Table(STATE, **options)


def test_a_tree_that_is_on_show_can_be_copied():
    assert deepcopy(bw.Explorer(STATE).tree).play("croc").state == STATE.play("croc")


def test_the_explorer_keeps_both_lines_and_follows_its_tree():
    explorer = bw.Explorer(STATE)
    click(explorer, "play|crocodile", "goto|0", "draft|chameleon", "play|chameleon zebra", "goto|1")
    assert (len(explorer.tree), explorer.state) == (3, STATE.play("crocodile"))
    explorer.tree.play("seal")
    assert explorer.state == STATE.play("crocodile").play("seal")
    assert "goto|3" in offered(explorer)


def test_a_hint_goes_when_the_device_is_passed():
    table = bw.Table(bohnanza.new_game(3, seed=1))
    click(table, "take|A", "hint|")
    assert "Try:" in words(table)
    click(table, "take|")
    assert "Try:" not in words(table)


def test_a_screen_that_cannot_be_drawn_says_so_and_keeps_its_buttons(monkeypatch):
    change_game(monkeypatch, "beasty", reference=lambda *_: 1 / 0)
    table = bw.Table(beasty.new_game(seed=1), open=True)
    click(table, "reference|")
    assert "Something went wrong: ZeroDivisionError" in words(table)
    click(table, "reference|")
    assert "Something went wrong" not in words(table)
