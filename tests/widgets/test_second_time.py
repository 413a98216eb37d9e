"""An explorer's work, with a second table, a second tab or a second computer."""

import json
from base64 import b64encode
from threading import Thread

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.core import kept_file, study
from bohnanza_widgets.core.kept_file import KeptFile
from bohnanza_widgets.text.errors import InvalidInput
from bohnanza_widgets.text.language import Text
from bohnanza_widgets.ui.panels.explorer.store import TreeStore
from tests.helpers import click, offered


def restorable(widget):
    return {intent for intent in offered(widget) if intent in ("restore|yes", "earlier|0")}


def test_red_is_not_offered_the_hand_of_the_red_at_another_table():
    first, second, first_again = (bw.Table(beasty.new_game(2, seed)) for seed in (1, 2, 1))
    click(first, "take|red", "whatif|", "play|lion")
    click(second, "take|red", "whatif|", "tab|share")
    assert restorable(second) == set()
    click(first_again, "take|red", "whatif|", "tab|share")
    assert restorable(first_again) == {"restore|yes", "earlier|0"}


def test_a_what_if_of_a_table_that_has_gone_is_listed_but_not_put_forward():
    tree = bw.Tree(beasty.new_game(2, 1))
    store = TreeStore(tree)
    store.name_for(tree, "seen by", "red", "between people")
    tree.play("lion")
    store.note_changes()
    store.save()
    table = bw.Table(beasty.new_game(2, 2))
    click(table, "take|red", "whatif|", "tab|share")
    assert restorable(table) == {"earlier|0"}


def study_with_named_cards():
    explorer, messages = bw.Explorer(bw.read_game("game: Bohnanza\nplayers: 3")), []
    click(explorer, "name|0", "named|soy", "name|1", "named|red", "tab|share")
    explorer.send = messages.append
    click(explorer, "download|")
    return next(message["text"] for message in messages if "download" in message)


def opened(text, how):
    explorer = bw.Explorer(beasty.new_game(2, 1))
    click(explorer, "tab|share")
    if how == "upload":
        click(explorer, "upload|", value="study.json/" + b64encode(text.encode()).decode())
    else:
        click(explorer, "paste|", value=text)
        click(explorer, "read|")
    return explorer._panel.here


@pytest.mark.parametrize("how", ["upload", "paste"])
def test_a_downloaded_study_holds_the_cards_named_before_a_move(how):
    node = opened(study_with_named_cards(), how)
    assert tuple(node.unknown["hand:A"]) == (False, False, True, True, True)
    assert tuple(node.state.hand("A")[:2]) == ("soy", "red")


@pytest.mark.parametrize("named", [7, {"9": []}, {"0": [["hand:A", -1, "soy"]]}, {"0": [["hand:A", 0, ["soy"]]]}])
def test_a_study_opens_without_named_cards_that_make_no_sense(named):
    text = json.dumps(json.loads(study_with_named_cards()) | {"named": named})
    assert all(opened(text, "upload").unknown["hand:A"])


def test_a_move_made_while_another_tab_saves_is_saved_too(monkeypatch):
    tree, save = bw.Tree(beasty.new_game(2, 1)), study.save
    store = TreeStore(tree)
    own_tab = Thread(target=lambda: (tree.play("zebra"), store.note_changes()))

    def overtaken(*arguments):
        save(*arguments)
        monkeypatch.setattr(study, "save", save)
        own_tab.start()
        own_tab.join(0.1)

    tree.play("lion")
    tree.goto(tree.root)
    store.note_changes()
    monkeypatch.setattr(study, "save", overtaken)
    store.save()
    own_tab.join()
    store.save()
    assert [node.move for node in study.load(store.file).root.children] == ["lion", "zebra"]


def test_a_file_that_could_not_be_read_for_a_moment_is_not_set_aside_as_damaged(monkeypatch):
    def refused(*_):
        raise InvalidInput(Text("Another program is using the file."))

    file = KeptFile("games/pad.json", 1)
    file.keep({"score": 1})
    with monkeypatch.context() as locked:
        locked.setattr(kept_file, "read_bytes", refused)
        assert file.news(dict) is None and file.refusal
    assert file.news(dict) is None and file.refusal is None
    file.keep({"score": 2})
    assert list(file.path.parent.iterdir()) == [file.path]


def test_a_newer_releases_file_stays_refused_and_is_kept():
    newer, file = KeptFile("games/pad.json", 2), KeptFile("games/pad.json", 1)
    newer.keep({"score": 1})
    assert [file.news(dict), file.news(dict)] == [None, None] and file.refusal
    file.keep({"score": 2})
    assert sorted(json.loads(path.read_text())["score"] for path in file.path.parent.iterdir()) == [1, 2]
