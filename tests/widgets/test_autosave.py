"""Each new explorer here stands for the same cell after a restart."""

import os
from base64 import b64encode

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.core import study
from bohnanza_widgets.core.saving import RETRY_DELAY
from bohnanza_widgets.ui.panels.explorer import store
from bohnanza_widgets.ui.panels.explorer.panel import ExplorerPanel
from bohnanza_widgets.ui.session import Session
from bohnanza_widgets.widgets.base import Widget
from tests.helpers import click, offered, send, tick, words

STATE = beasty.position(hands={"green": ["crocodile", "zebra"], "red": ["seal", "lion"]})


def grow(explorer, moves):
    for _ in range(moves):
        explorer.play(explorer.state.legal_moves()[0])
    tick(explorer)
    return study.dumps(explorer.tree)


def upload(tree):
    return "mine.json/" + b64encode(study.dumps(tree)).decode()


def kept(tmp_path):
    return sorted(path.read_bytes() for path in tmp_path.glob("data/explorers/*.json"))


def work_once(widget):
    send(widget, next(intent for intent in widget._session.offers if intent.startswith("work|")))


@pytest.fixture
def disk(monkeypatch):
    """Call it with whether the disk is full."""

    def refuse(_):
        raise OSError(28, "No space left on device")

    return lambda full, real=os.fsync: monkeypatch.setattr(os, "fsync", refuse if full else real)


@pytest.mark.parametrize("start", [lambda: STATE, beasty.new_game, bohnanza.new_game])
def test_work_grows_over_many_restarts(start, tmp_path):
    work = grow(bw.Explorer(start(), open=True), 1)
    for _ in range(3):
        explorer = bw.Explorer(start(), open=True)
        click(explorer, "restore|yes")
        assert study.dumps(explorer.tree) == work
        work = grow(explorer, 1)
    assert kept(tmp_path) == [work]


def test_an_opened_study_is_kept_with_what_was_added_and_so_is_what_it_replaced(tmp_path):
    explorer = bw.Explorer(STATE)
    before = grow(explorer, 4)
    click(explorer, "tab|share")
    click(explorer, "upload|", value=upload(bw.Tree(bohnanza.new_game(3, 1))))
    work = grow(explorer, 5)
    again = bw.Explorer(STATE, seat="green", bots={"red": "easy"})
    click(again, "restore|yes")
    assert study.dumps(again.tree) == work
    click(again, "tab|share", "earlier|0")
    assert study.dumps(again.tree) == before
    assert kept(tmp_path) == sorted([before, work])


def test_stray_moves_do_not_bury_the_real_tree():
    work = grow(bw.Explorer(beasty.new_game(), open=True), 9)
    for _ in range(5):
        grow(bw.Explorer(beasty.new_game(), open=True), 1)
    explorer = bw.Explorer(beasty.new_game(), open=True)
    stray = grow(explorer, 2)
    click(explorer, "restore|yes")
    assert study.dumps(explorer.tree) == work
    click(explorer, "restore|yes")
    assert study.dumps(explorer.tree) == stray


def test_the_largest_work_is_always_in_sight_and_the_rest_is_listed():
    for moves in 12, 4, 5, 6, 7:
        grow(bw.Explorer(beasty.new_game(), open=True), moves)
    explorer = bw.Explorer(beasty.new_game(), open=True)
    assert "13 positions" in words(explorer)
    assert "5 positions" not in words(explorer)
    click(explorer, "restore|", "tab|share")
    assert len([intent for intent in offered(explorer) if intent.startswith("earlier|")]) == 5


def test_two_explorers_that_go_on_from_the_same_work_both_keep_theirs(tmp_path):
    first = bw.Explorer(STATE)
    grow(first, 1)
    second = bw.Explorer(STATE)
    send(second, "restore|yes")
    both = [grow(first, 1), grow(second, 2)]
    assert kept(tmp_path) == sorted(both)


def test_a_damaged_file_does_not_hide_the_others(tmp_path):
    work = grow(bw.Explorer(STATE), 1)
    damaged = grow(bw.Explorer(STATE), 4)
    [file] = [path for path in tmp_path.glob("data/explorers/*") if path.read_bytes() == damaged]
    file.write_bytes(damaged[:-9])
    explorer = bw.Explorer(STATE)
    click(explorer, "restore|yes")
    assert "is truncated" in words(explorer)
    click(explorer, "restore|yes")
    assert (study.dumps(explorer.tree), file.exists()) == (work, True)


def test_a_comment_set_from_python_is_shown_and_kept():
    explorer = bw.Explorer(STATE)
    grow(explorer, 1)
    explorer.tree.current.comment = "From a cell"
    assert "From a cell" in explorer._screen["shell"]
    tick(explorer)
    again = bw.Explorer(STATE)
    click(again, "restore|yes")
    assert again.tree.current.comment == "From a cell"


def test_a_comment_typed_just_before_leaving_is_kept(tmp_path):
    table = bw.Table(STATE)
    click(table, "play|zebra", "whatif|")
    assert kept(tmp_path) == []
    send(table, "comment|", "Last words")
    click(table, "return|")
    assert b"Last words" in kept(tmp_path)[0]


def test_a_failed_save_is_told_and_tried_again(disk, tmp_path):
    explorer = bw.Explorer(STATE)
    disk(full=True)
    send(explorer, "play|zebra")
    for _ in range(3):
        work_once(explorer)
        assert "not saved yet" in words(explorer)
        assert "No space left" in words(explorer)
        assert explorer._screen["wait"] == RETRY_DELAY
    send(explorer, "hint|")
    assert explorer._screen["wait"] == 0
    disk(full=False)
    while any(intent.startswith("work|") for intent in explorer._session.offers):
        work_once(explorer)
    assert "not saved" not in words(explorer)
    assert kept(tmp_path) == [study.dumps(explorer.tree)]


@pytest.mark.parametrize("replace", ["open", "assign"])
def test_unsaved_work_outlives_the_tree_that_replaces_it(replace, disk, tmp_path):
    explorer = bw.Explorer(STATE)
    disk(full=True)
    explorer.play("zebra")
    work_once(explorer)
    work = study.dumps(explorer.tree)
    if replace == "open":
        send(explorer, "tab|share")
        send(explorer, "upload|", upload(bw.Tree(beasty.new_game())))
    else:
        explorer.state = beasty.new_game()
    work_once(explorer)
    assert "not saved yet" in words(explorer)
    disk(full=False)
    work_once(explorer)
    assert work in kept(tmp_path)
    assert not any(intent.startswith("work|") for intent in explorer._session.offers)


def test_a_what_if_that_could_not_be_saved_is_saved_after_it_is_closed(disk, tmp_path):
    table = bw.Table(STATE)
    click(table, "whatif|")
    disk(full=True)
    click(table, "play|zebra", "return|")
    assert "not saved yet" in words(table)
    disk(full=False)
    work_once(table)
    assert "not saved" not in words(table)
    assert b'"move": "zebra"' in kept(tmp_path)[0]


def test_only_slight_work_makes_way_for_newer(monkeypatch, tmp_path):
    monkeypatch.setattr(store, "_SLIGHT_KEPT", 3)
    made = [grow(bw.Explorer(STATE), 3)]
    for part in "comment", "chapter", "title":
        explorer = bw.Explorer(STATE)
        click(explorer, "tab|notes")
        click(explorer, f"{part}|", value="Mine")
        made.append(study.dumps(explorer.tree))
    strays = [grow(bw.Explorer(beasty.new_game(seed=seed), open=True), 1) for seed in range(6)]
    assert kept(tmp_path) == sorted(made + strays[-3:])


def test_the_user_deletes_earlier_work_after_being_asked(tmp_path):
    older, newer = grow(bw.Explorer(STATE), 3), grow(bw.Explorer(STATE), 4)
    explorer = bw.Explorer(STATE)
    click(explorer, "tab|share", "discard|1", "discard|", "discard|0")
    assert kept(tmp_path) == sorted([older, newer])
    click(explorer, "discarded|0", "restore|yes")
    assert kept(tmp_path) == [older] == [study.dumps(explorer.tree)]


def test_a_clock_that_is_set_back_neither_buries_nor_deletes_the_newest_work(monkeypatch, tmp_path):
    monkeypatch.setattr(store, "_SLIGHT_KEPT", 2)
    for seed in range(4):
        for file in tmp_path.glob("data/explorers/*"):
            os.utime(file, (4e9, 4e9))
        newest = grow(bw.Explorer(beasty.new_game(seed=seed), open=True), 1)
    explorer = bw.Explorer(beasty.new_game(), open=True)
    click(explorer, "restore|yes")
    assert study.dumps(explorer.tree) == newest


def test_a_card_that_was_named_before_any_move_is_kept_and_can_be_taken_back():
    def reopened():
        return bw.Explorer(bw.read_game("players: Ann, Ben\ndeck Ann: lion\nzebra; seal; hippo; snake"))

    def known(explorer):
        node = explorer._panel.here
        return [
            card for card, unknown in zip(node.state.hand("red"), node.unknown["hand:red"], strict=True) if not unknown
        ]

    click(reopened(), "name|1", "named|red skunk")
    for _ in range(2):
        click(explorer := reopened(), "restore|yes")
        assert known(explorer) == ["red skunk", "red lion"]
    click(explorer, "undo|")
    assert known(explorer) == ["red lion"]


def test_a_chosen_deal_is_offered_only_its_own_work():
    def linked(seed):
        panel = ExplorerPanel(bw.Tree(beasty.new_game(seed=seed)), None, None, True)
        panel.store.offer_only_this_start()
        return Widget(Session(panel))

    mine = grow(bw.Explorer(beasty.new_game(seed=1), open=True), 4)
    grow(bw.Explorer(beasty.new_game(seed=2), open=True), 9)
    assert not [intent for intent in offered(linked(3)) if intent.startswith("restore|")]
    own = linked(1)
    assert [intent for intent in offered(own) if intent.startswith("restore|")] == ["restore|", "restore|yes"]
    click(own, "restore|yes")
    assert study.dumps(own._panel.tree) == mine
