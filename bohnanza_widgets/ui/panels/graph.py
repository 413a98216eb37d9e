"""The graph of winning chances along a line, with its turning points."""

from __future__ import annotations

from collections.abc import Sequence

from htpy import Node

from ...analysis.coach import Debrief
from ...analysis.search import percent
from ...analysis.sight import Sight
from ...analysis.turning_points import GraphPoint, chances_along, swing, turning_points
from ...core.games import game_of
from ...core.trees.tree import Node as TreeNode
from ...drawing import svg, theme
from ...drawing.markup import icon, intent, wrap
from ...text.language import Text
from .coach import headline, moments, move_number


def _bands(along: Sequence[GraphPoint], last: int) -> Node:
    """Each seat's chance is the depth of its band, the first seat's at the bottom."""
    state, bands = along[-1].node.state, []
    for top in range(len(state.seats), 0, -1):
        heights = [
            (100 * one.node.depth / last, 100 - 100 * sum(one.chances.get(seat, 0) for seat in state.seats[:top]))
            for one in along
        ]
        edge = (
            "".join(f"L{x:.0f} {y:.0f}" for x, y in [*heights, (100, heights[-1][1])])
            if top < len(state.seats)
            else "V0H100"
        )
        colour = theme.SEAT_LOOKS[game_of(state).seat_colour(state, state.seats[top - 1])][0]
        bands.append(svg.path(d=f"M0 100{edge}V100z", fill=colour))
    return bands


def _turn(before: GraphPoint, after: GraphPoint, last: int, lang: str) -> Node:
    node, (_, seat) = after.node, swing(before, after)
    said = Text(
        "Turning point at move {number}: {seat} from about {low}% to {high}%",
        number=move_number(node),
        seat=game_of(node.state).seat_name(seat),
        low=percent(before.chances[seat]),
        high=percent(after.chances[seat]),
    ).say(lang)
    facts = {"aria_label": said, "data_name": said, "style": f"left:{100 * node.depth / last:.0f}%"}
    return wrap("button", "bw-turning", "!", type="button", **facts, **intent("goto", node.id))


def _reviewed(debrief: Debrief, last: int, lang: str) -> Node:
    """The marks of the review's list. Neighbours stand high and low, since they may be only a move apart."""
    marks = []
    for place, (number, moment) in enumerate(sorted(enumerate(moments(debrief)), key=lambda pair: pair[1].node.depth)):
        said, good = headline(moment).say(lang), moment is debrief.well_played
        style = f"left:{100 * moment.node.depth / last:.0f}%;top:{'calc(100% - 24px)' if place % 2 else 0}"
        facts = {"aria_label": said, "data_name": said, "style": style, **intent("moment", number)}
        sign = icon("tick") if good else str(number + 1)
        marks.append(wrap("button", "bw-turning" + " bw-praised" * good, sign, type="button", **facts))
    return marks


def graph(current: TreeNode, sight: Sight, debrief: Debrief | None, lang: str) -> Node:
    """While a review is open, the turning points are the review's. Otherwise they are the largest swings."""
    line = current.path() + current.onward()
    along = chances_along(line, sight, debrief.slips if debrief else ())
    last, state = max(len(line) - 1, 1), current.state
    now = svg.path(".bw-now-line", d=f"M{100 * current.depth / last:.0f} 0V100")
    title, game = Text("Chances to win").say(lang), game_of(state)
    nearest = next(one for one in reversed(along) if one.node.depth <= current.depth)
    shares = [
        wrap(
            "span",
            f"bw-tag bw-c{game.seat_colour(state, seat)}",
            wrap("i", "bw-shape", role="img", aria_label=game.seat_name(seat).say(lang)),
            f"{percent(chance)}%",
        )
        for seat, chance in nearest.chances.items()
        if seat in state.seats
    ]
    drawing = svg.svg(viewBox="0 0 100 100", preserveAspectRatio="none", role="img", aria_label=title)[
        _bands(along, last), now
    ]
    marks = _reviewed(debrief, last, lang) if debrief else [_turn(*step, last, lang) for step in turning_points(along)]
    plot = wrap("div", "", drawing, marks)
    return wrap("div", "bw-graph", wrap("small", "", wrap("b", "", title), shares), plot)
