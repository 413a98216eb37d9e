import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty

STATE = beasty.position(
    queue=["red zebra", "blue parrot", "blue zebra"],
    hands={"green": ["crocodile", "parrot", "chameleon", "kangaroo"], "red": ["seal"]},
)


@pytest.mark.parametrize(
    ("spelling", "move"),
    [
        ("  CROC ", "crocodile"),
        ("green crocodile", "crocodile"),
        ("わに", "crocodile"),
        ("鱷魚", "crocodile"),
        ("ｋａｎｇａｒｏｏ　２", "kangaroo 2"),
        ("カンガルー2", "kangaroo 2"),
        ("parrot blue zebra", "parrot 3"),
        ("parrot parrot", "parrot 2"),
        ("鸚鵡 紅色斑馬", "parrot 1"),
        ("chameleon as zebra", "chameleon zebra"),
        ("chameleon parrot red zebra", "chameleon parrot 1"),
    ],
)
def test_spellings(spelling, move):
    assert STATE.play(spelling) == STATE.play(move)


def test_a_forced_choice_is_spelt_in_full_and_may_be_left_out():
    state = beasty.position(queue=["red kangaroo"], hands={"green": ["parrot", "kangaroo", "chameleon"]})
    assert state.legal_moves() == ("parrot 1", "kangaroo 1", "chameleon kangaroo 1")
    for move in state.legal_moves():
        assert state.play(move.split()[0]) == state.play(move)


@pytest.mark.parametrize(
    ("spelling", "error", "message"),
    [
        ("lion", bw.IllegalMove, "Green has no lion in hand, only: crocodile, parrot, chameleon and kangaroo"),
        ("kangaroo 3", bw.IllegalMove, 'one or two animals.*"kangaroo 1" or "kangaroo 2"'),
        ("kangaroo 0", bw.IllegalMove, "one or two animals"),
        ("parrot 4", bw.IllegalMove, "no other animal at place 4"),
        ("parrot red lion", bw.IllegalMove, "no red lion in the queue"),
        ("parrot", bw.IllegalMove, "needs a choice"),
        ("parrot zebra", bw.InvalidInput, '"parrot 1" or "parrot 3"'),
        ("chameleon lion", bw.IllegalMove, "no lion in the queue"),
        ("chameleon chameleon", bw.IllegalMove, "cannot copy a chameleon"),
        ("set aside parrot", bw.IllegalMove, "only at the start"),
        ("red seal", bw.IllegalMove, "Green is to move"),
        ("crocodil", bw.InvalidInput, 'Did you mean "crocodile"'),
        ("crocodile 2", bw.InvalidInput, "not a move"),
        ("", bw.InvalidInput, "not a move"),
        ("x" * 1000, bw.InvalidInput, "too long"),
        (None, bw.InvalidInput, "Expected text"),
    ],
)
def test_refusals_name_the_cause(spelling, error, message):
    with pytest.raises(error, match=message):
        STATE.play(spelling)


def test_a_move_from_another_position_is_checked_like_a_spelling():
    short = beasty.position(queue=["red zebra"], hands={"green": ["parrot"]}, decks={"green": ["crocodile"]})
    for move in STATE.read_move("parrot 3"), STATE.read_move("crocodile"):
        with pytest.raises(bw.IllegalMove):
            short.play(move)


def test_only_the_seat_to_move_plays():
    assert STATE.legal_moves("red") == ()
    with pytest.raises(bw.IllegalMove, match="Green's turn"):
        STATE.play("seal", "red")
