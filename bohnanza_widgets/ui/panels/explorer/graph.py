"""The scores along the current line."""

from __future__ import annotations

from htpy import Node

from ....core.games import game_of
from ....core.tree import Node as TreeNode
from ....drawing import svg, theme
from ....drawing.markup import wrap
from ....text.language import Text
from .base import Exploring

_WIDTH, _HEIGHT, _POINTS = 230, 96, 48


class Charting(Exploring):
    def _graph(self, lang: str) -> Node:
        return graph(self.tree.current, lang)


def graph(current: TreeNode, lang: str) -> Node:
    line, state = current.path() + current.onward(), current.state
    last = max(len(line) - 1, 1)
    picked = sorted({round(step * (len(line) - 1) / _POINTS) for step in range(_POINTS + 1)})
    scores = [(round(16 + place * (_WIDTH - 26) / last), line[place].state.scores()) for place in picked]
    top = max([1, *(score for _, all_scores in scores for score in all_scores.values())])
    now = round(16 + current.depth * (_WIDTH - 26) / last)
    parts: list[Node] = [
        svg.path(".bw-now-line", d=f"M{now} 0V{_HEIGHT}"),
        svg.label(0, 12, top),
        svg.label(0, _HEIGHT - 4, 0),
    ]
    for index, seat in enumerate(state.seats):
        colour = game_of(state).seat_colour(state, seat)
        # Each line sits a little higher than the one before, so that equal scores do not hide each other.
        points = [(x, round(_HEIGHT - 8 - 2 * index - (_HEIGHT - 28) * held.get(seat, 0) / top)) for x, held in scores]
        steps = "M" + "L".join(f"{x} {y}" for x, y in points)
        parts += (
            svg.path(d=steps, fill="none", stroke=theme.SEAT_LOOKS[colour][0], stroke_width=2),
            svg.shape(points[-1][0] - 3, points[-1][1] - 6, colour),
        )
    title = Text("Scores along this line").say(lang)
    drawing = svg.svg(viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=title)[parts]
    return wrap("div", "bw-graph", wrap("small", "", title), drawing)
