"""A table with its tree of what-ifs."""

from __future__ import annotations

from ...core.language import Text
from ...core.markup import press
from ...core.tree import Node
from ..screen import Screen
from .branches import branches
from .table import TablePanel


class ExplorerPanel(TablePanel):
    sheets = ("explorer",)

    def on_goto(self, node: str) -> None:
        self.go(self.tree.node(int(node)))

    def on_reveal(self, _: str) -> None:
        self.open, self.holder = not self.open, None

    def label(self, node: Node) -> Text:
        if node.move is None:
            return Text("Start")
        return self.game.move_name(node.move, seen=self.open or node.seat == self.eyes)

    def draw(self, lang: str) -> Screen:
        reveal = press((Text("Hide the hands") if self.open else Text("Show all hands")).say(lang), "reveal")
        heading = self.heading(lang, Text("What if?"), [reveal, self.tools(lang)])
        return self.screen(lang, heading, branches(self.tree, lang, self.label))
