"""Lines cut into turns, and the words that sum a turn up."""

import pytest

from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis.turns import turn_number, turns_of
from bohnanza_widgets.core.trees.tree import Tree
from tests.helpers import random_game

DECK = ["red", "blue", "wax", "wax", "wax", "stink", "stink", "chili", "chili", "chili", "chili"]
FIRST_TURN = ["plant 1", "next", "offer red for soy", ("accept 1", "Ben"), "next", "plant soy", "harvest 2"]
FIRST_TURN += ["plant blue", ("harvest 1", "Ben"), "plant red"]


def played(moves, **changes):
    players = {
        "Ann": {"hand": ["soy", "coffee"], "fields": ["1 soy", "3 green"]},
        "Ben": {"hand": ["green", "soy"], "fields": ["4 blue", "2 stink"]},
        "Cy": {"hand": ["wax"]},
    }
    tree = Tree(bohnanza.position(players, **({"deck": DECK, "rules": "rio-grande"} | changes)))
    for move in moves:
        tree.play(*([move] if isinstance(move, str) else move))
    return tree


def outline(nodes):
    return [(turn.number, turn.seat, len(turn.nodes)) for turn in turns_of(nodes)]


def test_a_turn_is_summed_up():
    first, second = turns_of(played([*FIRST_TURN, "harvest 2"]).current.path())
    assert str(first.summary) == (
        "Plants 2 soy and 1 blue. Trades 1 red to Ben for 1 soy. Harvests 3 green for 1 coin. "
        "Ben harvests 4 blue for 1 coin."
    )
    assert (second.number, second.seat, str(second.summary)) == (2, "Ben", "Harvests 2 stink for 0 coins.")


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        (["offer red", ("accept 1", "Cy")], "Gives 1 red to Cy."),
        ([("offer wax", "Cy"), "accept 1"], "Gets 1 wax from Cy."),
        ([("offer soy for red", "Ben"), "accept 1"], "Trades 1 red to Ben for 1 soy."),
        (["offer red", ("accept 1", "Cy"), ("offer soy", "Ben"), "accept 2"], "Trades with Cy and Ben."),
    ],
)
def test_a_trade_is_told_from_the_side_of_the_turns_player(moves, words):
    (turn,) = turns_of(played(["plant 1", "next", *moves]).current.path()[3:])
    assert (turn.seat, str(turn.summary)) == ("Ann", words)


def test_a_line_may_start_in_mid_turn():
    path = played([*FIRST_TURN, "harvest 2"]).current.path()
    assert outline(path[4:]) == [(1, "Ann", 7), (2, "Ben", 1)]
    assert outline(path[-1:]) == [(2, "Ben", 1)]
    assert outline(path[:1]) == []


def test_a_change_stands_alone_and_ends_no_turn():
    tree = played(FIRST_TURN[:2])
    tree.change("rule", tree.current.state.with_rules("rio-grande"), {})
    tree.play("offer red")
    assert outline(tree.current.path()) == [(1, "Ann", 2), (1, None, 1), (1, "Ann", 1)]
    assert str(turns_of(tree.current.path())[1].summary) == "Other rules"


@pytest.mark.parametrize(
    "start",
    [beasty.new_game(3, seed=1, rules="advanced"), bohnanza.new_game(2, seed=1, rules="rio-grande")],
    ids=["beasty", "duel"],
)
def test_a_whole_game_goes_round_the_table(start):
    tree = Tree(start)
    for _, move, seat in random_game(start, 1):
        tree.play(move, seat)
    path = tree.current.path()
    turns = turns_of(path)
    assert [node for turn in turns for node in turn.nodes] == path[1:]
    assert [turn.number for turn in turns] == [*range(1, len(turns) + 1)]
    assert all(turn_number(turn.nodes[0]) == turn_number(turn.nodes[-1]) == turn.number for turn in turns)
    if start.game == "bohnanza":
        assert [turn.seat for turn in turns] == [start.seats[index % 2] for index in range(len(turns))]
        assert str(turns[-1].summary).endswith(str(tree.current.state.verdict()))
    else:
        aside = [turn for turn in turns if turn.nodes[0].move.aside]
        assert len(turns) == len(path) - 1
        assert aside
        assert len({str(turn.summary) for turn in aside}) == 1
