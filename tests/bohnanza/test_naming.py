import pytest

from bohnanza_widgets import bohnanza
from bohnanza_widgets.bohnanza.game import GAME
from tests.helpers import play, random_game

PLAYERS = {
    "Ada": {"hand": ["chili", "red"], "fields": ["3 soy", ""], "coins": 3},
    "Bo": {"hand": ["blue", "green"], "fields": ["2 red"]},
    "Cy": {},
}
PLANTING = bohnanza.position(PLAYERS)
TRADING = play(
    bohnanza.position(PLAYERS, phase="trade", revealed=["soy"]), "Ada: offer 1 red for 1 blue", "Bo: offer 1 green"
)


@pytest.mark.parametrize(
    ("state", "seat", "move", "name"),
    [
        (PLANTING, "Ada", "plant 2", "Plant the chili in field 2"),
        (PLANTING, "Ada", "harvest 1", "Harvest 3 soy for 1 coin"),
        (PLANTING, "Bo", "harvest 1", "Harvest 2 red for 1 coin"),
        (PLANTING, "Ada", "buy", "Buy the third field for 3 coins"),
        (PLANTING.play("plant"), "Ada", "next", "Stop planting"),
        (TRADING, "Ada", "next", "End trading"),
        (TRADING, "Bo", "accept 1", "Accept Ada's offer of 1 red for 1 blue"),
        (TRADING, "Ada", "accept 2", "Accept Bo's gift of 1 green"),
        (TRADING, "Ada", "remove 1", "Take back the offer of 1 red for 1 blue"),
        (TRADING, "Ada", "remove 2", "Remove Bo's gift of 1 green"),
        (TRADING, "Ada", "offer 1 red@2 for 2 soy", "Offer 1 red for 2 soy"),
        (TRADING, "Ada", "offer 1 soy to Cy", "Offer Cy 1 soy as a gift"),
        (TRADING, "Bo", "offer 1 blue for 1 soy", "Offer Ada 1 blue for 1 soy"),
        (TRADING.play("next"), "Ada", "plant soy", "Plant the soy in field 1"),
    ],
)
def test_a_name_tells_the_beans_and_the_partner(state, seat, move, name):
    assert str(GAME.move_name(state.read_move(move, seat), True, state.view(seat))) == name


def test_a_harvest_by_an_unknown_seat_is_not_guessed():
    assert str(GAME.move_name(PLANTING.read_move("harvest 1"), True, PLANTING)) == "Harvest field 1"


@pytest.mark.parametrize("players", [2, 3])
def test_a_name_gives_no_hand_card_away(players):
    for state, move, seat in random_game(bohnanza.new_game(players, 1, "rio-grande"), 1):
        name = str(GAME.move_name(move, False, state))
        assert name == str(GAME.move_name(move, False, state.view(None).sample(1)))
        if state.phase == "plant" and move.verb in ("plant", "discard"):
            assert name in ("Discard a card", f"Plant the front card in field {move.number}")
            assert name == str(GAME.move_name(move, False, state.view(seat)))


def test_a_miniature_keeps_the_fields_in_their_order():
    after = PLANTING.play("plant 2").view("Ada")
    drawn = str(GAME.sketcher.miniature(PLANTING.view("Ada"), PLANTING.read_move("plant 2"), after, "en"))
    assert drawn.index("bw-a-soy") < drawn.index("bw-a-chili")
