"""The explorer's list of moves."""

import re
from html import unescape
from itertools import islice
from random import Random

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from tests.helpers import click, frames, offered, random_game, words

LUNCH = beasty.position(queue=["red zebra"], hands={"green": ["crocodile", "seal"], "red": ["lion", "hippo"]})


def outline(widget):
    """What a screen reader says of each entry, with the side lines in brackets and a > before the current one."""
    listed = frames(widget)[-1].split('class="bw-moves"')[1].split("<button hidden")[0]
    said, closers = [], []
    for tag in re.findall(r"</?div[^>]*>|<button[^>]*>", listed):
        if tag.startswith("<div"):
            said.append("(" * ("bw-aside" in tag))
            closers.append(")" * ("bw-aside" in tag))
        elif tag == "</div>":
            said.append(closers.pop())
        elif name := re.search('aria-label="([^"]*)"', tag):
            said.append(">" * ("aria-current" in tag) + unescape(name[1]))
    return " ".join(filter(None, said))


def played(start, moves=None):
    tree = bw.Tree(start)
    for _, move, seat in islice(random_game(start, 1), moves):
        tree.play(move, seat)
    return tree


def test_a_side_line_follows_the_move_that_it_replaces():
    explorer = bw.Explorer(LUNCH)
    click(explorer, "play|seal", "play|lion", "goto|0", "play|crocodile", "play|hippo", "undo|")
    assert outline(explorer) == "Start 1. Green: seal ( >1. Green: crocodile 2. Red: hippo ) 2. Red: lion"
    explorer.tree.node(1).comment = "Turn it <round>"
    assert re.search(r"seal\s*Turn it <round>\s*crocodile", words(explorer))


def test_a_whole_game_is_listed_from_any_of_its_moves():
    tree = played(beasty.new_game(4, 1))
    explorer = bw.Explorer(tree, open=True)
    for node in 48, 0, 20:
        click(explorer, f"goto|{node}")
        assert re.findall(r"(\d+)\. ", outline(explorer)) == [str(number) for number in range(1, 49)]


def test_the_game_that_was_played_stays_the_main_line():
    table = bw.Table(LUNCH)
    click(table, "whatif|", "play|crocodile")
    assert outline(table) == "Start ( >1. Green: crocodile )"
    click(table, "return|", "play|seal", "whatif|", "play|lion")
    assert outline(table) == "Start 1. Green: seal ( 1. Green: crocodile ) ( >2. Red: lion )"
    click(table, "return|", "play|hippo", "whatif|")
    assert outline(table) == "Start 1. Green: seal ( 1. Green: crocodile ) >2. Red: hippo ( 2. Red: lion )"


def test_a_review_leaves_its_marks_in_the_list():
    """The seal wins here, and the monkey loses, as docs/exploring.md works out."""
    queue = ["blue lion", "blue hippo", "red snake", "red zebra"]
    table = bw.Table(beasty.position(queue=queue, hands={"red": ["seal", "monkey"]}))
    click(table, "play|monkey", "play|seal", "whatif|")
    assert outline(table) == "Start 1. Red: monkey >2. Red: seal"
    click(table, "return|", "review|", "whatif|", "goto|0")
    assert outline(table) == ">Start 1. Red: monkey, Mistake 2. Red: seal"


def test_rules_have_the_names_that_the_menu_gives_them():
    explorer = bw.Explorer(LUNCH)
    click(explorer, next(intent for intent in ("tab|change", "tab|moves") if intent in offered(explorer)))
    rule = next(iter(LUNCH.rules.switches))
    for choice in rule, rule, "advanced":
        name = unescape(re.search(f'<option value="{choice}">([^<]*)', frames(explorer)[-1])[1])
        click(explorer, "rule|", value=choice)
        assert outline(explorer).endswith(name)


def test_bohnanza_is_numbered_by_turn_in_the_list_and_as_text():
    start = bohnanza.new_game(3, 1)
    tree, numbers = played(start, 150), [1]
    for node in tree.root.onward()[:-1]:
        numbers.append(numbers[-1] + (node.state.active != node.before.active))
    assert numbers[-1] > 2
    explorer = bw.Explorer(tree, open=True)
    turns = re.findall(r'class="bw-summed[^>]*data-n="(\d+)" aria-expanded="(\w+)"', frames(explorer)[-1])
    assert turns == [(str(number), str(number == numbers[-1]).lower()) for number in sorted(set(numbers))]
    text = tree.as_text()
    assert re.findall(r"(?m)^(\d+)\. ", text) == [*map(str, numbers)]
    assert bw.read_game(text).current.state == tree.current.state


@pytest.mark.parametrize("start", [beasty.new_game(4, 1), bohnanza.new_game(4, 1)], ids=["beasty", "bohnanza"])
def test_any_node_of_a_tangled_tree_is_listed_once_in_a_list_of_bounded_size(start):
    tree, rng = played(start, 30), Random(1)
    while len(tree) < 500:
        path = tree.current.path()
        node = tree.goto(rng.choice(path[-4:] if rng.random() < 0.9 else path))
        for _, move, seat in islice(random_game(node.state, rng.random()), 3):
            tree.play(move, seat)
    explorer = bw.Explorer(tree, open=True)
    for node in rng.sample(range(len(tree)), 25):
        tree.goto(tree.node(node))
        page = frames(explorer)[-1]
        assert re.findall(r'class="bw-node[^>]*goto\|(\d+)"[^>]*aria-current', page) == [str(node)]
        assert page.count('class="bw-node') < 200
