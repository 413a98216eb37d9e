"""Pickles outlive a change in where the code is."""

import json
import pickle
import pickletools
import subprocess
import sys
from copy import deepcopy
from pathlib import Path

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.core.games import game_of
from bohnanza_widgets.core.trees.tree import Node, Tree

STORED = Path(__file__).parent / "stored" / "format-1-pickles"
#: What the first release said of each thing as it pickled it.
FACTS = json.loads((STORED / "things.json").read_bytes())


def stored(name):
    return pickle.loads((STORED / "things.pickle").read_bytes())[name]


def plain(state):
    return json.loads(json.dumps(state.arguments()))


@pytest.mark.parametrize("name", FACTS)
def test_what_the_first_release_pickled_loads_and_plays_on(name):
    things, facts = stored(name), FACTS[name]
    state, seat = things["state"], facts["seat"]
    assert plain(state) == facts["position"]
    assert state == game_of(state).position(**facts["position"])
    assert (things["view"], things["hand"], things["rules"]) == (state.view(seat), state.hand(seat), state.rules)
    assert plain(state.play(things["move"], seat)) == facts["after"]
    node = things["tree"].current
    assert (type(things["tree"]), type(node)) == (Tree, Node)
    assert (plain(node.state), node.comment) == (facts["after"], "Then this.")
    node.comment = "Or that."
    assert deepcopy(things["tree"]).current.comment == "Or that."


@pytest.mark.parametrize("name", FACTS)
def test_a_new_pickle_names_only_the_package(name):
    things = {key: thing for key, thing in stored(name).items() if key != "tree"}
    things["between events"] = things["state"].explain(things["move"], FACTS[name]["seat"]).events[0].after
    named = {where for code, where, _ in pickletools.genops(pickle.dumps(things, 3)) if code.name == "GLOBAL"}
    assert named == {"bohnanza_widgets _unpickle", "builtins frozenset"}
    assert pickle.loads(pickle.dumps(things)) == things


def test_both_kinds_load_in_a_python_that_has_imported_nothing():
    for content in (STORED / "things.pickle").read_bytes(), pickle.dumps({"bohnanza": stored("bohnanza")}):
        code = "import pickle, sys; print(pickle.load(sys.stdin.buffer)['bohnanza']['state'].seats)"
        assert subprocess.check_output([sys.executable, "-c", code], input=content).strip() == b"('A', 'B', 'C', 'D')"


def test_pickled_trees_and_results_load():
    """The position is the ending in the API's page, where the seal wins and the monkey loses."""
    things = pickle.loads((STORED.with_name("results-pickle") / "results.pickle").read_bytes())
    assert things["tree"].as_text() == bw.load(STORED.with_name("format-3") / "record.txt").as_text()
    assert set(things["explanation"].state.bar) == {"red seal", "red zebra"}
    assert things["solved"] == {"seal": (1, 2), "monkey": (-1, -2)}
    assert [(advice.move, advice.chance) for advice in things["advice"]] == [("seal", 1), ("monkey", 0)]
    assert [(mistake.node.move, mistake.better) for mistake in things["review"]] == [("monkey", "seal")]
    assert (things["results"].names, sum(things["results"].win_rates)) == (("easy", "random"), 1)
    assert (things["answer"].guess, things["answer"].right) == ("bar", False)
