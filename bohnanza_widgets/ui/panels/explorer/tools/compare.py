"""Two nodes side by side."""

from __future__ import annotations

from htpy import Node

from .....analysis.lines import differences
from .....core.scene import Scene
from .....core.trees.tree import Node as TreeNode
from .....drawing.markup import press, wrap
from .....text.language import Text
from ..labels import label, standing
from .tool import Tool


class CompareTool(Tool):
    tab, title = "compare", Text("Compare")
    pinned: TreeNode | None = None

    def on_pin(self) -> None:
        self.pinned = self.tree.current

    def sheet(self, lang: str) -> Node:
        pin = press(Text("Pin this position as A").say(lang), "pin")
        if not (self.pinned and self.pinned in self.tree):
            return wrap("div", "bw-foot", pin, Text("Pin one position, then go to another in the tree.").say(lang))
        sides = [(label(node, self.sight), self.sight.sketch(node)) for node in (self.pinned, self.tree.current)]
        found = differences(sides[0][1], sides[1][1])
        columns = []
        for letter, (name, sketch) in zip("AB", sides, strict=True):
            state, game = sketch.base, self.game
            scores = standing(state)
            board = (game.glance.draw if game.glance else game.board)(
                Scene.of(state, None, open=False, lang=lang, marks=found.marks)
            )
            title = wrap("p", "", wrap("b", "", f"{letter}: {name.say(lang)} · "), wrap("small", "", scores.say(lang)))
            columns.append(wrap("div", "", title, wrap("div", "bw-stage", board)))
        words = wrap("ul", "bw-differences", [wrap("li", "", line.say(lang)) for line in found.words])
        return [wrap("div", "bw-pair", columns), words, wrap("div", "bw-foot", pin)]
