"""Rates as bars: the bots' wins with their confidence intervals, and how each card fares."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from htpy import Element, Node, div, p, table, td, th, tr
from markupsafe import Markup

from ..core.game import Measure
from ..drawing.svg import at, document, ems, fitted, image, label, path, rect, text
from ..drawing.theme import BRICK, INK, MUTED, PAPER, RING, SEAT_LOOKS
from ..text.language import Text, sentences

LEFT, TOP, SPAN, ROW = 20, 46, 520, 48
LONGEST_NAME = 26
tspan = Element("tspan")


class Bar(NamedTuple):
    name: str
    rate: float
    interval: tuple[float, float]
    #: What went wrong with the bot, if anything.
    remark: str

    @property
    def figures(self) -> Text:
        low, high = self.interval
        return Text("{rate} ({low} to {high})", rate=f"{self.rate:.1%}", low=f"{low:.1%}", high=f"{high:.1%}")

    @property
    def short_name(self) -> str:
        return self.name if len(self.name) <= LONGEST_NAME else f"{self.name[:10]}…{self.name[-15:]}"


def picture(drawn: str) -> Node:
    return Markup(image(drawn))


def chart(heading: Text, bars: Sequence[Bar]) -> str:
    """The bots of one table, each in a colour of its own."""
    rows = [
        [
            text(y=12)[bar.short_name, bar.remark and tspan(dx=10, fill=BRICK, font_size=12)[bar.remark]],
            label(SPAN, 12, bar.figures, "end"),
            at(0, 18, _track(bar, SPAN, SEAT_LOOKS[place][0], 1 / len(bars))),
        ]
        for place, bar in enumerate(bars)
    ]
    return _framed(heading, bars, rows, ROW, 0, SPAN, SPAN)


def standings_chart(heading: Text, bars: Sequence[Bar], even: float) -> str:
    """A line for each bot, so that a class fits on a screen."""
    names, span = 36 + min(190, round(13 * max(ems(bar.short_name) for bar in bars))), 300
    remarks = names + span + 180
    rows = [
        [
            label(16, 15, place, "end", MUTED),
            fitted(24, 15, bar.short_name, names - 34, 13),
            at(names, 0, _track(bar, span, SEAT_LOOKS[1][0], even)),
            label(remarks - 10, 15, bar.figures, "end"),
            bar.remark and label(remarks, 15, bar.remark, fill=BRICK, font_size=12),
        ]
        for place, bar in enumerate(bars, 1)
    ]
    width = max(remarks + round(12 * max(ems(bar.remark) for bar in bars)), round(14 * ems(str(heading))))
    return _framed(heading, bars, rows, 25, names, span, width)


def _framed(
    heading: Text, bars: Sequence[Bar], rows: Sequence[Node], row: int, left: int, span: int, width: int
) -> str:
    bottom = TOP + row * len(bars)
    said = [Text("{name} wins {figures}.", name=bar.name, figures=bar.figures) for bar in bars]
    content: list[Node] = [
        label(LEFT, 28, heading, font_weight="bold"),
        [at(LEFT, TOP + row * place, drawn) for place, drawn in enumerate(rows)],
        [label(LEFT + left + span * tick // 4, bottom + 10, f"{tick / 4:.0%}", "middle", MUTED) for tick in range(5)],
        label(LEFT, bottom + 32, Text("The dotted line marks an equal share of the wins."), fill=MUTED),
    ]
    return document(width + 2 * LEFT + 8, bottom + 46, str(sentences(said)), content)


def _track(bar: Bar, span: int, colour: str, even: float) -> Node:
    low, high = (round(span * end, 1) for end in bar.interval)
    return [
        rect(width=span, height=20, rx=3, fill=INK, fill_opacity="0.05"),
        rect(width=f"{span * bar.rate:.1f}", height=20, rx=3, fill=colour, fill_opacity="0.6"),
        path(d=f"M{span * even:.1f} -2v24", stroke=MUTED, stroke_width=2, stroke_dasharray="2 2"),
        path(d=f"M{low} 5v10m0-5H{high}m0-5v10", stroke=INK, stroke_width=2, fill="none"),
    ]


def cross_table(caption: Text, bars: Sequence[Bar], shares: Sequence[Sequence[float | None]]) -> Node:
    """Blue where the row's bot is ahead, and red where it is behind. Columns go by the rows' numbers."""
    plain = "padding:4px 2px;min-width:22px;border:0;text-align:center;white-space:nowrap;"
    plain += f"color:{INK};background-color:"

    def cell(share: float | None) -> Node:
        if share is None:
            return td(style=plain + PAPER)["–"]
        hue = 215 if share > 0.5 else 5
        return td(style=f"{plain}hsl({hue},80%,{98 - 56 * abs(share - 0.5):.0f}%)")[f"{100 * share:.0f}"]

    head = [th(scope="col", style=plain + PAPER, title=bar.name)[place] for place, bar in enumerate(bars, 1)]
    body = [
        tr[
            th(scope="row", style=f"{plain}{PAPER};text-align:left;padding:4px 8px")[f"{place}. {bar.short_name}"],
            map(cell, row),
        ]
        for place, (bar, row) in enumerate(zip(bars, shares, strict=True), 1)
    ]
    grid = table(style="border-collapse:collapse;table-layout:auto;width:auto;margin:0;font:12px sans-serif")
    return [
        p(style="margin:1em 0 .4em")[str(caption)],
        div(style="overflow-x:auto;margin-bottom:1em")[grid[tr[td(style=plain + PAPER), head], body]],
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
