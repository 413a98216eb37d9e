"""A bot that weighs each choice in coins: its fields, the order of its hand, the unseen cards and the time left."""

from __future__ import annotations

from random import Random

from ..beans.bean import Beans
from ..engine import fields, trade
from ..engine.moves import BUY, NEXT, Move, Offer, Pick, discard_move, simple
from ..engine.tabletop import Tabletop, without
from ..engine.turn import must_plant, to_plant
from ..engine.verbs.plant import planting
from ..engine.view import View
from . import manners
from .advice import SLIGHT, adviser, making, taking
from .ending import is_ending, last_planting
from .offers import ranked_offers
from .outlook import THIRD_FIELD, Outlook, known_hand, rounds_left
from .plans import PlantingPlan, grows, sale_may_come_first

#: What it is worth to move the hand along by a second planting.
_HASTE = 0.1


def strong(view: View, rng: Random) -> Move | None:
    table, me = view.table, view.me
    if me is not None and trade.is_open(table):
        move = _withdraw(table, me) or accept(table, me, trade.open_to(table, me)) or _offer(table, me)
        if move:
            return move
    return loner(view, rng)


def loner(view: View, rng: Random) -> Move | None:
    """`strong`, but refusing all trading."""
    table, me = view.table, view.me
    return farm(table, me) if me is not None and me == table.mover() else None


def farm(table: Tabletop, me: int) -> Move:
    """The move of the seat that the game waits for, trades aside. Its hand may be hidden, unless it plants from it."""
    if is_ending(table):
        return last_planting(table, me)
    beans = to_plant(table, me)
    if must_plant(table):
        return _plant(table, me, beans)
    return (_plant_by_choice(table, me, beans) if beans else None) or _go_on(table, me, beans)


def accept(table: Tabletop, me: int, offers: list[Offer]) -> Move | None:
    if not offers:
        return None
    merits = {offer.id: adviser(table, me).merit(taking(table, me, offer)) for offer in offers}
    best = max(merits, key=merits.__getitem__)
    return simple("accept", None, best) if merits[best] > SLIGHT else None


def _withdraw(table: Tabletop, me: int) -> Move | None:
    """Another trade may have spoilt a standing offer."""
    for offer in manners.own_offers(table, me):
        advice = adviser(table, me)
        # Earlier, a seat that would gain too much by an offer is a small risk. In the last turn it is the game.
        if (min if advice.ending else max)(map(advice.merit, making(table, offer))) < -SLIGHT:
            return simple("remove", None, offer.id)
    return None


def _offer(table: Tabletop, me: int) -> Move | None:
    return manners.next_offer(table, me, ranked_offers(table, me)) if manners.may_offer(table, me) else None


def _rest_of_hand(table: Tabletop, me: int) -> Beans:
    return table.hands[me][1:] if table.phase.from_hand else known_hand(table, me)


def _plant(table: Tabletop, me: int, beans: Beans) -> Move:
    own = table.fields[me]
    for bean in () if sale_may_come_first(own, beans) else beans:
        if grows(own, bean) or (len(beans) == 1 and fields.fitting(own, bean)):
            return _first_step(table, me, PlantingPlan(own, first=(bean, fields.fitting(own, bean)[0])))
    return _first_step(table, me, Outlook(table, me).best(own, beans, _rest_of_hand(table, me))[1])


def _first_step(table: Tabletop, me: int, plan: PlantingPlan) -> Move:
    assert plan.first
    (bean, index), terms, own = plan.first, table.terms, table.fields[me]
    field = own[index]
    if field.bean not in (None, bean):
        pays_off = THIRD_FIELD * rounds_left(table) > terms.field_price
        return BUY if pays_off and fields.can_buy(table, me) else simple("harvest", None, index + 1)
    if field.count and terms.to_next_coin(bean, field.count) is None and not fields.protected(terms, own, index):
        return simple("harvest", None, index + 1)
    return planting(table, bean, index)


def _plant_by_choice(table: Tabletop, me: int, beans: Beans) -> Move | None:
    """The second card of the hand, or in the duel a kind that was revealed or left."""
    if not fields.may_harvest(table, me):
        return None
    outlook, own, hand = Outlook(table, me), table.fields[me], _rest_of_hand(table, me)
    ways = [outlook.best(own, (bean,) * beans.count(bean), hand) for bean in dict.fromkeys(beans)]
    free = [plan for _, plan in ways if plan.first and grows(own, plan.first[0])]
    value, plan = max(ways, key=lambda way: way[0])
    if free or value + _HASTE > outlook.value(own, known_hand(table, me)):
        return _first_step(table, me, free[0] if free else plan)
    return None


def _go_on(table: Tabletop, me: int, beans: Beans) -> Move:
    if "next" not in table.phase.allowed:
        return simple("discard", beans[0])
    if "discard" not in table.phase.allowed:
        return NEXT
    outlook, own, hand = Outlook(table, me), table.fields[me], table.hands[me]
    values = {NEXT: outlook.value(own, hand) - outlook.spare}
    for index, bean in enumerate(hand):
        values[discard_move(Pick(bean, index + 1))] = outlook.value(own, without(hand, index)) - SLIGHT
    return max(values, key=values.__getitem__)
