"""The graph of chances, and the cards that have not been seen."""

from math import comb

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis.sight import Sight
from bohnanza_widgets.analysis.turning_points import chances_along, turning_points
from bohnanza_widgets.analysis.unseen import whereabouts
from tests.helpers import click, frames, random_game, words


def odds(state, sight):
    return {str(one.zone.title): one.cards for one in whereabouts(state, {}, sight)}


def test_a_hand_of_four_among_twelve_and_a_deck_of_eight():
    state = beasty.new_game(2, 1)
    found = odds(state, Sight("red", False))
    assert [chance for _, chance in found["Blue's hand"].values()] == pytest.approx([4 / 12] * 12)
    assert found["Red's deck"] == dict.fromkeys(state.deck("red"), (1, pytest.approx(1 / 8)))
    assert set(odds(state, Sight(None, True))) == {"Red's deck", "Blue's deck"}


def test_beans_are_counted_and_an_offered_one_is_sure():
    players = {
        "A": {"hand": ["garden"], "fields": ["3 garden"]},
        "B": {"hand": ["soy", "red"]},
        "C": {"hand": ["blue"]},
    }
    state = bohnanza.position(players, phase="trade", revealed=["blue", "blue"]).play("offer 1 soy", "B")
    found, unseen = odds(state, Sight("A", False)), 104 - 4 - 2 - 1
    assert found["Deck, from the top"]["garden"] == (2, pytest.approx(2 / unseen))
    assert found["B's hand"]["soy"][1] == 1
    assert found["B's hand"]["garden"][1] == pytest.approx(1 - comb(unseen - 2, 1) / unseen)


@pytest.mark.parametrize("start", [beasty.new_game(3, 1), bohnanza.new_game(3, 1)])
def test_neither_depends_on_a_hidden_card(start):
    seat = start.to_move
    explorers = [bw.Explorer(deal, seat) for deal in (start, start.view(seat).sample(9))]
    for explorer in explorers:
        click(explorer, "unseen|")
    assert frames(explorers[0]) == frames(explorers[1]) and "the chance that it comes next" in words(explorers[0])


def test_the_graph_ends_on_the_result_and_marks_its_swings():
    state = beasty.position(
        queue=["blue lion", "blue snake", "red zebra", "red parrot"], hands={"red": ["monkey"]}, bar=["red seal"]
    )
    tree = bw.Tree(state)
    tree.play("monkey")
    along = chances_along(tree.current.path(), Sight(None, True))
    assert along[-1].chances == {"red": 0, "blue": 1}
    tree = bw.Tree(start := beasty.new_game(2, 3))
    for _, move, seat in random_game(start, 3):
        tree.play(move, seat)
    along = chances_along(tree.current.path(), Sight("red", False))
    turns = turning_points(along)
    assert 1 <= len(turns) <= 3 and all(abs(a.chances["red"] - b.chances["red"]) >= 0.15 for a, b in turns)
    assert all(sum(one.chances.values()) == pytest.approx(1) for one in along)
    explorer = bw.Explorer(tree, "red")
    click(explorer, "tab|timeline")
    assert f'data-do="goto|{turns[0][1].node.id}">!<' in frames(explorer)[-1]


GAME = (
    "zebra; monkey; giraffe; crocodile; kangaroo 2; parrot zebra; lion; lion; monkey; seal; skunk; snake; seal; "
    "giraffe; hippo; zebra; crocodile; kangaroo 2; snake; hippo; parrot 1; skunk; chameleon parrot 1; chameleon skunk"
)


def pasted(moves, more=""):
    return bw.read_game(f"players: red Ann, blue Ben\n{'; '.join(GAME.split('; ')[:moves])}\n{more}")


def test_a_hand_at_the_end_of_a_record_is_kept_and_counted():
    """Ann has played six cards and holds four, so her deck is the chameleon and the parrot."""
    tree = bw.read_game(pasted(12, "[hand Ann: seal, hippo, crocodile, snake]").as_text())
    node = tree.current
    assert sorted(node.state.hand("red")) == ["red crocodile", "red hippo", "red seal", "red snake"]
    found = [one.cards for one in whereabouts(node.state, node.unknown, Sight(None, True))]
    assert {"red chameleon": (1, 0.5), "red parrot": (1, 0.5)} in found


def test_named_cards_leave_the_panel_of_unseen_ones():
    explorer = bw.Explorer(pasted(12))
    click(explorer, "unseen|")
    assert "50%" not in words(explorer)
    for place, animal in enumerate(["seal", "hippo", "crocodile", "snake"]):
        click(explorer, f"name|{place}", f"named|red {animal}")
    assert words(explorer).count("50%") >= 2


def test_a_lost_ending_is_lost_on_the_graph_and_to_the_coach():
    """After move 21, Ben's best is 3 to 3, and he loses the tie-break."""
    tree = pasted(21)
    assert chances_along(tree.current.path(), Sight(None, True))[-1].chances == {"red": 1, "blue": 0}
    explorer = bw.Explorer(tree)
    click(explorer, "hint|")
    assert "Loses the tie-break to best play" in words(explorer)
