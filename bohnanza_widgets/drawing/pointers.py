"""Rings and arrows over a still picture. `ui/static/pointers.js` draws the same over a live board."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from math import atan2, degrees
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


def _course(tail: Box, head: Box) -> tuple[float, float, float, float, float, float]:
    """The start, the bend and the end. It runs from edge to edge, and over a row, so that it hides no name."""
    (x0, y0), (x1, y1) = tail.centre, head.centre
    if abs(y1 - y0) < (tail.height + head.height) / 2:
        y0, y1 = tail.y + 2, head.y - 4
        return x0, y0, (x0 + x1) / 2, min(y0, y1) - min(44, 14 + abs(x1 - x0) / 5), x1, y1
    down = 1 if y1 > y0 else -1
    y0, y1 = y0 + down * tail.height / 2, y1 - down * (head.height / 2 + 4)
    return x0, y0, x1, (y0 + y1) / 2 - (y1 - y0) / 3, x1, y1


def _arrow(tail: Box, head: Box, weight: float) -> Node:
    from .svg import g, path

    x0, y0, x, y, x1, y1 = _course(tail, head)
    curve = f"M{x0:.1f} {y0:.1f}Q{x:.1f} {y:.1f} {x1:.1f} {y1:.1f}"
    turn = f"translate({x1:.1f} {y1:.1f})rotate({degrees(atan2(y1 - y, x1 - x)):.0f})scale({weight:g})"
    return g(class_="arrow", fill="none", stroke_linecap="round", stroke_linejoin="round")[
        path(d=curve, stroke="#fff", stroke_width=f"{7 * weight:g}"),
        path(d="M-10-8L4 0-10 8z", transform=turn, fill=ARROW, stroke="#fff", stroke_width=2),
        path(d=curve, stroke=ARROW, stroke_width=f"{4 * weight:g}"),
    ]
