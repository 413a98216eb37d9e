"""The tables and lists that a report's sections are made of."""

from __future__ import annotations

from collections.abc import Sequence

import htpy as h
from htpy import Node
from markupsafe import Markup

from ...drawing.markup import wrap
from ...text.language import Text
from .gradebook import STUDENT

#: Each band of a heat map has a mark as well as a colour.
_BANDS = {
    "low": ("✗", Text("half or fewer")),
    "mid": ("~", Text("more than half")),
    "high": ("✓", Text("every one")),
}


def key(meaning: Text, lang: str) -> Node:
    bands = [h.span(f".bw-report-{band}")[mark, " ", words.say(lang)] for band, (mark, words) in _BANDS.items()]
    return h.p(".bw-report-key")[meaning.say(lang), bands]


def count_cell(good: int, total: int) -> Markup:
    if not total:
        return wrap("td", "")
    band = "high" if good == total else "mid" if 2 * good > total else "low"
    return wrap("td", f"bw-report-{band}", f"{_BANDS[band][0]} {good}/{total}")


def tries_cell(tries: Sequence[bool]) -> Markup:
    return count_cell(sum(tries), len(tries))


def table(name: Text, headings: Sequence[Text], rows: Node, lang: str, corner: Text = STUDENT) -> Node:
    head = h.tr[[h.th(scope="col")[heading.say(lang)] for heading in (corner, *headings)]]
    whole = h.table[h.thead[head], h.tbody[rows]]
    return h.div(".bw-report-scroll", tabindex="0", role="group", aria_label=name.say(lang))[whole]


def line(name: str, *cells: Node) -> Markup:
    return wrap("tr", "", wrap("th", "", name, scope="row"), *cells)
