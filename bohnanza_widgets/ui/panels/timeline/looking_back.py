"""A finished game's timeline, under the board at any of its turns. The game itself stays as it ended."""

from __future__ import annotations

from htpy import Node

from ....analysis.coach import Debrief
from ....analysis.sight import Sight
from ....core.scene import Scene
from ....core.trees.tree import Node as TreeNode
from ....drawing.markup import wrap
from ....text.language import Text
from ...screen import Screen
from ..panel import main_button
from ..stage import Stage
from .strip import ShownLine


class LookingBack:
    def __init__(self, end: TreeNode) -> None:
        self.end, self.at, self._shown = end, end, ShownLine("look_back")
        self._shown.through(end)

    def screen(self, sight: Sight, debrief: Debrief | None, above: Node, bots: object, lang: str) -> Screen:
        node = self.at
        seat = sight.seat or (node.state.seats[0] if sight.everything else None)
        scene = Scene.of(
            node.state, seat, sight.everything, lang=lang, bots=bots, ending=False, recorded=True, aids=False
        )
        below = wrap("div", "bw-wide", self._shown.draw(node, sight, lang, debrief))
        screen = Stage(node.state).screen(scene, sight.everything, above, below)
        return screen._replace(main=main_button(Text("Back to the game"), lang, "look_back", data_focus=False))
