"""What keeps a bot from flooding the offer board or nagging, with the board as its only memory."""

from __future__ import annotations

from bohnanza_widgets.bohnanza.engine import trade
from bohnanza_widgets.bohnanza.engine.moves import Move, Offer
from bohnanza_widgets.bohnanza.engine.tabletop import Tabletop

from .advice import is_standing

MOST_STANDING = 2


def own_offers(table: Tabletop, seat: int) -> list[Offer]:
    return [offer for offer in table.offers if offer.seat == table.seats[seat]]


def open_to(table: Tabletop, seat: int) -> list[Offer]:
    return [
        offer
        for offer in table.offers
        if trade.may_take(table, seat, offer) and trade.can_pay(table, seat, offer.wants)
    ]


def may_offer(table: Tabletop, seat: int) -> bool:
    return table.offered < 2 * len(table.seats) + 2 and len(own_offers(table, seat)) < MOST_STANDING


def next_offer(table: Tabletop, seat: int, ranked: list[Move]) -> Move | None:
    """Offers that left the board with no trade to show for it were turned down, so start further down the list."""
    refused = table.offered - len(table.offers) - 2 * sum(map(len, table.waiting))
    start = refused + len(own_offers(table, seat)) if refused > 0 else 0
    return next((move for move in ranked[start:] if not is_standing(table, seat, move)), None)
