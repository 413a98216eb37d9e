"""The moves that a seat may make. New offers are too many to list."""

from __future__ import annotations

from ..beans.bean import Beans
from . import fields, trade
from .moves import BUY, NEXT, Move, Pick, discard_move, simple
from .tabletop import OVER, PLANT, RECEIVED, TRADE, Tabletop
from .turn import most_plantings


def to_plant(table: Tabletop, seat: int) -> Beans:
    """The beans that this seat could plant now, given room."""
    if table.phase == RECEIVED:
        return table.waiting[seat]
    if seat != table.active:
        return ()
    if table.phase == PLANT:
        return table.hands[seat][:1] if table.planted < most_plantings(table) else ()
    return table.revealed if table.terms.duel else ()


def must_plant(table: Tabletop) -> bool:
    """Whether what there is to plant has to be planted."""
    return not table.planted if table.phase == PLANT else table.phase == RECEIVED and not table.terms.duel


def legal_moves(table: Tabletop, seat: int) -> tuple[Move, ...]:
    phase, own, duel = table.phase, table.fields[seat], table.terms.duel
    if phase == OVER:
        return ()
    moves = []
    for bean in dict.fromkeys(to_plant(table, seat)):
        for index in fields.fitting(own, bean):
            moves.append(simple("plant", None if phase == PLANT else bean, index + 1))
        if duel and phase == RECEIVED:
            moves.append(simple("discard", bean))
    if seat == table.active and (phase == TRADE or table.planted):
        moves.append(NEXT)
        if duel and phase == PLANT:
            moves += [discard_move(Pick(bean, place)) for place, bean in enumerate(table.hands[seat], 1)]
    for offer in table.offers:
        if trade.may_take(table, seat, offer) and trade.can_pay(table, seat, offer.wants):
            moves.append(simple("accept", None, offer.id))
        if trade.may_remove(table, seat, offer):
            moves.append(simple("remove", None, offer.id))
    if fields.may_harvest(table, seat):
        for index in fields.harvestable(table.terms, own):
            moves.append(simple("harvest", None, index + 1))
    if fields.can_buy(table, seat):
        moves.append(BUY)
    return tuple(moves)
