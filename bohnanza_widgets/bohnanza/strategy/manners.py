"""What keeps a bot from flooding the offer board or nagging, with the board as its only memory."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice

from ..engine.moves import Move, Offer
from ..engine.tabletop import Tabletop
from .offers import is_standing

MOST_STANDING = 2


def own_offers(table: Tabletop, seat: int) -> list[Offer]:
    return [offer for offer in table.offers if offer.seat == table.seats[seat]]


def may_offer(table: Tabletop, seat: int) -> bool:
    return table.offered < 2 * len(table.seats) + 2 and len(own_offers(table, seat)) < MOST_STANDING


def next_offer(table: Tabletop, seat: int, ranked: Iterable[Move]) -> Move | None:
    """Offers that left the board with no trade to show for it were turned down, so start further down the list."""
    refused = table.offered - len(table.offers) - 2 * sum(map(len, table.waiting))
    start = refused + len(own_offers(table, seat)) if refused > 0 else 0
    return next((move for move in islice(ranked, start, None) if not is_standing(table, seat, move)), None)
