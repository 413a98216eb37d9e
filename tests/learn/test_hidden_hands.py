"""Puzzles in which the rival may hold any card that it has not played."""

import pickle
from itertools import combinations

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.core.games import game_of
from bohnanza_widgets.core.scene import Scene
from bohnanza_widgets.learn.lessons.challenge import Challenge
from bohnanza_widgets.learn.progress.journal import task_of
from bohnanza_widgets.learn.puzzles.attempt import Attempt
from bohnanza_widgets.learn.teacher.writing import written_puzzle
from bohnanza_widgets.text.errors import InvalidInput

GONE = [f"red {animal}" for animal in ("lion", "hippo", "snake", "monkey", "chameleon", "parrot", "skunk", "seal")]
LEFT = ["crocodile", "giraffe", "zebra", "kangaroo"]
GOAL = {"safe": ["green parrot"]}


def table(hand, **more):
    return beasty.position(["green parrot"], {"green": ["zebra", "giraffe"], "red": list(hand)}, out=GONE, **more)


def puzzle(hand, hidden="red"):
    return written_puzzle(table(hand), {"goal": GOAL, "moves": 2, "hidden": hidden})


def test_a_move_must_work_against_every_hand():
    start = puzzle(["zebra", "kangaroo"]).steps[0].start
    against = [Challenge(table(hand), GOAL, 2).good_moves(table(hand), 2) for hand in combinations(LEFT, 2)]
    assert ["zebra", "giraffe"] in against
    assert set(Challenge(start, GOAL, 2).good_moves(start, 2)) == set.intersection(*map(set, against)) == {"zebra"}


def test_a_wrong_move_is_refuted_by_a_card_that_could_be_held():
    attempt = Attempt(puzzle(["zebra", "kangaroo"]).steps[0].challenge)
    assert attempt.play("giraffe")[1] == ("crocodile", "red")
    assert "Red could hold" in str(attempt.refutation)


def test_nothing_is_kept_of_the_typed_hand():
    one, other = puzzle(["zebra", "kangaroo"]), puzzle(["crocodile", "giraffe"])
    start = one.steps[0].start
    assert (start, one.source) == (other.steps[0].start, other.source)
    assert "red" not in Scene.of(start, "green", open=True).hands
    assert beasty.position(**task_of(one.steps[0])["position"]) == start
    for move in LEFT[:3]:
        after = start.play("zebra").play(move)
        assert beasty.position(**after.arguments()) == after == pickle.loads(pickle.dumps(after))


def test_the_learners_own_hand_cannot_be_hidden():
    with pytest.raises(InvalidInput, match="own hand"):
        puzzle(["zebra"], "green")


def test_a_what_if_is_saved_with_its_hand_hidden(tmp_path):
    start = puzzle(["zebra", "kangaroo"]).steps[0].start
    tree = bw.Tree(start)
    tree.play("giraffe")
    tree.play("zebra")
    bw.save(tree, tmp_path / "study.json")
    assert bw.load(tmp_path / "study.json").current.state == tree.current.state
    assert game_of(start).sketcher.sketch(start).cards["hand:red"] == ["?", "?"]
