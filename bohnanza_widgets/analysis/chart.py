"""Win rates as bars, each with its confidence interval."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node

from ..drawing.svg import at, document, label, path, rect
from ..drawing.theme import INK, MUTED, PAPER, SEAT_LOOKS
from ..text.language import Text, sentences
from ..text.spelling import printable

LEFT, TOP, SPAN, ROW = 20, 46, 520, 48
LONGEST_NAME = 26


class Bar(NamedTuple):
    name: str
    rate: float
    interval: tuple[float, float]
    figures: Text


def chart(heading: Text, bars: Sequence[Bar]) -> str:
    bottom = TOP + ROW * len(bars)
    said = [Text("{name} wins {figures}.", name=printable(bar.name), figures=bar.figures) for bar in bars]
    content: list[Node] = [
        label(LEFT, 28, heading, font_weight="bold"),
        [at(LEFT, TOP + ROW * place, _bar(bar, place, 1 / len(bars))) for place, bar in enumerate(bars)],
        [label(LEFT + SPAN * tick // 4, bottom + 10, f"{tick / 4:.0%}", "middle", MUTED) for tick in range(5)],
        label(LEFT, bottom + 32, Text("The dotted line marks an equal share of the wins."), fill=MUTED),
    ]
    return document(SPAN + 2 * LEFT + 8, bottom + 46, str(sentences(said)), content)


def _bar(bar: Bar, place: int, even: float) -> Node:
    low, high = (round(SPAN * end, 1) for end in bar.interval)
    name = printable(bar.name)
    return [
        label(0, 12, name if len(name) <= LONGEST_NAME else f"{name[:10]}…{name[-15:]}"),
        label(SPAN, 12, bar.figures, "end"),
        rect(y=18, width=SPAN, height=20, rx=3, fill=PAPER),
        rect(y=18, width=f"{SPAN * bar.rate:.1f}", height=20, rx=3, fill=SEAT_LOOKS[place][0], fill_opacity="0.6"),
        path(d=f"M{SPAN * even:.1f} 16v24", stroke=MUTED, stroke_width=2, stroke_dasharray="2 2"),
        path(d=f"M{low} 23v10m0-5H{high}m0-5v10", stroke=INK, stroke_width=2, fill="none"),
    ]
