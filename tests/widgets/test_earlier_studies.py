"""A study and autosaves that the first release wrote, when a new giraffe could recur.

`positions.json` holds the position that that release had at each node.
"""

import json
import shutil
from pathlib import Path

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from tests.helpers import click, words

STORED = Path(__file__).parents[1] / "stored" / "format-1-explorer"
NOTE = "An earlier release let a giraffe move in a way that the rules do not allow."


def opened(_):
    return bw.load(STORED / "study.json")


def saved_again(folder):
    bw.save(opened(folder), folder / "again.json")
    assert json.loads((folder / "again.json").read_bytes())["format"] == 3
    return bw.load(folder / "again.json")


def restored(folder, restarts=1):
    shutil.copytree(STORED / "explorers", folder / "data" / "explorers")
    for _ in range(restarts):
        explorer = bw.Explorer(beasty.position(**json.loads((STORED / "positions.json").read_bytes())[0]))
        click(explorer, "restore|yes")
    return explorer.tree


def restored_twice(folder):
    return restored(folder, restarts=2)


@pytest.mark.parametrize("read", [opened, saved_again, restored, restored_twice])
def test_it_opens_whole_on_the_positions_that_it_was_saved_with(read, tmp_path, monkeypatch):
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    tree, stored = read(tmp_path), json.loads((STORED / "study.json").read_bytes())
    corrected = [node.parent for node in tree.root.subtree() if node.kind == "ruling"]
    nodes = [node for node in tree.root.subtree() if node not in corrected]
    assert [node.state.arguments() for node in nodes] == json.loads((STORED / "positions.json").read_bytes())
    assert tree.current is nodes[stored["current"]]
    for node, entry in zip(nodes, stored["nodes"], strict=True):
        step = node.parent if node.kind == "ruling" else node
        assert (step.move, node.comment) == (entry.get("move"), entry.get("comment", ""))
        assert step.parent is (nodes[entry["parent"]] if "parent" in entry else None)
    assert nodes[8].unknown["hand:red"] == (True,)
    # One giraffe is blocked by the hippo, stays last and is out. The other passes the monkey, and no more.
    assert [node.state.queue for node in corrected] == [("blue hippo", "blue seal"), ("blue parrot", "red giraffe")]
    with pytest.raises(bw.IllegalMove):
        corrected[0].state.play(nodes[2].move)


def test_what_that_release_added_to_restored_work_is_found(tmp_path, monkeypatch):
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    shutil.copytree(STORED / "explorers", tmp_path / "data" / "explorers")
    explorer = bw.Explorer(beasty.new_game(), open=True)
    click(explorer, "restore|yes")
    assert explorer.tree.current.comment == "Added after restoring"


def test_the_explorer_says_why_there_are_two_positions():
    explorer = bw.Explorer(opened(None))
    assert "As saved" in words(explorer)
    assert NOTE in words(explorer)
    click(explorer, "goto|1")
    assert f"This is what the rules give. {NOTE}" in words(explorer)
    click(explorer, "goto|0")
    assert NOTE not in words(explorer)


def test_a_study_of_format_2_plays_by_the_rules(tmp_path):
    tree = bw.Tree(opened(None).root.state)
    tree.play("giraffe")
    bw.save(tree, tmp_path / "new.json")
    assert [node.kind for node in bw.load(tmp_path / "new.json").root.subtree()] == ["start", "move"]
