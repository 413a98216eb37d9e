"""A sensible beginner, who goes by what fits in the fields right now."""

from __future__ import annotations

from random import Random

from ..beans.bean import Bean, Beans
from ..engine import fields, trade
from ..engine.moves import BUY, NEXT, Move, Pick, offer_move, simple
from ..engine.tabletop import Tabletop
from ..engine.turn import must_plant, to_plant
from ..engine.verbs.plant import planting
from ..engine.view import View
from . import manners
from .advice import partners
from .plans import grows, plans


def easy(view: View, rng: Random) -> Move | None:
    table, me = view.table, view.me
    if me is None:
        return None
    if trade.is_open(table):
        return _accept(table, me) or _offer(table, me) or (NEXT if me == table.active else None)
    return _farm(table, me) if me == table.mover() else None


def _farm(table: Tabletop, me: int) -> Move:
    own, beans = table.fields[me], to_plant(table, me)
    for bean in sorted(beans, key=lambda bean: not grows(own, bean)):
        if room := fields.fitting(own, bean):
            return planting(table, bean, room[0])
    if not must_plant(table):
        return NEXT if "next" in table.phase.allowed else simple("discard", beans[0])
    if fields.can_buy(table, me) and table.deck_pass == 1:
        return BUY
    return simple("harvest", None, 1 + max(fields.harvestable(table.terms, own), key=lambda i: _ripeness(table, me, i)))


def _ripeness(table: Tabletop, me: int, index: int) -> tuple[int, int]:
    field = table.fields[me][index]
    return table.terms.pays(field.bean, field.count) if field.bean else 0, -field.count


def _has_room(table: Tabletop, seat: int, beans: Beans) -> bool:
    own, waiting = table.fields[seat], table.waiting[seat]
    return all(grows(own, bean) for bean in beans) or not plans(table.terms, own, waiting + beans)[0].sold


def _accept(table: Tabletop, me: int) -> Move | None:
    for offer in trade.open_to(table, me):
        spare = not any(grows(table.fields[me], bean) for bean in offer.wants)
        if spare and len(offer.wants) <= len(offer.gives) + 1 and _has_room(table, me, offer.gives):
            return simple("accept", None, offer.id)
    return None


def _offer(table: Tabletop, me: int) -> Move | None:
    if not manners.may_offer(table, me):
        return None
    shown = table.revealed if me == table.active else ()
    offers = [_offer_of(table, me, bean, bean in shown) for bean in dict.fromkeys(shown + table.hands[me][:3])]
    return manners.next_offer(table, me, [move for move in offers if move])


def _offer_of(table: Tabletop, me: int, bean: Bean, shown: bool) -> Move | None:
    """Swap a bean that it does not grow for one that it does. A revealed bean with no room is given away."""
    own = table.fields[me]
    takers = [other for other in partners(table, me) if grows(table.fields[other], bean)]
    if grows(own, bean) or not takers:
        return None
    if shown and not fields.fitting(own, bean):
        return offer_move([Pick(bean)])
    wanted = [field.bean for field in own if field.bean and not grows(table.fields[takers[0]], field.bean)]
    return offer_move([Pick(bean)], [max(wanted, key=table.revealed.count)]) if wanted else None
