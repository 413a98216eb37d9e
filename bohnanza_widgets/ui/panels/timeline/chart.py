"""The timeline's drawing, in plain SVG: the game's lanes, then the turns, then the chances to win."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from math import ceil

from htpy import Element, Node
from markupsafe import Markup

from ....analysis.coach import CostlyMove
from ....analysis.search import percent
from ....analysis.sight import Sight
from ....analysis.turning_points import chances_along
from ....analysis.turns import NumberedTurn, turns_of
from ....core.games import game_of
from ....core.timeline import BARE_FACE, FACE_RADIUS, NAMES_WIDTH, RESULTS_WIDTH, Axis, Portrait, TimelineLanes
from ....core.trees.tree import Node as TreeNode
from ....drawing import svg, theme
from ....drawing.markup import group
from ....text.language import Text

TITLE, CHANCES = Text("Timeline"), Text("Chances to win")
#: Room before the first turn, in which a game may draw how the line begins.
LEAD = 28
AXIS_HEIGHT, PLOT_HEIGHT = 44, 44
_ROOM, _NARROWEST, _WIDEST = 768, 32, 56


def step_for(turns: int) -> int:
    """As wide as fits a laptop, within what can be read."""
    return max(_NARROWEST, min(_WIDEST, _ROOM // max(turns, 1)))


def told(turn: NumberedTurn) -> Text:
    if turn.seat is None:
        return turn.summary
    seat = game_of(turn.nodes[0].state).seat_name(turn.seat)
    return Text("Turn {number}, {seat}: {summary}", number=turn.number, seat=seat, summary=turn.summary)


class Chart:
    """Of a line that begins with the position before its first move. Each part is drawn when it is first needed."""

    def __init__(
        self, line: Sequence[TreeNode], sight: Sight, lang: str, slips: Sequence[CostlyMove] = (), step: int = 0
    ) -> None:
        self.line, self.lang, self.game = line, lang, game_of(line[0].state)
        self.turns = turns_of(line[1:])
        self.step = step or step_for(len(self.turns))
        self.axis = Axis(line[0].state, [turn.nodes for turn in self.turns], self.step, lang)
        self.length = self.axis.width
        #: Where each node's move ends.
        self.x = {line[0]: 0} | {
            node: round(self.step * (index + done / len(turn.nodes)))
            for index, turn in enumerate(self.turns)
            for done, node in enumerate(turn.nodes, 1)
        }
        self.along = chances_along(line, sight, slips)

    @cached_property
    def lanes(self) -> TimelineLanes:
        return self.game.timeline(self.axis) if self.game.timeline else TimelineLanes(0, None, None, "")

    @property
    def width(self) -> int:
        """Without the names."""
        return LEAD + max(self.length + RESULTS_WIDTH, 160)

    @property
    def height(self) -> int:
        return self.lanes.height + AXIS_HEIGHT + PLOT_HEIGHT + 8

    @cached_property
    def names(self) -> Markup:
        top = self.lanes.height
        turn = svg.label(NAMES_WIDTH - 8, top + 26, Text("Turn").say(self.lang), "end", theme.MUTED, font_size=11)
        return _short(self.lanes.names, turn, svg.at(NAMES_WIDTH - 4, top + AXIS_HEIGHT, self.scale()))

    @cached_property
    def drawing(self) -> Markup:
        top = self.lanes.height
        below = [svg.at(0, top, [self._seats(), self.numbers(26)]), svg.at(0, top + AXIS_HEIGHT, self.plot())]
        return _short(svg.at(LEAD, 0, [self.lanes.drawing, below]))

    def _seats(self) -> Node:
        shapes: dict[int, list[Node]] = {}
        for index, turn in enumerate(self.turns):
            if turn.seat:
                colour = self.game.seat_colour(turn.nodes[0].state, turn.seat)
                shapes.setdefault(colour, []).append(svg.use(href=f"#seat-{colour}", x=index * self.step))
        return svg.at(
            self.step // 2 - 6,
            0,
            [[svg.defs[svg.g(id=f"seat-{colour}")[svg.shape(0, 0, colour)]], uses] for colour, uses in shapes.items()],
        )

    def numbers(self, y: int) -> Node:
        """Where they are crowded, every fifth or tenth. A change of the position has a ~."""
        every = 1 if self.step >= 20 else 5 * ceil(5 / self.step)
        return svg.g(text_anchor="middle", font_size=11, fill=theme.MUTED)[
            (
                svg.label(index * self.step + self.step // 2, y, turn.number if turn.seat else "~")
                for index, turn in enumerate(self.turns)
                if every == 1 or (turn.seat and turn.number % every == 0)
            )
        ]

    def scale(self) -> Node:
        """Its figures end at x = 0, and its title stands over the plot."""
        return svg.g(text_anchor="end", font_size=10, fill=theme.MUTED)[
            svg.label(6, -5, CHANCES.say(self.lang), "start", font_weight="bold"),
            [svg.label(0, _y(share / 100) + 3, f"{share}%") for share in (100, 50, 0)],
        ]

    def plot(self) -> Node:
        """A line for each seat, which ends in the seat's shape and its last chance."""
        last, state = self.along[-1], self.line[-1].state
        parts: list[Node] = [
            svg.rect(width=self.length, height=PLOT_HEIGHT, fill="#fff"),
            svg.path(
                d="".join(f"M0 {_y(share)}h{self.length}" for share in (0, 0.5, 1)), stroke=theme.MUTED, opacity="0.3"
            ),
        ]
        ranked = sorted(last.chances, key=lambda seat: -last.chances[seat])
        for rank, seat in enumerate(ranked):
            colour = self.game.seat_colour(state, seat)
            ink = theme.SEAT_LOOKS[colour][0]
            points = " ".join(
                f"{self.x[point.node]} {_y(point.chances[seat])}" for point in self.along if seat in point.chances
            )
            parts.append(svg.path(d=f"M{points}", fill="none", stroke=ink, stroke_width="2.5", stroke_linejoin="round"))
            if rank < 5:
                y = rank * PLOT_HEIGHT // max(min(len(ranked), 5) - 1, 1)
                parts.append(svg.at(self.length + 5, y - 5, svg.shape(0, 0, colour), 0.8))
                parts.append(svg.label(self.length + 17, y + 4, f"{percent(last.chances[seat])}%", font_size=10))
        return parts

    def picture(self) -> str:
        """A whole SVG document."""
        stamps = svg.Stamps()
        faces = [stamps.use(_face(face, stamps), LEAD + face.x, face.y) for face in self.lanes.faces]
        content = [stamps.defs(), svg.at(8 + NAMES_WIDTH, 8, [self.drawing, faces]), svg.at(8, 8, self.names)]
        said = " ".join(words.say(self.lang) for words in (self.game.title, TITLE))
        width = max(NAMES_WIDTH + self.width + 16, 480)
        return svg.document(width, self.height + 16, said, content, self.lanes.key)


def _face(face: Portrait, stamps: svg.Stamps) -> Node:
    if face.colour is None:
        return svg.at(-BARE_FACE / 2, -BARE_FACE / 2, stamps.use(svg.art(face.art)), BARE_FACE / face.art.box[0])
    ring = theme.SEAT_LOOKS[face.colour][0]
    return [
        Element("circle")(r=FACE_RADIUS - 1, fill="#fff", stroke=ring, stroke_width=2),
        svg.at(-10, -10, stamps.use(svg.art(face.art)), 20 / face.art.box[0]),
        svg.at(5, 5, svg.shape(0, 0, face.colour), 0.75),
    ]


def _y(chance: float) -> int:
    return round(PLOT_HEIGHT * (1 - chance))


def _short(*parts: Node) -> Markup:
    """In JSON a double quotation mark takes two bytes. Those in texts and values have been escaped."""
    return Markup(re.sub(r"></(?:use|path|rect|circle)>", "/>", str(group(*parts))).replace('"', "'"))
