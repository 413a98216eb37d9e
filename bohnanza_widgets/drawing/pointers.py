"""Rings and arrows over a still picture. `ui/static/pointers.js` draws the same over a live board."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from math import atan2, degrees, hypot
from typing import TYPE_CHECKING, NamedTuple

from .theme import ARROW, RING

if TYPE_CHECKING:
    from htpy import Node


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


def pointers(
    places: Mapping[str, Sequence[Box]], marks: Collection[str], arrows: Sequence[tuple[str, str]], weight: float = 1
) -> Node:
    """A picture with small labels needs a lighter `weight`, so that they can be read."""
    from .svg import rect

    rings = [
        rect(
            x=f"{x - 3:g}",
            y=f"{y - 3:g}",
            width=f"{wide + 6:g}",
            height=f"{high + 6:g}",
            rx=10,
            fill="none",
            stroke=RING,
            stroke_width=f"{4 * weight:g}",
        )
        for mark in sorted(marks)
        for x, y, wide, high in places.get(mark, ())
    ]
    ends = [(places.get(tail), places.get(head)) for tail, head in arrows]
    return [rings, [_arrow(tail[0], head[-1], weight) for tail, head in ends if tail and head]]


def _towards(x: float, y: float, far_x: float, far_y: float) -> tuple[float, float]:
    """An arrow stops short of both centres, so that the faces there can be seen."""
    share = min(0.4, 20 / (hypot(far_x - x, far_y - y) or 1))
    return x + (far_x - x) * share, y + (far_y - y) * share


def _arrow(tail: Box, head: Box, weight: float) -> Node:
    """It bows downwards, so that one along a row does not cover the cards' numbers."""
    from .svg import g, path

    (x0, y0), (x1, y1) = tail.centre, head.centre
    length = hypot(x1 - x0, y1 - y0) or 1
    bow = min(0.45, 60 / length) * (-1 if x1 >= x0 else 1)
    x, y = (x0 + x1) / 2 + (y1 - y0) * bow, (y0 + y1) / 2 - (x1 - x0) * bow
    (x0, y0), (x1, y1) = _towards(x0, y0, x, y), _towards(x1, y1, x, y)
    curve = f"M{x0:.1f} {y0:.1f}Q{x:.1f} {y:.1f} {x1:.1f} {y1:.1f}"
    turn = f"translate({x1:.1f} {y1:.1f})rotate({degrees(atan2(y1 - y, x1 - x)):.0f})scale({weight:g})"
    return g(class_="arrow", fill="none", stroke_linecap="round", stroke_linejoin="round")[
        path(d=curve, stroke="#fff", stroke_width=f"{9 * weight:g}"),
        path(d="M-7-10L11 0-7 10z", transform=turn, fill=ARROW, stroke="#fff", stroke_width=2),
        path(d=curve, stroke=ARROW, stroke_width=f"{5 * weight:g}"),
    ]
