"""Bohnanza on paper: its rules on one page, and the farm of a question."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from ...core.scene import Scene
from ...drawing.printing import Diagram, Face, Strip, Summary
from ...text.language import Text, Verbatim, Word
from ..beans.bean import Beans
from ..engine.amounts import Field, amounts, money
from ..engine.rules import BeanCounts, Rules, terms_of
from ..engine.view import View

_PRICES = Text("The four numbers are the beans that a field needs for 1, 2, 3 and 4 coins.")
_SETTING_UP = (
    Text("In the 104-card box without mats, 3 to 5 players each start with 5 cards and 2 fields. Other boxes differ."),
    Text("Choose a dealer. The player on the dealer's left starts. Play goes clockwise."),
    Text("Never sort your hand! The first card dealt to you is its front."),
)
_TURN = (
    Text("You must plant the front card of your hand, and you may plant the next one too."),
    Text("Turn up two cards. Trade them, and any cards in your hand, with the others. A gift can be refused."),
    Text("Everyone plants what they received, in any order. You also plant the turned-up cards that are left."),
    Text("Draw three cards, one by one, to the back of your hand."),
)
_FIELDS = (
    Text("A field holds one kind of bean. If a card that you must plant fits nowhere, harvest a field first."),
    Text("You may harvest a whole field at any time. Keep one card for each coin that it pays, and discard the rest."),
    Text("A single bean is protected: you cannot harvest it while another of your fields holds two or more."),
    Text("A third field costs 3 coins, and you may buy it at any time."),
)
_END = (
    Text("When the deck runs out, shuffle the discards to make a new one."),
    Text("The third time, the game ends: at once in a draw, or after trading and planting if cards were turned up."),
    Text("All fields are harvested. Most coins wins, and a tie goes to the most cards in hand."),
)


def summary() -> Summary:
    faces = [
        Face(bean.picture, Word("catalogue", "{bean}: {cards} cards", bean=bean, cards=kind.cards), note=_scale(kind))
        for bean, kind in terms_of(Rules(), 3).kinds.items()
    ]
    sections = [
        (Text("Setting up"), _SETTING_UP),
        (Text("A turn"), _TURN),
        (Text("Fields and harvests"), _FIELDS),
        (Text("The end"), _END),
    ]
    return Summary(sections, Strip(_PRICES, faces))


def diagram(scene: Scene, cards: Sequence[str]) -> Diagram:
    view = cast(View, scene.view)
    seat = next(iter(scene.hands))
    strips = [
        Strip(Text("{seat}'s fields", seat=seat), [_field(view, field) for field in view.fields(seat)]),
        Strip(Text("Hand, from the front"), _cards(cast(Beans, scene.hands[seat]))),
        Strip(Text("New beans"), _cards(view.waiting(seat))),
    ]
    offers = [
        Text("{seat} offers {gives} for {wants}.", seat=one.seat, gives=amounts(one.gives), wants=amounts(one.wants))
        for one in view.offers
    ]
    purse = [Text("{seat} has {coins}.", seat=seat, coins=money(view.coins(seat)))] if view.coins(seat) else []
    return Diagram(strips, [*purse, *offers], _PRICES)


def _scale(kind: BeanCounts) -> Text:
    return Verbatim(" · ".join(str(needed or "–") for needed in kind.prices))


def _cards(beans: Beans) -> list[Face]:
    return [Face(bean.picture, bean.text) for bean in beans]


def _field(view: View, field: Field) -> Face:
    if field.bean is None:
        return Face(None, Verbatim(""))
    return Face(field.bean.picture, field.bean.text, f"×{field.count}", note=_scale(view.table.terms.kinds[field.bean]))
