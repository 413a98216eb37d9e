"""The real table from above, ready for the first turn."""

from __future__ import annotations

from htpy import Node

from ...drawing import svg, theme
from ...drawing.tabletop import WIDTH, backs, pile, place, table
from ...text.language import Text
from ..engine.rules import Rules, Terms, terms_of
from .scenery import SCENERY

_BACK = "#b5651d"


def _farm(terms: Terms, seat: int) -> Node:
    """A player's fields, with the hand beside them."""
    cards = terms.hands[min(seat, len(terms.hands) - 1)]
    fields = [svg.at(40 * n, 0, svg.rect(width=36, height=50, rx=5, fill=theme.SOIL)) for n in range(terms.fields)]
    return [fields, svg.at(40 * terms.fields + 16, 4, backs(cards, _BACK, 12))]


def real_table(box: str, players: int, lang: str) -> str:
    terms = terms_of(Rules.read(box), players)
    room = WIDTH / (players - 1)
    scale = min(0.7, room / 250)
    others = [svg.at(room * (n - 0.5) - 105 * scale, 16, _farm(terms, n), scale) for n in range(1, players)]
    hand = 130 + 40 * terms.fields + 16 + 6 * terms.hands[0] + 9
    names = (
        (190, 152, Text("Deck")),
        (270, 152, Text("Discards")),
        (128 + 20 * terms.fields, 242, Text("Your fields")),
        (hand + 10, 242, Text("{count} in hand", count=terms.hands[0])),
    )
    content: list[Node] = [
        others,
        svg.at(170, 76, [pile(_BACK), svg.at(2, 8, svg.art(SCENERY["deck"]), 0.4)], 1.25),
        svg.at(250, 78, place(40, 56)),
        svg.at(130, 174, _farm(terms, 0)),
        [svg.label(x, y, name.say(lang), "middle", font_weight="bold") for x, y, name in names],
    ]
    return table(254, Text("The table, ready to play").say(lang), content)
