import json
import os
from itertools import islice

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.core import study, unknown
from tests.helpers import random_game


def outline(tree):
    return [
        (node.depth, node.kind, node.move, node.seat, node.state, node.comment, node.unknown, node is tree.current)
        for node in tree.root.subtree()
    ]


def rich_tree(start, longest=None):
    tree = bw.Tree(start)
    for _, move, seat in islice(random_game(start, 1), longest):
        tree.play(move, seat)
    middle = tree.goto(tree.current.path()[9])
    tree.annotate('ワニ "here" </script>')
    tree.change("rule", middle.state.with_rules(middle.state.rules.without(next(iter(start.rules.switches)))), {})
    tree.goto(middle)
    tree.change("position", *unknown.build(unknown.masked(middle.state, unknown.unseen_by(middle.state, None, {}))))
    tree.play(tree.current.state.legal_moves()[0])
    tree.promote()
    return tree


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "study.json"
    bw.save(rich_tree(beasty.new_game(2, 1)), path)
    return path


@pytest.mark.parametrize("start", [beasty.new_game(3, 1, "advanced"), bohnanza.new_game(7, 1, "rio-grande")])
def test_a_study_comes_back_whole(start, tmp_path):
    tree = rich_tree(start)
    bw.save(tree, tmp_path / "study.json")
    assert outline(bw.load(tmp_path / "study.json")) == outline(tree)


def test_a_state_comes_back_as_a_tree(tmp_path):
    bw.save(beasty.new_game(2, 1), str(tmp_path / "one.json"))
    tree = bw.load(str(tmp_path / "one.json"))
    assert (len(tree), tree.root.state) == (1, beasty.new_game(2, 1))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_it_opens_however_it_was_saved_again(saved, encoding):
    clean = outline(bw.load(saved))
    saved.write_bytes(saved.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert outline(bw.load(saved)) == clean


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[: len(text) // 2], "truncated"),
        (lambda text: text[:20], "truncated"),
        (lambda text: text.replace('"format": 3', '"format": 4'), "newer release"),
        (lambda text: json.dumps({"cells": [], "nbformat": 4}), "not a study"),
        (lambda text: "name,score", "not a study"),
        (lambda text: "[" * 100_000, "nested too deeply"),
        (lambda text: text + " " * study.LARGEST_FILE, "too large"),
        (lambda text: text.replace('"parent": 0', '"parent": 7'), "node 1: parent must be the id of an earlier node"),
        (lambda text: text.replace('"move": "', '"move": "x', 1), "node 1: .*is not an animal"),
        (lambda text: text.replace('"game": "beasty"', '"game": "os"'), "not one of the games"),
    ],
)
def test_a_bad_file_names_its_fault(saved, damage, message):
    saved.write_text(damage(saved.read_text("utf-8")), "utf-8")
    with pytest.raises(bw.InvalidInput, match=message):
        bw.load(saved)


def test_a_failed_save_leaves_the_old_file(saved, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = saved.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(bw.InvalidInput, match="No space left"):
        bw.save(beasty.new_game(), saved)
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (before, [saved])


def test_a_line_of_ten_thousand_nodes_needs_no_recursion(tmp_path):
    tree = bw.Tree(bohnanza.position(phase="trade", revealed=["soy"]))
    for number in range(1, 5001):
        tree.play("offer soy")
        tree.play(f"remove {number}")
    bw.save(tree, tmp_path / "long.json")
    explorer = bw.Explorer(bw.load(tmp_path / "long.json"))
    assert (len(explorer.tree), explorer.state) == (10_001, tree.current.state)
    tree.goto(tree.root.children[0])
    tree.delete()
    assert len(tree) == 1
