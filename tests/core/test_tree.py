import subprocess
import sys

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty

STATE = beasty.position(queue=["red zebra"], hands={"green": ["crocodile", "seal"], "red": ["lion"]})


def test_both_lines_stay():
    tree = bw.Tree(STATE)
    first = tree.play("crocodile")
    tree.goto(tree.root)
    second = tree.play("seal")
    assert (len(tree), tree.current, tree.root.children) == (3, second, [first, second])
    assert (first.move, first.seat, first.parent, first.state) == ("crocodile", "green", tree.root, STATE.play("croc"))
    assert tree.root.move is None


def test_repeating_a_move_reuses_its_child():
    tree = bw.Tree(STATE)
    first = tree.play("crocodile")
    tree.goto(tree.root)
    assert tree.play("CROC", "Green") is first
    assert len(tree) == 2


def test_a_refusal_leaves_the_tree_alone():
    tree = bw.Tree(STATE)
    with pytest.raises(bw.IllegalMove):
        tree.play("lion")
    with pytest.raises(bw.InvalidInput, match="not a node of this tree"):
        tree.goto(bw.Tree(STATE).root)
    assert (len(tree), tree.current) == (1, tree.root)


def test_the_engine_imports_without_jupyter():
    code = "import sys, bohnanza_widgets as bw; from bohnanza_widgets import beasty; bw.Tree(beasty.new_game())"
    code += "; print({'ipywidgets', 'traitlets', 'pydantic', 'htpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
