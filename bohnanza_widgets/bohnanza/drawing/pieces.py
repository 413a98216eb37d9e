"""The pieces of a still picture: cards, fields, piles, offers and name plates."""

from __future__ import annotations

from htpy import Node

from ...core.scene import Scene
from ...drawing import svg, theme
from ...drawing.art import Art
from ...text.language import Text
from ..beans.bean import HIDDEN, Bean
from ..engine import fields
from ..engine.amounts import Field, amount
from ..engine.rules import Terms
from .plots import CROWDED, PROTECTED, outlook, spots
from .scenery import SCENERY

#: Widths and heights.
CARD, PLOT = (46, 66), (136, 112)
_PALE = "#ffeccb"
_SHIELD = "M7 0l6 2v5q0 5-6 7q-6-2-6-7V2z"


class Pieces:
    def __init__(self, scene: Scene, terms: Terms) -> None:
        self.scene, self.terms, self.stamps = scene, terms, svg.Stamps()

    def _art(self, art: Art, x: float = 0, y: float = 0) -> Node:
        return self.stamps.use(svg.at(0, 0, svg.art(art), 0.5), x, y)

    def card(self, bean: Bean, x: int, y: int) -> Node:
        edge = theme.MUTED if bean == HIDDEN else bean.colour
        face: list[Node] = [svg.rect(width=46, height=66, rx=6, fill=theme.PAPER, stroke=edge, stroke_width=2)]
        if bean == HIDDEN:
            return self.stamps.use([face, svg.label(23, 43, bean, "middle", font_size=28)], x, y)
        prices = [
            svg.label(7 + 10.5 * place, 62, needed or "–")
            for place, needed in enumerate(self.terms.kinds[bean].prices if self.scene.detailed else ())
        ]
        face += [
            svg.at(4, 3 if prices else 8, self._art(bean.picture), 1.2),
            svg.fitted(23, 50 if prices else 59, self.scene.say(bean.text), 43, 10, "middle"),
        ]
        if prices:
            face.append(svg.path(d="M1 53h44v7q0 5-5 5H6q-5 0-5-5z", fill=theme.LAMPLIGHT))
            face.append(svg.g(font_size=8, text_anchor="middle")[prices])
        return self.stamps.use(face, x, y)

    def plot(self, own: tuple[Field, ...], index: int) -> Node:
        field, say = own[index], self.scene.say
        earth = [
            svg.rect(width=PLOT[0], height=PLOT[1], rx=10, fill=theme.SOIL),
            svg.path(d="M0 31h136M0 55h136M0 79h136", stroke="#60381f", stroke_width=7),
        ]
        soil = [self.stamps.use(earth), svg.label(129, 15, index + 1, "end", _PALE, font_size=11)]
        if field.bean is None:
            return self.stamps.use([soil, svg.label(68, 61, say(Text("Empty field")), "middle", _PALE)])
        name = svg.fitted(8, 17, say(amount(field.bean, field.count)), 110, 14, None, "#fff", font_weight="bold")
        foot = self._outlook(own, index) if self.scene.aids else self.scene.detailed and self._prices(field.bean)
        return [self.stamps.use(soil), name, self._bed(field), foot]

    def _prices(self, bean: Bean) -> Node:
        """So many beans, over the coins that they pay."""
        steps = [(coins, needed) for coins, needed in enumerate(self.terms.kinds[bean].prices, 1) if needed]
        return [
            svg.at(
                84 - 16 * len(steps) + 32 * place,
                87,
                [svg.label(0, 0, f"×{needed}", "middle", "#fff"), self.stamps.use(_coin(coins, True), 0, 13)],
            )
            for place, (coins, needed) in enumerate(steps)
        ]

    def _bed(self, field: Field) -> Node:
        """The beans, and if the picture is detailed, the holes up to the top price with a coin at each step."""
        assert field.bean
        scale = self.scene.aids and self.scene.detailed
        shown = [spot for spot in spots(self.terms, field) if scale or spot.look == "planted"]
        widths = [1.3 if spot.look == "hole" else 2 for spot in shown]
        unit, left = min(15, 112 / sum(widths)), 12.0
        back: list[Node] = [self.stamps.use(svg.rect(x=4, y=23, width=128, height=46, rx=8, fill=theme.WOOD))]
        front: list[Node] = []
        coins: list[Node] = []
        for place, (spot, width) in enumerate(zip(shown, widths, strict=True)):
            x, left = round(left + width * unit / 2), left + width * unit
            if spot.look == "hole":
                back.append(self.stamps.use(svg.rect(x=-3, y=54, width=6, height=4, rx=2, fill="#a87c48"), x))
            else:
                row, top = (front, 29) if field.count < CROWDED else (back, 23) if place % 2 else (front, 35)
                bean = self._art(field.bean.picture, x - 16, top)
                if spot.look == "awaited":
                    back.insert(1, svg.g(opacity=".2")[bean])
                else:
                    row.append(bean)
            if scale and spot.coins:
                coins.append(self.stamps.use(_coin(spot.coins, spot.look == "planted"), x, 70))
        return [back, front, coins]

    def _outlook(self, own: tuple[Field, ...], index: int) -> Node:
        field = own[index]
        assert field.bean
        now, then = outlook(self.terms, field)
        worth = self._line(89, now, theme.GOLD if self.terms.pays(field.bean, field.count) else _PALE)
        if fields.protected(self.terms, own, index):
            shield = svg.at(9, 79.5, svg.path(d=_SHIELD, fill="#1767c0"), 0.85)
            worth = self.stamps.use([self._band(78, theme.SKY), shield, self._line(89, PROTECTED)])
        ripening = self.terms.to_next_coin(field.bean, field.count) == 1
        coming = [self._band(94, theme.LAMPLIGHT), self._line(105, then)] if ripening else self._line(105, then, _PALE)
        return [self.stamps.use(worth), self.stamps.use(coming)]

    def _band(self, y: int, colour: str) -> Node:
        return svg.rect(x=4, y=y, width=128, height=15, rx=7, fill=colour)

    def _line(self, y: int, words: Text, colour: str | None = None) -> Node:
        return svg.fitted(68, y, self.scene.say(words), 126, 12, "middle", colour)

    def pile(self, art: Art | None, count: int, caption: str) -> Node:
        return [
            svg.rect(width=92, height=42, rx=10, fill=theme.PAPER),
            svg.at(20, 2, self._art(art), 0.75) if art else None,
            svg.label(59 if art else 46, 20, count, "middle", font_size=15, font_weight="bold"),
            svg.fitted(46, 37, caption, 86, 11, "middle"),
        ]

    def bubble(self, colour: int, words: str, room: int) -> tuple[Node, int, int]:
        """An offer, with its width and height."""
        lines = svg.wrapped(words, (room - 36) * 2 // 15)
        width, height = min(room, 36 + round(13 * max(map(svg.ems, lines)))), 10 + 17 * len(lines)
        paper = svg.rect(width=width, height=height, rx=13, fill="#fff")
        written = [svg.fitted(27, 18 + 17 * row, line, width - 34, 13) for row, line in enumerate(lines)]
        return [paper, svg.shape(9, 7, colour), written], width, height

    def plate(self, colour: int, seat: str, cards: int, coins: int) -> Node:
        blank = [
            svg.rect(x=6, y=4, width=24, height=24, rx=12),
            svg.rect(x=8, y=6, width=20, height=20, rx=10, fill="#fff"),
            svg.rect(x=185, y=8, width=12, height=16, rx=3),
            svg.at(232, 6, self._art(SCENERY["coin"]), 0.65),
        ]
        return [
            svg.g(fill=theme.SEAT_LOOKS[colour][0])[self.stamps.use(blank)],
            svg.shape(12, 10, colour),
            svg.g(font_size=15, font_weight="bold")[
                svg.fitted(35, 21, seat if len(seat) < 15 else seat[:13] + "…", 134, 15),
                svg.label(201, 21, cards),
                svg.label(256, 21, coins),
            ],
        ]


def _coin(coins: int, earned: bool) -> Node:
    fill, edge, ink = (theme.GOLD, "#a86f00", None) if earned else (theme.FURROW, _PALE, _PALE)
    disc = svg.rect(x=-6, y=-6, width=12, height=12, rx=6, fill=fill, stroke=edge)
    return [disc, svg.label(0, 3.5, coins, "middle", ink, font_size=10, font_weight="bold")]
