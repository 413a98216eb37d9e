"""A position as a still picture."""

from __future__ import annotations

from collections import defaultdict
from typing import cast

from htpy import Node

from ...core.scene import Scene
from ...drawing import svg, theme
from ...drawing.pointers import Box, pointers
from ...text.language import Text
from ..beans.bean import HIDDEN, Bean, Beans
from ..engine.amounts import Field, amount, amounts, money
from ..engine.view import View
from .tray import waiting_for

_WIDTH, _ROW = 660, 66
OWN_PARTS = ("fields", "field 1", "field 2", "field 3", "hand", "waiting", "coins")


def picture(scene: Scene) -> str:
    view = cast(View, scene.view)
    status = view.verdict() if view.is_over else waiting_for(view)
    deck = Text(
        "Deck {number} of {passes}: {cards} left",
        number=view.deck_pass,
        passes=view.table.terms.passes,
        cards=view.deck_size(),
    )
    parts: list[Node] = [
        svg.label(16, 26, scene.say(status), font_weight="bold"),
        svg.label(16, 44, scene.say(deck), fill=theme.MUTED, font_size=12),
        svg.label(
            170, 44, scene.say(Text("Discards: {count}", count=len(view.discard))), fill=theme.MUTED, font_size=12
        ),
        svg.at(450, 10, _row(view.revealed, 190)),
        [svg.at(16, 60 + index * _ROW, _seat(scene, view, index)) for index in range(len(view.seats))],
    ]
    height = 66 + len(view.seats) * _ROW
    for offer in view.offers:
        line = Text(
            "{seat} offers {gives} for {wants}.",
            seat=offer.seat,
            gives=amounts(offer.gives),
            wants=amounts(offer.wants),
        )
        parts.append(svg.label(16, height + 8, f"{offer.id}. {scene.say(line)}"))
        height += 20
    shown = {field.bean for seat in view.seats for field in view.fields(seat)} | {*view.revealed}
    shown |= {card for seat in view.seats for card in (*view.waiting(seat), *cast(Beans, scene.hands.get(seat, ())))}
    paper = svg.rect(id="bean-paper", x=-6, y=-8, width=76, height=80, rx=10, fill=theme.PAPER, stroke="#b9a579")
    drawings = svg.defs[
        paper,
        (svg.g(id=f"bean-{bean}")[svg.art(bean.picture)] for bean in sorted(filter(None, shown - {HIDDEN}))),
    ]
    said = " ".join([scene.say(Text("Bohnanza. {status}", status=status)), *scene.arrows_in_words()])
    content: list[Node] = [drawings, parts, pointers(places(scene), scene.marks, scene.arrows, weight=0.55)]
    return svg.document(_WIDTH, height, said, content, scene.caption)


def places(scene: Scene) -> dict[str, list[Box]]:
    """A bean's cards come before its fields, so an arrow from "soy" starts at a card, and one to it ends in a field."""
    view, found = cast(View, scene.view), defaultdict[str, list[Box]](list)

    def add_row(name: str, cards: Beans, x: int, y: int, width: int) -> None:
        step = min(33, width // max(len(cards), 1))
        found[name].append(Box(x - 3, y + 2, step * max(len(cards) - 1, 0) + 32, 34))
        for place, bean in enumerate(cards):
            found[bean].append(Box(x + place * step - 2, y + 3, 30, 32))

    add_row("revealed", view.revealed, 450, 10, 190)
    found["deck"], found["discard"] = [Box(14, 33, 140, 14)], [Box(168, 33, 100, 14)]
    found["offers"] = [Box(14, 60 + len(view.seats) * _ROW, 400, 20 * len(view.offers))] * bool(view.offers)
    for index, seat in enumerate(view.seats):
        add_row(f"{seat} hand", cast(Beans, scene.hands.get(seat, ())), 412, 60 + index * _ROW, 220)
    for index, seat in enumerate(view.seats):
        y = 60 + index * _ROW
        found[seat], found[f"{seat} coins"] = [Box(14, y + 6, 118, 44)], [Box(14, y + 30, 56, 16)]
        found["players"] += found[seat]
        found[f"{seat} waiting"] = [Box(408, y + 42, 220, 14)] * bool(view.waiting(seat))
        for place, field in enumerate(view.fields(seat)):
            for name in (f"{seat} field {place + 1}", f"{seat} fields", *filter(None, [field.bean])):
                found[name].append(Box(140 + place * 88, y, 84, 58))
        for bean in view.waiting(seat):
            found[bean] = found[f"{seat} waiting"] + found[bean]
    return found | {part: found[f"{view.seat or view.active} {part}"] for part in OWN_PARTS}


def _card(x: float, bean: Bean) -> Node:
    return svg.at(
        x,
        6,
        [
            svg.use(href="#bean-paper"),
            svg.label(32, 48, bean, "middle", font_size=44) if bean == HIDDEN else svg.use(href=f"#bean-{bean}"),
        ],
        0.4,
    )


def _row(cards: Beans, width: int) -> Node:
    step = min(33, width // max(len(cards), 1))
    return [_card(place * step, bean) for place, bean in enumerate(cards)]


def _field(scene: Scene, view: View, field: Field) -> Node:
    ground = svg.rect(width=84, height=58, rx=8, fill="#e9dab7")
    if field.bean is None:
        return ground
    pays = money(view.table.terms.pays(field.bean, field.count))
    return [
        ground,
        svg.at(3, 2, svg.use(href=f"#bean-{field.bean}"), 0.55),
        scene.aids and svg.label(81, 24, scene.say(pays), "end", theme.MUTED, font_size=10),
        svg.label(42, 52, scene.say(amount(field.bean, field.count)), "middle", font_size=11, font_weight="bold"),
    ]


def _seat(scene: Scene, view: View, index: int) -> Node:
    seat = view.seats[index]
    facts = Text("{coins}, hand {cards}", coins=money(view.coins(seat)), cards=view.hand_size(seat))
    waiting = Text("Received: {cards}", cards=amounts(view.waiting(seat)))
    return [
        svg.shape(0, 12, index),
        svg.label(18, 23, seat if len(seat) < 14 else seat[:12] + "…", font_weight="bold"),
        svg.label(0, 42, scene.say(facts), fill=theme.MUTED, font_size=12),
        [svg.at(124 + place * 88, 0, _field(scene, view, field)) for place, field in enumerate(view.fields(seat))],
        svg.at(396, 0, _row(cast(Beans, scene.hands.get(seat, ())), 220)),
        svg.label(394, 53, scene.say(waiting), font_size=11) if view.waiting(seat) else None,
    ]
