"""The timeline: what it draws of a line, where its turns lead, and what it keeps to itself."""

import json
import re
from itertools import islice
from xml.etree.ElementTree import fromstring

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis.turns import turns_of
from bohnanza_widgets.beasty.drawing.timeline import passage, timeline
from bohnanza_widgets.core.timeline import Axis
from bohnanza_widgets.ui.panels.timeline.strip import window
from tests.helpers import click, frames, offered, random_game, words
from tests.widgets.test_hidden_cards import twins


def played(start, moves=None):
    tree = bw.Tree(start)
    for _, move, seat in islice(random_game(start, 1), moves):
        tree.play(move, seat)
    return tree


def faces(tree):
    """Each as its animal, its turn from 1, and its height. A step of 100 leaves no doubt about the turn."""
    axis = Axis(tree.root.state, [(node,) for node in tree.root.onward()], 100, "en")
    return [(face.art.name, face.x // 100 + 1, face.y) for face in timeline(axis).faces]


def test_a_giraffe_climbs_a_step_a_turn():
    hands = {"red": ["giraffe"], "blue": ["zebra"]}
    tree = bw.Tree(beasty.position(queue=["blue parrot", "blue monkey"], hands=hands))
    tree.play("giraffe")
    tree.play("zebra")
    heights = {(name, turn): y for name, turn, y in faces(tree)}
    assert heights["giraffe", 1] == heights["monkey", 0] and heights["giraffe", 2] == heights["parrot", 0]


def test_lines_end_in_the_crocodile_or_at_the_gate():
    meal = bw.Tree(beasty.position(queue=["red zebra", "blue parrot", "red seal"], hands={"green": ["crocodile"]}))
    assert passage(meal.play("crocodile")).out == dict.fromkeys(["red seal", "blue parrot"], "green crocodile")
    queue = ["red lion", "blue snake", "red zebra", "blue seal"]
    gate = passage(bw.Tree(beasty.position(queue=queue, hands={"green": ["monkey"]})).play("monkey"))
    assert (gate.queue, gate.entered, gate.out) == ((*queue, "green monkey"), tuple(queue[:2]), {"green monkey": None})


@pytest.mark.parametrize("rules", ["standard", "advanced"])
def test_every_animal_ends_where_the_game_left_it(rules):
    tree = played(beasty.new_game(4, 2, rules))
    turns, end = list(filter(None, map(passage, tree.root.onward()))), tree.current.state
    assert sorted(card for turn in turns for card in turn.entered) == sorted(end.bar)
    assert sorted(card for turn in turns for card in turn.out) == sorted(end.out)


@pytest.mark.parametrize("kind", [bw.Table, bw.Explorer])
def test_it_follows_a_widget_and_takes_it_to_a_turn(kind):
    source = kind(start := beasty.new_game(2, 1))
    shown = bw.Timeline(source)
    source.play("lion")
    source.play(source.state.legal_moves()[0])
    assert "Turn 2, Blue" in words(shown)
    click(shown, "goto|1")
    assert source.state == start.play("lion") and "Turn 1, Red: lion" in words(shown) and "goto|2" in offered(shown)
    source.state = bohnanza.new_game(3, 1)
    assert "goto|1" not in offered(shown) and "Bohnanza" in shown.svg


def test_a_side_line_stays_while_the_user_goes_back_along_it():
    tree = played(beasty.new_game(2, 1), 2)
    shown, first = bw.Timeline(tree), tree.root.children[0]
    tree.goto(first)
    side = tree.play(next(move for move in first.state.legal_moves() if move != first.children[0].move))
    click(shown, "goto|0")
    assert tree.current is tree.root and f"goto|{side.id}" in offered(shown)
    tree.goto(side)
    tree.delete()
    assert f"goto|{side.id}" not in offered(shown)


@pytest.mark.parametrize("start", [beasty.new_game(2, 1), bohnanza.new_game(3, 1)], ids=["beasty", "bohnanza"])
def test_it_saves_as_plain_svg(start, tmp_path):
    shown = bw.Timeline(played(start, 12))
    shown.save(tmp_path / "game.svg")
    saved = (tmp_path / "game.svg").read_text("utf-8")
    assert saved == shown.svg and "100%" in fromstring(saved).itertext()
    assert "<pattern" not in saved and "class=" not in saved
    assert set(re.findall(r'href="#([^"]+)"', saved)) <= set(re.findall(r' id="([^"]+)"', saved))


def test_a_state_has_no_timeline():
    with pytest.raises(bw.InvalidInput, match="a tree, a Table or an Explorer"):
        bw.Timeline(beasty.new_game(2, 1))


@pytest.mark.parametrize("name", ["beasty", "beasty, advanced", "bohnanza"])
def test_deals_that_look_alike_have_one_timeline(name):
    seen = []
    for start, moves in twins(name):
        table = bw.Table(start, seat=start.seats[0])
        for move in moves:
            table.play(*move)
        shown = bw.Timeline(table)
        seen.append((frames(shown), shown.svg, bw.Timeline(table._panel.tree).svg))
    assert seen[0] == seen[1]


def test_a_finished_game_is_looked_back_on_and_stays_finished():
    table = bw.Table(start := beasty.new_game(2, 1), seat="red")
    for _, move, _ in random_game(start, 1):
        table.play(move)
    click(table, "look_back|24", "look_back|3")
    assert "Turn 3, Red" in words(table) and table.state.is_over
    click(table, "look_back|")
    assert "again|" in offered(table)


def test_two_lines_are_laid_together_from_where_they_part():
    queue = ["blue parrot", "blue seal"]
    explorer = bw.Explorer(beasty.position(queue=queue, hands={"red": ["crocodile", "zebra"], "blue": ["snake"]}))
    click(explorer, "play|crocodile", "goto|0", "play|zebra", "tab|timeline")
    click(explorer, "lay_under|", value="1")
    assert re.search("Line A: Turn 1, Red: zebra.*Line B: Turn 1, Red: crocodile", words(explorer))
    assert "Out: Only B has blue" in words(explorer)
    click(explorer, "goto|1")
    assert explorer.state.queue == ("red crocodile",) and "Two lines" not in words(explorer)


@pytest.mark.parametrize("start", [beasty.new_game(4, 1), bohnanza.new_game(5, 1)], ids=["beasty", "bohnanza"])
def test_a_whole_game_is_within_the_budgets(start):
    explorer = bw.Explorer(played(start), open=True)
    click(explorer, "tab|timeline")
    shown = bw.Timeline(explorer)
    assert len(json.dumps(explorer._screen, ensure_ascii=False).encode()) <= 40_000
    assert len(json.dumps(shown.get_state())) <= 80_000


def test_a_long_line_is_shown_around_the_current_turn():
    tree = bw.Tree(start := beasty.new_game(2, 1))
    for _ in range(70):
        tree.change("position", start, {})
    line = tree.current.path()
    turns = turns_of(line)
    for node in line:
        part = [turn.nodes[0] for turn in window(turns, node, 24)]
        assert len(part) == 24 and set(line[max(node.depth - 5, 1) : node.depth + 6]) <= set(part)
