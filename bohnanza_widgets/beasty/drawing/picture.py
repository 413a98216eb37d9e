"""A position as a still picture."""

from __future__ import annotations

from typing import cast

from htpy import Node

from ...core.scene import Scene
from ...drawing import svg, theme
from ...text.language import Text, Word, all_of
from ...text.spelling import UNKNOWN
from ..engine.cards import FULL_QUEUE, HAND_SIZE, SEAT_NAMES, Card
from ..engine.view import View
from .faces import colour_number
from .style import SCENERY

_STEP = 80
_RECURS = "M12 6a6 6 0 1 1-2-4.5M11-1v4H7"


def picture(scene: Scene) -> str:
    view = cast(View, scene.view)
    places = max(FULL_QUEUE, len(view.queue))
    width = (places + 2) * _STEP + 16
    parts: list[Node] = []
    for x, name, title in ((12, "gate", Text("Heaven's Gate")), (width - 84, "exit", Text("Exit"))):
        parts.append(svg.at(x + 4, 24, svg.art(SCENERY[name])))
        parts.append(svg.label(x + 36, 104, scene.say(title), "middle", font_size=11))
    for place in range(places):
        empty = svg.rect(width=72, height=100, rx=9, fill="none", stroke="#c9b88f", stroke_dasharray=5)
        parts.append(
            svg.at(92 + place * _STEP, 14, _card(scene, view.queue[place]) if place < len(view.queue) else empty)
        )
    for row, seat in enumerate(view.seats):
        parts.append(svg.at(16, 128 + row * 70, _seat(scene, view, seat, width - 32)))
    height = 132 + len(view.seats) * 70
    if view.is_over and view.bar:
        parts.append(svg.label(width // 2, height + 8, scene.say(view.verdict()), "middle", font_size=12))
        height += 24
    queue = all_of(view.queue) if view.queue else Word("queue", "empty")
    return svg.document(
        width, height, scene.say(Text("Beasty Bar. The queue, from the gate: {queue}.", queue=queue)), parts
    )


def _card(scene: Scene, card: Card) -> Node:
    if card == UNKNOWN:
        return [
            svg.rect(width=72, height=100, rx=9, fill=theme.MUTED),
            svg.label(36, 66, card, "middle", theme.PAPER, font_size=44),
        ]
    colour = colour_number(card.colour)
    return [
        svg.rect(width=72, height=100, rx=9, fill=theme.PAPER, stroke=theme.SEAT_LOOKS[colour][0], stroke_width=3),
        svg.at(7, 22, svg.art(card.animal.picture), 0.9),
        svg.label(6, 19, card.strength, font_size=17, font_weight="bold"),
        svg.shape(54, 6, colour),
        card.animal.recurs and svg.at(34, 7, svg.path(d=_RECURS, fill="none", stroke=theme.INK, stroke_width=2), 0.9),
        svg.label(36, 93, scene.say(card.animal.text), "middle", font_size=11),
    ]


def _seat(scene: Scene, view: View, seat: str, width: int) -> Node:
    colour, held = colour_number(seat), view.hand_size(seat)
    name = Text("{seat}'s turn", seat=SEAT_NAMES[seat]) if seat == view.to_move else SEAT_NAMES[seat]
    facts = Text("score {score}, deck {deck}", score=view.scores()[seat], deck=view.deck_size(seat))
    back = svg.rect(width=72, height=100, rx=9, fill=theme.SEAT_LOOKS[colour][0])
    cards = [_card(scene, cast(Card, card)) for card in scene.hands[seat]] if seat in scene.hands else [back] * held
    step = 50 if held <= HAND_SIZE else (width - 200) // held
    return [
        svg.shape(0, 15, colour),
        svg.label(18, 26, scene.say(name), font_weight="bold"),
        svg.label(18, 44, scene.say(facts), fill=theme.MUTED, font_size=12),
        [svg.at(156 + place * step, 0, card, 0.62) for place, card in enumerate(cards)],
    ]
