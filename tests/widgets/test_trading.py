import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from tests.helpers import click, frames, offered, random_game, tick, words


def trading(active="A", **more):
    players = {"A": {"hand": ["soy", "blue", "soy"]}, "B": {"hand": ["red", "green", "red"]}, "C": {"hand": ["red"]}}
    return bohnanza.position(players=players, phase="trade", revealed=["soy", "chili"], active=active, **more)


def quiet(view, rng):
    return view.legal_moves()[0] if view.seat == view.to_move else None


def test_an_offer_is_composed_by_clicking():
    table = bw.Table(trading())
    click(table, "draft|hand:2:soy", "draft|want:red", "draft|want:blue", "draft|unwant:blue", "draft|to:B")
    click(table, "draft|explain:0")
    assert "If this trade is made" in words(table)
    click(table, "play|offer 1 soy@3 for 1 red to B")
    assert "B, my 1 soy for your 1 red?" in words(table)
    click(table, "take|C")
    assert "A: B, my 1 soy for your 1 red?" in words(table)
    click(table, "take|B", "draft|accept:1", "draft|hand:2:red", "play|accept 1 red@3")
    assert (table.state.hand("A"), table.state.hand("B")) == (("soy", "blue"), ("red", "green"))


def test_a_bot_waits_for_the_person_before_it_ends_trading():
    table = bw.Table(trading("B"), bots={"B": quiet, "C": quiet})
    tick(table)
    assert table.state.phase == "trade"
    click(table, "draft|hand:1:blue", "draft|want:chili", "play|offer 1 blue@2 for 1 chili")
    table.undo()
    click(table, "wake|", "pass|")
    assert table.state.active == "C"


def test_a_bot_that_declines_says_why():
    table = bw.Table(trading(), bots={"B": quiet, "C": quiet})
    table.play("offer 1 chili for 2 red")
    assert "Pip: That trade does not work for me." in words(table)
    assert "Fern: That trade does not work for me." in words(table)


def test_a_bot_cannot_flood_the_board():
    def chatty(view, rng):
        return "offer 1 red for 1 blue"

    table = bw.Table(trading(), bots={"B": chatty, "C": chatty})
    assert len(table.state.offers) == 8


def test_a_forced_harvest_offers_the_legal_fields_with_their_pay():
    player = {"hand": ["red"], "fields": ["1 black-eyed", "2 green", "3 soy"]}
    table = bw.Table(bohnanza.position(players={"A": player, "B": {}, "C": {}}))
    assert [intent for intent in offered(table) if intent.startswith("play|")] == ["play|harvest 2", "play|harvest 3"]
    assert all(part in words(table) for part in ("Harvest one first", "Harvest: 0 coins", "Harvest: 1 coin"))


@pytest.mark.parametrize("planted", [0, 1])
@pytest.mark.parametrize("coins", [2, 3])
def test_a_bean_with_no_room_mentions_the_third_field_only_to_one_who_can_pay(coins, planted):
    player = {"hand": ["red"], "fields": ["2 green", "3 soy"], "coins": coins}
    table = bw.Table(bohnanza.position(players={"A": player, "B": {}, "C": {}}, planted=planted))
    assert ("or buy the third field" in words(table)) == (coins == 3)


@pytest.mark.parametrize("players", [2, 4])
def test_the_seat_to_move_always_has_a_move_to_click(players):
    for state, _, _ in list(random_game(bohnanza.new_game(players, 3, "rio-grande"), 3))[::3]:
        moves = {intent[5:] for intent in offered(bw.Table(state, seat=state.to_move)) if intent.startswith("play|")}
        assert moves
        assert moves <= set(state.legal_moves())


def test_the_field_view_shows_prices_and_protection():
    table = bw.Table(
        bohnanza.position(players={"A": {"hand": ["soy"], "fields": ["3 soy", "1 green"]}, "B": {}, "C": {}})
    )
    view = bw.FieldView(table)
    assert "1 more for 2 coins" in words(view)
    assert frames(view)[-1].count('aria-label="Protected"') == 1
    table.play("plant")
    assert "4 soy1234 Pays 2 coins 2 more for 3 coins" in words(view)
    with pytest.raises(bw.InvalidInput, match="Use QueueView"):
        bw.FieldView(beasty.new_game())


def test_names_stay_text():
    names = ['<b x="', "{seat}", '" data-do="again|']
    table = bw.Table(bohnanza.new_game(names, seed=1), open=True)
    table.play("plant")
    assert "<b x" not in frames(table)[-1] + table.state._repr_svg_()
    assert "again|" not in offered(table)
    click(table, f"take|{names[2]}")


def test_an_offer_that_cannot_be_sent_says_why():
    table = bw.Table(trading())
    click(table, "draft|want:red")
    assert "first pick a card that you give" in words(table)
    table = bw.Table(bohnanza.position({"A": {}, "B": {}, "C": {}}, phase="trade", revealed=["soy"]), seat="B")
    click(table, "draft|want:soy")
    assert "You have no card to give" in words(table)


def test_the_viewer_is_marked_beside_the_name_and_not_the_hand_size():
    assert "Ayou" in words(bw.Table(trading()))


def test_the_fan_and_the_tree_name_what_is_harvested():
    players = {"A": {"hand": ["red"], "fields": ["3 soy"]}, "B": {"fields": ["2 red"]}, "C": {}}
    explorer = bw.Explorer(bohnanza.position(players))
    click(explorer, "tab|moves")
    assert "Harvest 3 soy for 1 coin" in words(explorer)
    explorer.play("harvest 1", "B")
    assert "Harvest 2 red for 1 coin" in words(explorer)
