import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import bohnanza
from tests.helpers import play


def trading(b=("red", "green", "red"), names="ABC"):
    hands = [["soy", "blue", "soy", "green"], b, ["red"]]
    players = {name: {"hand": hand} for name, hand in zip(names, hands, strict=True)}
    return bohnanza.position(players=players, phase="trade", revealed=["soy", "chili"])


def test_each_giver_can_pick_the_copy():
    state = play(trading(), "A: offer 1 soy@3 for 1 red", "B: accept 1 red@3")
    assert (state.hand("A"), state.revealed) == (("soy", "blue", "green"), ("soy", "chili"))
    assert state.hand("B") == ("red", "green")


def test_a_picked_copy_is_followed_as_the_hand_closes_up():
    state = play(trading(), "A: offer soy@3", "A: offer blue", "C: accept 2", "B: accept 1")
    assert state.hand("A") == ("soy", "green")


def test_an_offer_lapses_when_its_maker_cannot_pay_and_ids_are_not_reused():
    state = play(trading(), "A: offer chili for red", "A: offer chili", "B: offer green for chili", "C: accept 2")
    assert [offer.id for offer in state.offers] == [3]
    assert [offer.id for offer in play(state, "A: remove 3", "A: offer soy").offers] == [4]
    assert state.play("next").offers == ()


def test_an_offer_leaks_no_hand():
    can, cannot = (play(trading(hand), "A: offer 1 soy for 1 red") for hand in (["red"], ["blue"]))
    assert (can.view("A"), can.view("C")) == (cannot.view("A"), cannot.view("C"))
    assert ("accept 1" in can.legal_moves("B"), "accept 1" in cannot.legal_moves("B")) == (True, False)
    assert play(trading(), "B: offer red@1").view("A") == play(trading(), "B: offer red@3").view("A")


def test_a_seat_may_have_any_name():
    state = trading(names=["Ann", "soy for 2 to go", "花子"]).play("offer 1 soy for 1 red to SOY for 2 to go")
    assert state.offers[0].to == "soy for 2 to go"
    assert bohnanza.position(**state.arguments()) == state


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        (["A: offer for 1 red"], "must give something"),
        (["A: offer 4 soy"], "takes 4 soy, and you have 3"),
        (["A: offer 1 soy@2"], "Card 2 of your hand is not a soy"),
        (["A: offer soy@1, soy@1"], "one card twice"),
        (["A: offer soy", "A: accept 1"], "with yourself"),
        (["A: offer soy to B", "C: accept 1"], "for B alone"),
        (["A: offer soy for red", "B: accept 1 green@2"], "picks more green"),
        (["A: offer soy", "B: remove 1"], "Only its maker or the active player"),
        (["A: offer soy", "B: accept 1", "C: accept 1"], "not on the board"),
        (["B: offer red to C"], "your offers go to A"),
        (["B: offer red for chili", "A: accept 1", "B: offer chili"], "cannot be traded again"),
        (["B: next"], "Only the player whose turn it is"),
        (["A: plant soy"], "Nobody plants during trading"),
        (["A: offer soy"] * 21, "The board holds 20 offers"),
    ],
)
def test_refusals(moves, message):
    with pytest.raises(bw.IllegalMove, match=message):
        play(trading(), *moves)
