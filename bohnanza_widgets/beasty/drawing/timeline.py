"""The queue over time: each animal is a line, from its owner's hand to the bar or out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from htpy import Node

from ...core.events import Kind
from ...core.timeline import FACE_RADIUS, NAMES_WIDTH, RESULTS_WIDTH, Axis, Portrait, TimelineLanes
from ...core.trees.tree import Node as TreeNode
from ...drawing import svg, theme
from ...text.language import Text, Word
from ..engine.cards import FULL_QUEUE, Card
from ..engine.state import State
from .faces import colour_number

_BAR, _ROW = 30, 26
_HEIGHT = _BAR + FULL_QUEUE * _ROW + 6
_KEY = Text(
    "Each line is an animal, with its face where it acts. A gold line is the gate opening. "
    "At a cross, an animal is out: the dots lead to whoever did it."
)
Point = tuple[int, int]


class Passage(NamedTuple):
    """What one move did to the queue."""

    played: Card
    #: After the animals have acted, and before the gate opens.
    queue: tuple[Card, ...]
    actors: frozenset[object]
    #: Those that are out, each with the animal that did it. The gate is `None`.
    out: dict[Card, Card | None]
    entered: tuple[Card, ...]


def passage(node: TreeNode) -> Passage | None:
    """`None` if no card was played."""
    before = cast(State, node.before)
    events = before.explain(node.move, node.seat).events if node.move else ()
    if not events or events[0].phase != "play" or not events[0].transfers:
        return None
    queue = lined_up = cast(State, events[0].after).queue
    played, out = queue[-1], dict[Card, Card | None]()
    for event in events:
        after = cast(State, event.after)
        culprit = None if event.phase == "gate" else cast(Card | None, event.actor)
        out |= {card: culprit for card in queue if card not in after.queue and card not in after.bar}
        queue = after.queue
        if event.phase in ("action", "recurring"):
            lined_up = queue
    actors = frozenset(event.actor for event in events if event.phase != "gate" and event.kind is Kind.EFFECT)
    entered = tuple(card for card in lined_up if card in cast(State, node.state).bar)
    return Passage(played, lined_up, actors | {played}, out, entered)


def _y(place: int) -> int:
    return _BAR + 4 + place * _ROW + _ROW // 2


def _bend(start: Point, end: Point) -> str:
    """Level at both ends."""
    wide, high = end[0] - start[0], end[1] - start[1]
    return f"c{wide // 2} 0 {wide // 2} {high} {wide} {high}" if high else f"h{wide}"


class _Weave:
    """The lines so far. Strokes of one kind and one owner make one path, which keeps a long game small."""

    def __init__(self, step: int) -> None:
        self.step = step
        #: Where the line of each animal in the queue has got to.
        self.ends: dict[Card, Point] = {}
        self.lines: dict[str, str] = defaultdict(str)
        self.arrivals: dict[str, str] = defaultdict(str)
        self.dotted: dict[str, str] = defaultdict(str)
        self.faces: list[Portrait] = []
        self.gates = self.crosses = ""

    def _show(self, card: Card, at: Point) -> None:
        self.faces.append(Portrait(card.animal.picture, colour_number(card.colour), *at))

    def _draw(self, card: Card, stroke: str) -> Point:
        x, y = self.ends.pop(card)
        self.lines[card.colour] += f"M{x} {y}{stroke}"
        return x, y

    def _lead(self, card: Card, to: Point) -> None:
        if card in self.ends:
            self._draw(card, _bend(self.ends[card], to))
        self.ends[card] = to

    def stand(self, queue: Sequence[Card], x: int) -> None:
        """A queue that no move led to."""
        self.ends = {card: at for card, at in self.ends.items() if card in queue}
        for place, card in enumerate(queue):
            if card not in self.ends:
                self._show(card, (x, _y(place)))
            self._lead(card, (x, _y(place)))

    def play(self, turn: Passage, x: int) -> None:
        spots = {card: (x, _y(place)) for place, card in enumerate(turn.queue)}
        spots.setdefault(turn.played, (x, _y(len(turn.queue))))
        rise, bow = spots[turn.played][1] - _HEIGHT, self.step // 2
        overtakes = turn.played in turn.queue[:-1]
        way = f"c{-bow} -4 {-bow - 12} {rise} 0 {rise}" if overtakes else f"v{rise}"
        self.arrivals[turn.played.colour] += f"M{x} {_HEIGHT}{way}"
        for card, spot in spots.items():
            self._lead(card, spot)
            if card in turn.actors:
                self._show(card, spot)
        for card, culprit in turn.out.items():
            self._throw_out(card, spots.get(culprit) if culprit and culprit != card else None)
        if turn.entered:
            self.gates += f"M{x} {_BAR}V{_y(FULL_QUEUE - 1)}"
        for order, card in enumerate(turn.entered):
            across = order * (2 * FACE_RADIUS + 2)
            self._draw(card, f"q{across} 0 {across} {_BAR // 2 - spots[card][1]}")
            self._show(card, (x + across, _BAR // 2))

    def _throw_out(self, card: Card, culprit: Point | None) -> None:
        reach = FACE_RADIUS + 5
        x, y = self._draw(card, f"h{reach}")
        self.crosses += f"M{x + reach - 4} {y - 4}l8 8m0-8l-8 8"
        if culprit:
            self.dotted[card.colour] += f"M{x + reach} {y}L{culprit[0]} {culprit[1]}"


def _colour(seat: str) -> str:
    return theme.SEAT_LOOKS[colour_number(seat)][0]


def _strokes(weave: _Weave) -> Node:
    def coloured(paths: dict[str, str], **style: Any) -> Node:
        return svg.g(**style)[[svg.path(d=path, stroke=_colour(seat)) for seat, path in paths.items()]]

    return svg.g(fill="none", stroke_linecap="round", stroke_linejoin="round")[
        svg.path(d=weave.gates, stroke=theme.GOLD, stroke_width=8, opacity="0.5"),
        coloured(weave.arrivals, stroke_width="1.5", opacity="0.45"),
        coloured(weave.lines, stroke_width="3.5"),
        coloured(weave.dotted, stroke_width="2.5", stroke_dasharray="0 4"),
        svg.path(d=weave.crosses, stroke=theme.PAPER, stroke_width=6),
        svg.path(d=weave.crosses, stroke=theme.INK, stroke_width="2.5"),
    ]


def _scores(state: State, x: int) -> Node:
    """They hang from the end of the bar."""
    scores = state.scores()
    return [
        svg.rect(x=x + 10, width=RESULTS_WIDTH - 10, height=_BAR + 6 + 18 * len(scores), rx=8, fill=theme.LAMPLIGHT),
        [
            svg.at(x + 14, _BAR + 2 + 18 * row, [svg.shape(0, 0, colour_number(seat)), svg.label(15, 11, score)])
            for row, (seat, score) in enumerate(scores.items())
        ],
    ]


def timeline(axis: Axis) -> TimelineLanes:
    weave, state = _Weave(axis.step), cast(State, axis.start)
    weave.stand(state.queue, -FACE_RADIUS - 2)
    for index, (node,) in enumerate(axis.turns):
        x, state = index * axis.step + axis.step // 2, cast(State, node.state)
        if turn := passage(node):
            weave.play(turn, x)
        else:
            weave.stand(state.queue, x)
    places = "".join(f"M0 {_y(place)}h{axis.width}" for place in range(FULL_QUEUE))
    drawing = [
        svg.rect(x=-32, width=axis.width + RESULTS_WIDTH + 32, height=_BAR, rx=8, fill=theme.LAMPLIGHT),
        svg.path(d=places, stroke=theme.MUTED, opacity="0.15"),
        _scores(state, axis.width),
        _strokes(weave),
    ]
    names: list[Node] = [
        svg.rect(width=NAMES_WIDTH, height=_BAR, rx=8, fill=theme.BRICK),
        svg.label(NAMES_WIDTH // 2, 19, Text("In the bar").say(axis.lang), "middle", "#fff", font_size=11),
        [svg.label(NAMES_WIDTH - 8, _y(place) + 4, place + 1, "end", theme.MUTED) for place in range(FULL_QUEUE)],
        svg.label(4, _y(0) + 4, Word("place in the queue", "Front").say(axis.lang), None, theme.MUTED, font_size=11),
        svg.label(4, _y(4) + 4, Word("place in the queue", "Back").say(axis.lang), None, theme.MUTED, font_size=11),
    ]
    return TimelineLanes(_HEIGHT, drawing, names, _KEY.say(axis.lang), faces=weave.faces)
