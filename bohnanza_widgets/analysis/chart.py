"""Rates as bars: the bots' wins with their confidence intervals, and how each card fares."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from htpy import Node

from ..core.game import Measure
from ..drawing.svg import at, document, label, path, rect
from ..drawing.theme import INK, MUTED, PAPER, RING, SEAT_LOOKS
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


def card_chart(measure: Measure, rows: Sequence[Mapping[str, Any]], own: Collection[str]) -> str:
    """The most first, each against the average of all the cards played. The user's `own` stand out."""
    heading, style, rates = measure.meaning, measure.style, {row["card"]: row[measure.column] for row in rows}
    average = sum(row["played"] * row[measure.column] for row in rows) / (sum(row["played"] for row in rows) or 1)
    names, span, row = 110, SPAN - 160, 22
    ordered, top = sorted(rates.items(), key=lambda pair: -pair[1]), max(*rates.values(), 0.01)
    bottom = TOP + row * len(rates)
    content: list[Node] = [label(LEFT, 28, heading, font_weight="bold")]
    for place, (name, rate) in enumerate(ordered):
        bar = rect(
            x=names,
            width=f"{span * rate / top:.1f}",
            height=17,
            rx=3,
            fill=RING if name in own else SEAT_LOOKS[1][0],
            fill_opacity="0.6",
        )
        content.append(
            at(
                LEFT,
                TOP + row * place,
                [
                    label(names - 8, 13, name, "end", font_weight="bold" if name in own else None),
                    bar,
                    label(SPAN, 13, format(rate, style), "end"),
                ],
            )
        )
    line = f"M{LEFT + names + span * average / top:.1f} {TOP - 4}V{bottom}"
    content.append(path(d=line, stroke=INK, stroke_width=2, stroke_dasharray="2 2"))
    content.append(
        label(
            LEFT,
            bottom + 20,
            Text("The dotted line marks the average, {rate}.", rate=format(average, style)),
            fill=MUTED,
        )
    )
    said = f"{heading}: {', '.join(f'{name} {rate:{style}}' for name, rate in ordered)}."
    return document(SPAN + 2 * LEFT + 8, bottom + 34, said, content)
