"""An explorer holds its tools, and a session holds only so many explorers."""

import gc
import weakref
from collections import Counter

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.drawing.markup import press
from bohnanza_widgets.text.language import Text
from bohnanza_widgets.ui.detours import GAMES_KEPT
from bohnanza_widgets.ui.panels.explorer import panel
from bohnanza_widgets.ui.panels.explorer.tools import TOOLS
from bohnanza_widgets.ui.panels.explorer.tools.tool import Tool
from tests.helpers import click, offered


class StartTool(Tool):
    tab, title = "start", Text("Start")

    def sheet(self, lang):
        return press(Text("Start").say(lang), "rewind")

    def on_rewind(self):
        self.explorer.go(self.tree.root)


def test_a_new_tool_needs_only_to_be_listed(monkeypatch):
    monkeypatch.setattr(panel, "TOOLS", (*TOOLS, StartTool))
    explorer = bw.Explorer(start := beasty.new_game(2, 1), open=True)
    click(explorer, "play|lion")
    assert "rewind|" not in offered(explorer)
    click(explorer, "tab|start", "rewind|")
    assert explorer.state == start and len(explorer.tree) == 2


def test_each_verb_has_one_tool_and_each_tab_one_title():
    verbs = [name for kind in (*TOOLS, panel.ExplorerPanel) for name in dir(kind) if name.startswith("on_")]
    counts = Counter([*verbs, *(tab for tab, _ in {(kind.tab, str(kind.title)) for kind in TOOLS if kind.tab})])
    assert [name for name, count in counts.items() if count > 1] == []


def explore_other_positions(table):
    animals = ["lion", "hippo", "crocodile", "snake", "giraffe", "zebra", "seal", "monkey", "kangaroo", "parrot"]
    for animal in animals[:GAMES_KEPT]:
        table.state = beasty.position(queue=["blue seal"], hands={"red": [animal], "blue": []})
        click(table, "whatif|", "return|")


def test_an_old_what_if_is_let_go_and_its_work_is_offered_again():
    table = bw.Table(start := beasty.position(hands={"red": ["lion", "seal"], "blue": ["zebra"]}))
    click(table, "whatif|", "play|lion")
    first = weakref.ref(table._session.front)
    click(table, "return|")
    explore_other_positions(table)
    gc.collect()
    assert first() is None
    table.state = start
    click(table, "whatif|", "restore|yes")
    assert [node.move for node in table._session.front.tree.root.subtree()] == [None, "lion"]


def test_other_what_ifs_do_not_push_out_a_game_between_people():
    table = bw.Table(start := beasty.new_game(2, 1))
    click(table, "take|red", "whatif|", "play|lion", "return|")
    explore_other_positions(table)
    table.state = start
    click(table, "take|red", "whatif|")
    assert "lion" in [node.move for node in table._session.front.tree.root.subtree()]
