"""Bohnanza's timeline: each field is a band that grows and ends in its coins, and trades pass between the players.

A whole game has hundreds of marks, so all those of one look are a single path.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, cast
from unicodedata import east_asian_width

from htpy import Node

from ...core.timeline import NAMES_WIDTH, RESULTS_WIDTH, Axis, Portrait, TimelineLanes
from ...drawing import svg, theme
from ...text.language import Name, Text
from ..engine.state import State
from .crops import LEAD, MARK, CropBand, CropChart, chart
from .two_lines import differences

_KEY = Text(
    "Each band is a field: it thickens with every bean, and ends in its coins, or in × for none. "
    "A red diamond is a forced harvest that paid nothing, or was one bean short of a better price. "
    "Arrows point to whoever gets beans in a trade. A brown tag is a field that was bought."
)
_ALARM, _RIM, _FARM = "#d4182e", "#a87400", "#f4ead2"
#: Above and below each seat's fields is a strip, in which the arrows end.
_STRIP, _GAP = 3, 5
#: The lanes share this height, as far as each stays between the least and the most.
_HEIGHT, _LEAST_LANE, _MOST_LANE = 130, 14, 22
#: A band is thickest at so many beans.
_MOST_BEANS = 8
#: From one picture on a band to the next.
_REPEAT = 208

Point = tuple[int, int]


class _Rows(NamedTuple):
    #: Each seat's top, and its number of fields.
    seats: dict[str, tuple[int, int]]
    lane: int
    height: int

    def middle(self, seat: str, field: int) -> int:
        return self.seats[seat][0] + _STRIP + field * self.lane + self.lane // 2

    def span(self, seat: str) -> int:
        return 2 * _STRIP + self.seats[seat][1] * self.lane


def _rows(found: CropChart) -> _Rows:
    lane, seats, top = min(max(_HEIGHT // sum(found.fields.values()), _LEAST_LANE), _MOST_LANE), {}, 0
    for seat, count in found.fields.items():
        seats[seat] = top, count
        top += 2 * _STRIP + count * lane + _GAP
    return _Rows(seats, lane, top - _GAP)


def lanes(axis: Axis) -> TimelineLanes:
    found = chart(axis)
    rows, last = _rows(found), cast(State, axis.turns[-1][-1].state if axis.turns else axis.start)
    # In a crowded turn, a crop may be gone before there is room for more than its harvest.
    lasting = [crop for crop in found.crops if not crop.sale or crop.end - crop.growth[0][0] >= MARK // 2]
    drawing: Node = [
        _farms(axis, rows),
        svg.g(opacity="0.72")[_bands(lasting, rows)],
        _trades(found, rows),
        svg.g(text_anchor="middle", font_weight="bold", font_size=11)[
            _harvests(found.crops, rows), _purchases(found, rows), _results(last, axis.width, rows)
        ],
    ]
    names = [_name(seat, index, rows, axis.lang) for index, seat in enumerate(rows.seats)]
    key, faces = _KEY.say(axis.lang), _beans(lasting, rows)
    return TimelineLanes(rows.height, drawing, names, key, lambda other: differences(axis, other), faces)


def _colour(index: int) -> int:
    return index % len(theme.SEAT_LOOKS)


def _marks(points: Iterable[Point], outline: str, **style: str | float) -> Node:
    """The same outline at each point."""
    drawn = "".join(f"M{x} {y}{outline}" for x, y in points)
    return bool(drawn) and svg.path(d=drawn, **{name: str(value) for name, value in style.items()})


def _farms(axis: Axis, rows: _Rows) -> Iterator[Node]:
    whose = [cast(State, nodes[0].before).active if nodes[0].move else None for nodes in axis.turns]
    grounds = (
        f"M-{LEAD} {top}H{axis.width + RESULTS_WIDTH}v{rows.span(seat)}H-{LEAD}"
        for seat, (top, _) in rows.seats.items()
    )
    yield svg.path(d="".join(grounds), fill=_FARM)
    for index, (seat, (top, _)) in enumerate(rows.seats.items()):
        own = [(turn * axis.step, top + rows.span(seat) // 2) for turn, active in enumerate(whose) if active == seat]
        colour = theme.SEAT_LOOKS[_colour(index)][0]
        yield _marks(own, f"h{axis.step}", stroke=colour, stroke_width=rows.span(seat), opacity=0.16)


def _band(crop: CropBand, rows: _Rows) -> str:
    """Steps up from the foot of its lane."""
    foot = rows.middle(*crop.lane) + rows.lane // 2 - 1
    tops = [(x, foot - 1 - round((rows.lane - 3) * min(beans, _MOST_BEANS) / _MOST_BEANS)) for x, beans in crop.growth]
    return f"M{tops[0][0]} {foot}V{tops[0][1]}" + "".join(f"H{x}V{y}" for x, y in tops[1:]) + f"H{crop.end}V{foot}"


def _bands(crops: Sequence[CropBand], rows: _Rows) -> Iterator[Node]:
    for bean, alike in groupby(sorted(crops, key=lambda crop: crop.bean), lambda crop: crop.bean):
        yield svg.path(d="".join(_band(crop, rows) for crop in alike), fill=bean.colour)


def _beans(crops: Sequence[CropBand], rows: _Rows) -> list[Portrait]:
    """Each band starts with its bean's picture. A long one repeats it, since a phone shows only a few turns."""
    return [
        Portrait(crop.bean.picture, None, x, rows.middle(*crop.lane))
        for crop in crops
        for start in [crop.growth[0][0]]
        # A picture lies on top, and must not hide the coins.
        if not crop.sale or crop.end - start >= MARK - 2
        for x in (start, *range(start + _REPEAT, crop.end - 2 * MARK, _REPEAT))
    ]


def _harvests(crops: Sequence[CropBand], rows: _Rows) -> Iterator[Node]:
    """The round ends of a very short line make a coin, and the square ends of a slanting one make a diamond."""
    #: By whether they were forced, and whether they paid.
    kinds, signs = (
        defaultdict[tuple[bool, bool], list[Point]](list),
        defaultdict[tuple[int, bool], dict[int, str]](dict),
    )
    for crop in crops:
        if sale := crop.sale:
            y = rows.middle(*crop.lane)
            kinds[sale.forced, sale.coins > 0].append((crop.end, y))
            signs[y, sale.forced and not sale.coins][crop.end] = str(sale.coins or "×")
    yield _marks(kinds[True, False], "l.1.1", stroke=_ALARM, stroke_width=10, stroke_linecap="square")
    yield _marks(kinds[True, True], "l.1.1", stroke=_ALARM, stroke_width=15, stroke_linecap="square")
    yield _marks(kinds[False, True], "h0", stroke=_RIM, stroke_width=14, stroke_linecap="round")
    yield _marks(
        kinds[False, True] + kinds[True, True], "h0", stroke=theme.GOLD, stroke_width=12, stroke_linecap="round"
    )
    # A harvest pays at most 4 coins, and a list of x places each sign by itself.
    for (y, on_red), row in signs.items():
        yield svg.text(x=" ".join(map(str, row)), y=y + 4, fill="#fff" if on_red else None)["".join(row.values())]


def _trades(found: CropChart, rows: _Rows) -> Node:
    """A head points at whoever gets beans, and a dot is on whoever only gives."""
    lines, heads, dots = [], [], []
    for x, trade in found.trades:
        sides = (trade.seat, bool(trade.gets)), (trade.other, bool(trade.gives))
        (upper, upper_gets), (lower, lower_gets) = sorted(sides, key=lambda side: rows.seats[side[0]])
        top, bottom = rows.seats[upper][0] + rows.span(upper) - _STRIP - 1, rows.seats[lower][0] + _STRIP + 1
        lines.append(f"M{x} {top + 2}V{bottom - 2}")
        heads += [f"M{x} {top}l3 5h-6"] * upper_gets + [f"M{x} {bottom}l3-5h-6"] * lower_gets
        dots += [(x, top + 2)] * (not upper_gets) + [(x, bottom - 2)] * (not lower_gets)
    return bool(lines) and [
        svg.path(d="".join(lines), stroke=theme.INK, opacity="0.45"),
        svg.path(d="".join(heads), fill=theme.INK),
        _marks(dots, "h0", stroke=theme.INK, stroke_width=4, stroke_linecap="round"),
    ]


def _purchases(found: CropChart, rows: _Rows) -> Iterator[Node]:
    for x, purchase in found.purchases:
        y = rows.middle(purchase.seat, purchase.field)
        yield svg.rect(x=x - 9, y=y - 6, width=18, height=13, rx=3, fill=theme.SOIL)
        yield svg.label(x, y + 4, f"−{purchase.coins}", fill="#fff")


def _results(last: State, width: int, rows: _Rows) -> Iterator[Node]:
    for seat, coins in last.scores().items():
        x, y = width + RESULTS_WIDTH - 16, rows.seats[seat][0] + rows.span(seat) // 2
        yield svg.label(x, y + 5, coins, font_size=15)
        if seat in last.winners():
            yield svg.path(d=f"M{x - 7} {y - 9}l-1-9 5 4 3-5 3 5 5-4-1 9z", fill=theme.GOLD, stroke=_RIM)


def _name(seat: str, index: int, rows: _Rows, lang: str) -> Node:
    y = rows.seats[seat][0] + rows.span(seat) // 2
    name, room = Name(seat).text.say(lang), (NAMES_WIDTH - 4) // 7
    widths = [1 + (east_asian_width(letter) in "WF") for letter in name]
    if sum(widths) > room:
        name = "".join(letter for place, letter in enumerate(name) if sum(widths[: place + 1]) < room) + "…"
    return [svg.shape(2, y - 14, _colour(index)), svg.label(2, y + 12, name, font_size=12, font_weight="bold")]
