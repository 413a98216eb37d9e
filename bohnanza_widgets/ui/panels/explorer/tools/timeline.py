"""The line that is being explored, over time; or two lines, one above the other."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import dropwhile

from htpy import Node
from markupsafe import Markup

from .....analysis.lines import differences
from .....analysis.turns import turns_of
from .....core.scene import Scene
from .....core.trees.tree import Node as TreeNode
from .....drawing.markup import choices, wrap
from .....text.language import Text
from ....screen import Screen
from ...panel import heading, main_button
from ...timeline.chart import TITLE, Chart, step_for, told
from ...timeline.strip import ALONE, ShownLine, fitting, going_by, pressable, scrolling
from ..labels import label, standing
from .tool import Tool

_MOST_CHOICES = 24


def _from_the_parting(line: Sequence[TreeNode], most: int) -> list[TreeNode]:
    """With the position before its first move."""
    moves = list(dropwhile(lambda node: not node.move, line))
    shown = [node for turn in turns_of(moves)[:most] for node in turn.nodes]
    return [shown[0].parent or shown[0], *shown] if shown else [line[-1]]


class TimelineTool(Tool):
    tab, title, styles, wide = "timeline", TITLE, ("timeline",), True
    #: The first node of the line that is laid under this one.
    _other: TreeNode | None = None

    def reset(self) -> None:
        self._shown = ShownLine("goto")

    def interrupt(self) -> None:
        self._other = None

    def on_lay_under(self, node: str) -> None:
        self._other = self.tree.node(int(node)) if node else None

    def _other_lines(self, lang: str) -> Node:
        """Those that part from this one nearest to the current node."""
        current = self.tree.current
        forks = [
            (turn.number, other)
            for turn in turns_of(self._shown.through(current))
            for node in turn.nodes
            for other in (node.parent.children[:_MOST_CHOICES] if node.parent else ())
            if other is not node
        ]
        near = sorted(forks, key=lambda fork: abs(fork[1].depth - current.depth))[:_MOST_CHOICES]
        names = {
            str(other.id): Text("Turn {number}: {move}", number=number, move=label(other, self.sight))
            for number, other in sorted(near, key=lambda fork: fork[1].depth)
        }
        title = Text("Compare with another line")
        return bool(names) and wrap("div", "bw-lay-under", choices(title, {"": title, **names}, "", lang, "lay_under"))

    def board(self, scene: Scene) -> Scene:
        """Where anyone may move at any time, a seat's own controls would not fit. A spectator sees every seat."""
        if self.is_open and self.game.out_of_turn and not scene.cover:
            return replace(scene, view=self.here.state.view(None), live=False, draft=(), recorded=True)
        return scene

    def sheet(self, lang: str) -> Node:
        debrief = self.explorer.coach.debrief
        return self._shown.draw(self.tree.current, self.sight, lang, debrief, self._other_lines(lang))

    def whole_screen(self, lang: str) -> Screen | None:
        if not (self._other and self._other in self.tree):
            return None
        both = fitting(partial(self._two_lines, self._other, lang), ALONE)
        return Screen(heading(lang, Text("Two lines"), None) + both, main=main_button(Text("Close"), lang, "lay_under"))

    def _two_lines(self, other: TreeNode, lang: str, most: int) -> Markup:
        lines = self._shown.through(self.tree.current)[other.depth :], [other, *other.onward()]
        parted = [_from_the_parting(line, most) for line in lines]
        step = step_for(8 + max(len(turns_of(line[1:])) for line in parted))
        charts = [Chart(line, self.sight, lang, step=step) for line in parted]
        rows = [
            [
                wrap("b", "bw-line-name", self._name(letter, line[0], chart).say(lang)),
                pressable(chart, self.tree.current, going_by("goto")),
            ]
            for letter, line, chart in zip("AB", lines, charts, strict=True)
        ]
        words = wrap("ul", "", [wrap("li", "", said.say(lang)) for said in self._differences(charts)], tabindex=0)
        return wrap("div", "bw-main bw-two-lines", scrolling(rows, lang), words)

    def _name(self, letter: str, first: TreeNode, chart: Chart) -> Text:
        what = told(chart.turns[0]) if first.move else label(first, self.sight)
        return Text("Line {side}: {what}", side=letter, what=what)

    def _differences(self, charts: Sequence[Chart]) -> list[Text]:
        """After as many turns of each."""
        if against := charts[0].lanes.against:
            return against(charts[1].axis)
        played = [[turn for turn in chart.turns if turn.seat] for chart in charts]
        both = min(map(len, played))
        ends = [turns[both - 1].nodes[-1] for turns in played] if both else [chart.line[0] for chart in charts]
        a, b = (standing(end.state) for end in ends)
        when = Text("Scores after turn {number}", number=played[0][both - 1].number) if both else Text("Scores")
        scores = Text("{what}: {first} in A, {second} in B.", what=when, first=a, second=b)
        return [scores, *differences(*map(self.sight.sketch, ends)).words]
