"""A timeline with no board."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ....analysis.sight import Sight
from ....core.games import game_of
from ....core.trees.tree import Node, Tree
from ....text.language import Text, nicknamed
from ...screen import Screen
from ..panel import Panel, heading
from .chart import TITLE, Chart
from .strip import ALONE, ShownLine


class Subject(NamedTuple):
    tree: Tree
    #: Whether every hand is face up. Otherwise the chances are a spectator's.
    open: bool
    nicknames: Mapping[str, Text]


class TimelinePanel(Panel):
    sheets = ("coach", "timeline")

    def __init__(self, subject: Callable[[], Subject], go: Callable[[Node], object]) -> None:
        super().__init__()
        self._subject, self._go, self._shown = subject, go, ShownLine("goto", ALONE)

    @property
    def nicknames(self) -> Mapping[str, Text]:
        return self._subject().nicknames

    def style(self) -> str:
        states = [node.state for node in self._shown.through(self._subject().tree.current) if not node.move]
        return "".join(dict.fromkeys(game_of(state).style(state.rules) for state in states)) + super().style()

    def on_goto(self, node: str) -> None:
        self._go(self._subject().tree.node(int(node)))

    def draw(self, lang: str) -> Screen:
        tree, open, _ = self._subject()
        return Screen(heading(lang, TITLE, None) + self._shown.draw(tree.current, Sight(None, open), lang))

    def picture(self, lang: str) -> str:
        tree, open, names = self._subject()
        with nicknamed(names):
            return Chart(self._shown.through(tree.current), Sight(None, open), lang).picture()
