"""The real table from above, ready for the first turn."""

from __future__ import annotations

from htpy import Node

from ...drawing import svg, theme
from ...drawing.tabletop import backs, pile, place, table
from ...text.language import Text, Word
from ..engine.cards import FULL_QUEUE, HAND_SIZE, STANDARD
from .scenery import SCENERY

#: Each player's colour and corner. The learner's is at the bottom left, and play goes clockwise.
_CORNERS = {
    2: ((2, 150, 196), (0, 150, 14)),
    3: ((2, 150, 196), (0, 36, 14), (1, 264, 14)),
    4: ((2, 36, 196), (0, 36, 14), (1, 264, 14), (3, 264, 196)),
}


def _card(x: int, art: str, fill: str) -> Node:
    paper = svg.rect(width=40, height=56, rx=5, fill=fill, stroke=theme.INK)
    return svg.at(x, 102, [paper, svg.at(2, 10, svg.art(SCENERY[art]), 0.56)])


def _player(colour: int, x: int, y: int, lang: str) -> Node:
    fill, deck = theme.SEAT_LOOKS[colour][0], len(STANDARD.animals) - HAND_SIZE
    return svg.at(
        x,
        y,
        [
            backs(HAND_SIZE, fill),
            svg.label(42, 62, Text("{count} in hand", count=HAND_SIZE).say(lang), "middle"),
            svg.at(116, 0, pile(fill)),
            svg.label(131, 62, Text("deck {count}", count=deck).say(lang), "middle"),
        ],
    )


def real_table(box: str, players: int, lang: str) -> str:
    row: list[Node] = [_card(16, "bar", theme.LAMPLIGHT), _card(62, "gate", theme.SKY), _card(354, "exit", theme.PAPER)]
    row += [svg.at(116 + 46 * n, 102, place(40, 56, str(n + 1))) for n in range(FULL_QUEUE)]
    row.append(svg.at(404, 102, place(40, 56)))
    names = (
        (36, 96, Word("card", "Bar")),
        (82, 174, Text("Heaven's Gate")),
        (228, 96, Word("table", "The queue")),
        (374, 174, Text("Exit")),
        (424, 96, Word("pile", "Out")),
    )
    row += [svg.label(x, y, name.say(lang), "middle", font_weight="bold") for x, y, name in names]
    return table(
        272, Text("The table, ready to play").say(lang), [row, [_player(*seat, lang) for seat in _CORNERS[players]]]
    )
