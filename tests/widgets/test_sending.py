import json
import re
import shutil
import zlib
from base64 import b64decode
from pathlib import Path

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.core.files import data_folder
from bohnanza_widgets.core.unknown import masked
from bohnanza_widgets.ui import links
from bohnanza_widgets.ui.mirror import Mirror
from tests.core.test_records import SAMPLE, whole
from tests.helpers import click, frames, offered, words


def exported(explorer):
    messages = []
    explorer.send = messages.append
    click(explorer, "export|")
    return next(message["text"] for message in messages if "download" in message)


def test_a_faulty_paste_shows_the_moves_before_it_and_stays_in_the_box():
    explorer = bw.Explorer(bohnanza.new_game())
    click(explorer, "tab|share")
    click(explorer, "paste|", value=SAMPLE + "Ben: <girafe>")
    click(explorer, "read|")
    assert (len(explorer.tree), "line 7:" in words(explorer)) == (5, True)
    assert "Ben: &lt;girafe&gt;</textarea>" in frames(explorer)[-1]


def test_what_was_typed_is_back_after_a_reload_of_the_site():
    explorer, mirror = bw.Explorer(beasty.new_game()), Mirror(data_folder())
    click(explorer, "tab|share")
    click(explorer, "paste|", value="1. アン: zebra\n2. Ben: parr")
    copies = mirror.changes()
    assert [json.loads(text)["format"] for _, text in copies.values()] == [1]
    shutil.rmtree(data_folder())
    Mirror(data_folder()).restore(copies)
    click(again := bw.Explorer(beasty.new_game()), "tab|share")
    assert "1. アン: zebra\n2. Ben: parr</textarea>" in frames(again)[-1]


def test_typed_text_of_format_1_is_back_in_the_box():
    shutil.copytree(Path(__file__).parents[1] / "stored/format-1-typed", data_folder(), dirs_exist_ok=True)
    click(explorer := bw.Explorer(beasty.new_game()), "tab|share")
    assert "1. アン: zebra</textarea>" in frames(explorer)[-1]


def test_what_was_typed_in_a_what_if_is_only_for_that_seat_of_that_deal():
    click(first := bw.Table(beasty.new_game(2, 1)), "take|red", "whatif|", "tab|share")
    click(first, "paste|", value="my notes")
    for seed, own in (2, False), (1, True):
        click(table := bw.Table(beasty.new_game(2, seed)), "take|red", "whatif|", "tab|share")
        assert ("my notes" in frames(table)[-1]) == own


def test_earlier_work_is_offered_by_its_title():
    click(explorer := bw.Explorer(beasty.new_game()), "tab|share")
    for title in "金曜日", "Monday":
        click(explorer, "paste|", value=f"title: {title}\nzebra")
        click(explorer, "read|", "tab|share")
    assert "金曜日: 2 positions" in words(explorer)


TRADE = "players: Ann, Ben, Cy\nhand Ben: {}\nAnn: plants soy [red, red]; Ben: offers soy; Ann: accepts"


@pytest.mark.parametrize(
    ("hand", "left"),
    [
        ("soy, ?, red, soy, ?", "? red soy ?"),
        ("blue, ?, red, soy, green", "blue ? ? green"),
        ("blue, ?, red, ?, green", "blue ? ? green"),
        ("blue, ?, ?, red, green", "blue ? red green"),
    ],
)
def test_a_traded_copy_may_be_any_unknown_card_ahead_of_a_known_one(hand, left):
    node = bw.read_game(TRADE.format(hand)).current
    assert masked(node.state, node.unknown).cards["hand:Ben"] == left.split()


@pytest.mark.parametrize(
    ("more", "fault"),
    [
        ("[hand Ben: blue, red, chili, chili]", "The moves so far leave: red, blue, chili and chili."),
        ("Ann gives Cy red", "Write a trade as an offer and its answer"),
        ("(I think)", "A comment goes in curly braces."),
    ],
)
def test_notes_that_cannot_be_right_say_why(more, fault):
    with pytest.raises(bw.InvalidInput, match=f"line 4: .*{fault}"):
        bw.read_game(TRADE.format("red, soy, blue, chili, chili") + f"\n{more}")


def test_a_record_of_the_last_release_need_not_name_a_bean_that_a_trade_passed_over():
    text = (
        TRADE.format("?, red, soy, blue, chili") + "; Ann: next; Ann: plant soy 1; Ann: plant red 2; Ann: plant red 2"
        "\nBen: plant green 1 {why not}; Ben: plant 2 [red, red]"
    )
    node = bw.read_game(text).current
    assert [field.bean for field in node.state.fields("Ben")] == ["green", "red"]
    assert node.parent.comment == "why not"


@pytest.mark.parametrize("known", ["blue", "chili", "stink", "green", "soy", "black-eyed", "red", "garden"])
def test_an_unknown_front_card_is_never_guessed(known):
    with pytest.raises(bw.InvalidInput, match="line 3: Say which card"):
        bw.read_game(f"players: Ann, Ben, Cy\nhand Ann: ?, {known}, ?, ?, ?\nAnn: plant 1")


def test_a_slip_in_the_first_move_is_named():
    with pytest.raises(bw.InvalidInput, match=r'line 2: .*Did you mean "zebra"'):
        bw.read_game("players: Ann, Ben\nAnn: zebar\nBen: lion")


def test_an_unknown_hand_offers_what_it_may_hold():
    explorer = bw.Explorer(bw.read_game("players: Ann, Ben\ndeck Ann: lion\nzebra; seal; hippo; snake"))
    assert {"play|lion", "play|skunk"} <= set(offered(explorer))
    assert not {"play|zebra", "play|hippo"} & set(offered(explorer))
    click(explorer, "name|1", "named|red skunk", "undo|", "play|monkey")
    assert (len(explorer.tree), explorer.tree.current.told) == (6, ())
    assert "Ann draws a card" in words(explorer)


def test_a_bean_that_is_named_belongs_to_the_next_move():
    explorer = bw.Explorer(bw.read_game("game: Bohnanza\nplayers: 3"))
    click(explorer, "name|0", "named|soy", "name|1", "named|red", "play|plant 1", "play|plant 2")
    click(explorer, "named|blue", "named|blue")
    assert [node.move for node in explorer.tree.root.subtree()] == [None, "plant 1", "plant 2"]
    assert explorer.tree.as_text().endswith("1. A: plant red 2 [turns up blue, blue]\n")
    assert whole(bw.read_game(explorer.tree.as_text())) == whole(explorer.tree)


def test_a_pasted_game_replays_under_another_rule():
    explorer = bw.Explorer(bw.read_game("zebra; crocodile; seal"))
    click(explorer, "goto|0", "tab|change")
    click(explorer, "rule|", value="zebra-blocks")
    click(explorer, "replay|")
    assert "3 moves were played again. The lines first differ after move 2" in words(explorer)


@pytest.mark.parametrize("start", [beasty.new_game(2, 1), bohnanza.new_game(3, 1)])
def test_a_name_is_text_and_shows_in_sentences(start):
    explorer = bw.Explorer(start, open=True)
    explorer.play(start.legal_moves()[0])
    click(explorer, "tab|notes")
    click(explorer, "player|0", value="<b>{Ann}")
    assert re.search(r"<b>\{Ann\} (draws|plants)", words(explorer))
    assert "<b>{Ann}" not in frames(explorer)[-1]
    click(explorer, "player|1", value="<B>{ann}")
    assert ("Two players are called" in words(explorer), len(explorer.tree.names)) == (True, 1)


@pytest.mark.parametrize("start", [beasty.new_game(2, 1), bohnanza.new_game(3, 1)])
def test_a_page_holds_no_hidden_card(start):
    seat, pages = start.seats[0], []
    for state in start, start.view(seat).sample(5):
        tree = bw.Tree(state)
        if state.game == "beasty":
            tree.root.arrows = [(state.hand("blue")[0], "gate")]
        explorer = bw.Explorer(tree, seat=seat)
        click(explorer, "tab|share")
        hidden = exported(explorer)
        click(explorer, "reveal|")
        pages.append((hidden, exported(explorer)))
    assert pages[0][0] == pages[1][0]
    assert pages[0][1] != pages[1][1]
    assert json.loads(zlib.decompress(b64decode(re.search('data-study="(.*?)"', pages[0][0])[1])))["nodes"]


def test_a_link_carries_the_moves_unless_that_would_show_a_hand():
    explorer = bw.Explorer(bw.read_game(SAMPLE))
    link = explorer._panel.link()
    assert whole(links.read(link)) == whole(explorer.tree)
    with pytest.raises(bw.InvalidInput, match="incomplete"):
        links.read(link[:-8])
    hidden = bw.Explorer(beasty.new_game(2, 1), seat="red")
    hidden.play("lion")
    sent = links.read(hidden._panel.link())
    assert (len(sent), all(sent.root.unknown["hand:blue"])) == (1, True)


def test_a_faulty_paste_names_its_own_players_and_not_those_on_the_board():
    explorer = bw.Explorer(bw.read_game(SAMPLE))
    click(explorer, "tab|share")
    click(explorer, "paste|", value="players: Cy, Di\nhand Cy: lion, seal, zebra, hippo\nsnake")
    click(explorer, "read|")
    assert "Cy has no snake" in words(explorer)


@pytest.mark.parametrize(
    ("title", "name"),
    [("../Ann's game: 1/2?", "Ann-s-game-1-2"), ("昨夜の ゲーム", "昨夜の-ゲーム"), ("?!", "beasty-study")],
)
def test_a_page_is_named_after_the_title(title, name):
    explorer, messages = bw.Explorer(bw.read_game(SAMPLE)), []
    explorer.tree.title, explorer.send = title, messages.append
    click(explorer, "tab|share", "export|")
    assert [message["download"] for message in messages if "download" in message] == [f"{name}.html"]


@pytest.mark.parametrize("record", [SAMPLE, "game: Bohnanza\nplayers: Ann, Ben, Cy\nplant soy 1"])
def test_a_page_has_no_user_and_waits_for_nobody(record):
    explorer = bw.Explorer(bw.read_game(record))
    click(explorer, "tab|share")
    packed = re.search('data-study="(.*?)"', exported(explorer))[1]
    boards = "".join(json.loads(zlib.decompress(b64decode(packed)))["blocks"])
    assert "Ann" in boards and not re.search(">you<|Your hand|Waiting for", boards)
