"""A position as a still picture."""

from __future__ import annotations

from collections import defaultdict
from typing import cast

from htpy import Node

from ...core.scene import Scene
from ...drawing import svg, theme
from ...drawing.pointers import Box, pointers
from ...text.language import Plural, Text
from ..beans.bean import HIDDEN, Bean, Beans
from ..engine.amounts import Field, amount, amounts, money
from ..engine.view import View
from .scenery import HILLS, SCENERY, SPROUT
from .tray import waiting_for

_WIDTH, _TOP, _ROW, _PLOT = 520, 78, 112, 128
_FEW_OFFERS = 2
#: From one card of a row to the next, and where a hand starts.
_STEP, _HAND = 36, 214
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
        svg.path(d=f"M0 70V14q0-14 14-14H{_WIDTH - 14}q14 0 14 14V70z", fill=theme.SKY),
        svg.backdrop(HILLS, _WIDTH, 11, 60),
        svg.label(16, 24, scene.say(status), font_weight="bold"),
        svg.label(16, 64, scene.say(deck)),
        svg.label(190, 64, scene.say(Text("Discards: {count}", count=len(view.discard)))),
        svg.at(_WIDTH - 16 - _STEP * len(view.revealed), 32, _row(view.revealed, 190)),
        [svg.at(10, _TOP + index * _ROW, _seat(scene, view, index)) for index in range(len(view.seats))],
    ]
    height = _TOP + 4 + len(view.seats) * _ROW
    for offer in view.offers[: None if scene.detailed else _FEW_OFFERS]:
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
        svg.tile("bean-sprouts", SPROUT, 14),
        svg.rect(id="bean-soil", width=_PLOT - 6, height=60, rx=8, fill=theme.SOIL),
        svg.rect(id="bean-farm", width=_WIDTH - 20, height=_ROW - 6, rx=12, fill=theme.PAPER, opacity="0.85"),
        svg.g(id="bean-coin")[svg.art(SCENERY["coin"])],
        (svg.g(id=f"bean-{bean}")[svg.art(bean.picture)] for bean in sorted(filter(None, shown - {HIDDEN}))),
    ]
    said = " ".join([scene.say(Text("Bohnanza. {status}", status=status)), *scene.arrows_in_words()])
    content: list[Node] = [drawings, parts, pointers(places(scene), scene.marks, scene.arrows, weight=0.8)]
    return svg.document(_WIDTH, height, said, content, scene.caption, theme.GRASS)


def places(scene: Scene) -> dict[str, list[Box]]:
    """A bean's cards come before its fields, so an arrow from "soy" starts at a card, and one to it ends in a field."""
    view, found = cast(View, scene.view), defaultdict[str, list[Box]](list)

    def add_row(name: str, cards: Beans, x: int, y: int, width: int) -> None:
        step = min(_STEP, width // max(len(cards), 1))
        found[name].append(Box(x - 3, y + 2, step * max(len(cards) - 1, 0) + 32, 34))
        for place, bean in enumerate(cards):
            found[bean].append(Box(x + place * step - 2, y + 3, 30, 32))

    add_row("revealed", view.revealed, _WIDTH - 16 - _STEP * len(view.revealed), 32, 190)
    found["deck"], found["discard"] = [Box(14, 52, 160, 16)], [Box(188, 52, 100, 16)]
    found["offers"] = [Box(14, _TOP + len(view.seats) * _ROW, 400, 20 * len(view.offers))] * bool(view.offers)
    for index, seat in enumerate(view.seats):
        add_row(f"{seat} hand", cast(Beans, scene.hands.get(seat, ())), 10 + _HAND, _TOP + index * _ROW, 280)
        if view.waiting(seat):
            add_row(f"{seat} waiting", view.waiting(seat), 10 + 3 * _PLOT + 14, _TOP + index * _ROW + 58, 80)
    for index, seat in enumerate(view.seats):
        y = _TOP + index * _ROW
        found[seat], found[f"{seat} coins"] = [Box(16, y + 6, 130, 26)], [Box(152, y + 6, 54, 26)]
        found["players"] += found[seat]
        for place, field in enumerate(view.fields(seat)):
            for name in (f"{seat} field {place + 1}", f"{seat} fields", *filter(None, [field.bean])):
                found[name].append(Box(18 + place * _PLOT, y + 40, _PLOT - 6, 60))
    return found | {part: found[f"{view.seat or view.active} {part}"] for part in OWN_PARTS}


def _card(x: int, bean: Bean) -> Node:
    """`x` is in the units of a bean's drawing."""
    face = svg.label(x + 32, 48, bean, "middle", font_size=44) if bean == HIDDEN else svg.use(href=f"#bean-{bean}", x=x)
    return [svg.use(href="#bean-paper", x=x), face]


def _row(cards: Beans, width: int) -> Node:
    step = min(_STEP, width // max(len(cards), 1))
    return bool(cards) and svg.at(0, 6, [_card(place * step * 5 // 2, bean) for place, bean in enumerate(cards)], 0.4)


def _field(scene: Scene, view: View, field: Field) -> Node:
    ground = svg.use(href="#bean-soil")
    if field.bean is None:
        return [ground, svg.path(d="M12 22h98M12 38h98", stroke=theme.FURROW, stroke_width=5, stroke_linecap="round")]
    pays = money(view.table.terms.pays(field.bean, field.count))
    sprouts = svg.at(6, 42, svg.rect(width=10 * min(field.count, 11), height=14, fill="url(#bean-sprouts)"))
    return [
        ground,
        svg.at(3, 3, svg.use(href=f"#bean-{field.bean}"), 0.5),
        svg.label(37, 18, scene.say(amount(field.bean, field.count)), None, "#fff"),
        scene.aids and scene.detailed and svg.label(37, 33, scene.say(pays), None, theme.GOLD),
        sprouts,
    ]


def _seat(scene: Scene, view: View, index: int) -> Node:
    seat = view.seats[index]
    held = Plural("{n} card in hand", "{n} cards in hand", view.hand_size(seat))
    hand = _row(cast(Beans, scene.hands[seat]), 280) if seat in scene.hands else svg.label(0, 24, scene.say(held))
    waiting = [svg.label(-4, 0, scene.say(Text("New beans")), font_size=12), svg.at(0, 4, _row(view.waiting(seat), 80))]
    return [
        svg.use(href="#bean-farm"),
        svg.shape(10, 13, index),
        svg.label(28, 24, seat if len(seat) < 13 else seat[:11] + "…", font_size=15, font_weight="bold"),
        svg.at(144, 7, svg.use(href="#bean-coin"), 0.36),
        svg.label(171, 25, view.coins(seat), font_size=16, font_weight="bold"),
        [svg.at(8 + place * _PLOT, 40, _field(scene, view, field)) for place, field in enumerate(view.fields(seat))],
        svg.at(_HAND, 0, hand),
        svg.at(3 * _PLOT + 14, 54, waiting) if view.waiting(seat) else None,
    ]
