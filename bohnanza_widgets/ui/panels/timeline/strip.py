"""A timeline on a screen, with a button for each turn and marks on the turning points."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence

from htpy import Node
from markupsafe import Markup

from ....analysis.coach import Debrief
from ....analysis.search import percent
from ....analysis.sight import Sight
from ....analysis.turning_points import swing, turning_points
from ....analysis.turns import NumberedTurn, turn_number, turns_of
from ....core.timeline import NAMES_WIDTH, RESULTS_WIDTH
from ....core.trees.tree import Node as TreeNode
from ....drawing import svg
from ....drawing.markup import icon, intent, wrap
from ....text.language import NICKNAMES, Text
from ..coach import headline, moments
from .chart import CHANCES, LEAD, PLOT_HEIGHT, TITLE, Chart, told

#: How many turns of a long line a screen may hold. It takes the first that is within its share of the budget.
_WINDOWS = (48, 36, 30, 24, 18, 12, 8)
UNDER_A_BOARD, ALONE = 17_000, 35_000
#: The attributes that make a button go to a node.
Going = Callable[[TreeNode], Mapping[str, str]]


def going_by(verb: str) -> Going:
    return lambda node: intent(verb, node.id)


def _buttons(chart: Chart, current: TreeNode | None, going: Going) -> Node:
    """One stop for the Tab key. The arrow keys, Home and End go from there."""
    stops: list[tuple[Sequence[TreeNode], Text]] = [
        ((chart.line[0],), Text("Earlier") if chart.line[0].parent else Text("Start"))
    ]
    for turn in chart.turns:
        # What happened in a turn of many moves is long, so it is told when the user gets there.
        brief = current and len(turn.nodes) > 1 and current not in turn.nodes
        stops.append((turn.nodes, Text("Turn {number}", number=turn.number) if brief else told(turn)))
    at = next((index for index, (nodes, _) in enumerate(stops) if current in nodes), None)
    keys = {0: "Home", len(stops) - 1: "End"} | ({} if at is None else {at - 1: "ArrowLeft", at + 1: "ArrowRight"})
    return [
        wrap(
            "button",
            "",
            title=words.say(chart.lang),
            tabindex=None if index == (at or 0) else -1,
            aria_current=index == at and "true",
            data_keys=keys.get(index),
            **going(nodes[-1]),
        )
        for index, (nodes, words) in enumerate(stops)
    ]


def _mark(sign: Node, said: str, left: str, low: bool, good: bool = False, **action: str) -> Node:
    classes = "bw-turning" + " bw-praised" * good + " bw-low" * low
    return wrap("button", classes, sign, type="button", aria_label=said, data_name=said, style=f"left:{left}", **action)


def _swings(chart: Chart, going: Going) -> Node:
    marks = []
    for place, (before, after) in enumerate(turning_points(chart.along)):
        _, seat = swing(before, after)
        said = Text(
            "Turning point at move {number}: {seat} from about {low}% to {high}%",
            number=turn_number(after.node),
            seat=chart.game.seat_name(seat),
            low=percent(before.chances[seat]),
            high=percent(after.chances[seat]),
        )
        left = f"{LEAD + (chart.x[before.node] + chart.x[after.node]) // 2}px"
        marks.append(_mark("!", said.say(chart.lang), left, place % 2 == 1, False, **going(after.node)))
    return marks


def _reviewed(chart: Chart, debrief: Debrief, left: Callable[[int], str]) -> Node:
    """The marks of the review's list. Neighbours stand high and low, since they may be only a move apart."""
    shown = [pair for pair in enumerate(moments(debrief)) if pair[1].node.parent in chart.x and pair[1].node in chart.x]
    marks = []
    for place, (number, moment) in enumerate(sorted(shown, key=lambda pair: pair[1].node.depth)):
        good = moment is debrief.well_played
        x = (chart.x[moment.node] + chart.x[moment.node.parent or moment.node]) // 2
        sign, said = icon("tick") if good else str(number + 1), headline(moment).say(chart.lang)
        marks.append(_mark(sign, said, left(x), place % 2 == 1, good, **intent("moment", number)))
    return marks


def pressable(chart: Chart, current: TreeNode | None, going: Going, marks: Node = None) -> Node:
    """For `scrolling`."""
    names = svg.svg(width=NAMES_WIDTH, height=chart.height, aria_hidden="true")[chart.names]
    drawing = svg.svg(width=chart.width, height=chart.height, aria_hidden="true")[chart.drawing]
    turns = wrap("div", "bw-turns", _buttons(chart, current, going), style=f"--lead:{LEAD}px;--step:{chart.step}px")
    faces = [
        wrap("i", f"bw-a-{art.name}" + f" bw-c{colour}" * (colour is not None), style=f"left:{LEAD + x}px;top:{y}px")
        for art, colour, x, y in chart.lanes.faces
    ]
    return wrap("div", "bw-chart", names, wrap("div", "", drawing, faces, turns, marks))


def scrolling(content: Node, lang: str) -> Markup:
    return wrap("div", "bw-timeline", content, data_scope=True, role="group", aria_label=TITLE.say(lang))


def _caption(chart: Chart, current: TreeNode, tools: Node) -> Node:
    turn = next((turn for turn in chart.turns if current in turn.nodes), None)
    point = next(point for point in reversed(chart.along) if point.node.depth <= current.depth)
    shares = [
        wrap(
            "span",
            f"bw-tag bw-c{chart.game.seat_colour(point.node.state, seat)}",
            wrap("i", "bw-shape"),
            wrap("span", "bw-unseen-if-narrow", chart.game.seat_name(seat).say(chart.lang), " "),
            f"{percent(chance)}%",
        )
        for seat, chance in point.chances.items()
    ]
    said = wrap("b", "", (told(turn) if turn else Text("Start")).say(chart.lang))
    chances = wrap("span", "", shares, role="group", aria_label=CHANCES.say(chart.lang))
    return wrap("div", "bw-turn-told", said, chances, tools)


def _whole(chart: Chart, current: TreeNode, going: Going, debrief: Debrief | None, tools: Node) -> Markup:
    """While a review is open, the turning points are the review's. Otherwise they are the largest swings."""
    marks = _reviewed(chart, debrief, lambda x: f"{LEAD + x}px") if debrief else _swings(chart, going)
    strip = scrolling(pressable(chart, current, going, marks), chart.lang)
    return wrap("div", "bw-over-time", _caption(chart, current, tools), strip, wrap("small", "", chart.lanes.key))


def in_brief(line: Sequence[TreeNode], sight: Sight, debrief: Debrief, lang: str) -> Node:
    """Only the chances and a review's marks, to fit beside a board."""
    chart = Chart(line, sight, lang, debrief.slips, max(200 // max(len(turns_of(line)), 1), 1))
    width = 34 + chart.length + RESULTS_WIDTH
    drawing = svg.svg(viewBox=f"-34 -18 {width} {PLOT_HEIGHT + 36}", role="img", aria_label=CHANCES.say(lang))[
        svg.at(-4, 0, chart.scale()), chart.plot(), chart.numbers(PLOT_HEIGHT + 13)
    ]
    return wrap("div", "bw-brief", drawing, _reviewed(chart, debrief, lambda x: f"{100 * (34 + x) / width:.0f}%"))


def window(turns: Sequence[NumberedTurn], current: TreeNode, most: int) -> Sequence[NumberedTurn]:
    """It moves on in jumps, and keeps some turns on each side of `current`."""
    at, jump = next((index for index, turn in enumerate(turns) if current in turn.nodes), 0), most // 2
    first = max(0, min((at - jump // 2) // jump * jump, len(turns) - most))
    return turns[first : first + most]


def fitting(draw: Callable[[int], Markup], room: int) -> Markup:
    """With as many turns as fit in `room` bytes."""
    for most in _WINDOWS:
        if len(json.dumps(drawn := draw(most), ensure_ascii=False).encode()) <= room:
            break
    return drawn


class ShownLine:
    """The line that a timeline shows. It stays the same while the user goes back and forth along it."""

    def __init__(self, verb: str, room: int = UNDER_A_BOARD) -> None:
        self._going, self._room = going_by(verb), room
        self._line: list[TreeNode] = []
        #: The charts of parts of the line, by their ends; and all that they depend on.
        self._charts: dict[tuple[TreeNode, TreeNode], Chart] = {}
        self._drawn_for: object = None

    def through(self, current: TreeNode) -> list[TreeNode]:
        line = self._line
        cut = any(node.parent and node not in node.parent.children for node in line)
        last = line[-1] if current in line and not cut else current
        self._line = last.path() + last.onward()
        return self._line

    def draw(
        self, current: TreeNode, sight: Sight, lang: str, debrief: Debrief | None = None, tools: Node = None
    ) -> Markup:
        line, slips = self.through(current), debrief.slips if debrief else ()
        turns = turns_of(line)
        facts = [(node, node.state, node.unknown) for node in line], sight, lang, slips, NICKNAMES.get()
        if facts != self._drawn_for:
            self._charts, self._drawn_for = {}, facts

        def part(most: int) -> Markup:
            shown = window(turns, current, most)
            nodes = line[shown[0].nodes[0].depth - 1 : shown[-1].nodes[-1].depth + 1] if shown else line
            if (ends := (nodes[0], nodes[-1])) not in self._charts:
                self._charts[ends] = Chart(nodes, sight, lang, slips)
            extent = len(shown) < len(turns) and Text(
                "Turns {first} to {last} of {all}", first=shown[0].number, last=shown[-1].number, all=turns[-1].number
            ).say(lang)
            return _whole(
                self._charts[ends], current, self._going, debrief, [extent and wrap("small", "", extent), tools]
            )

        return fitting(part, self._room)
