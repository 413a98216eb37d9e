"""Bohnanza's bots. Each sees only its seat's view, and remembers nothing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

from ...core.strategy import Bot
from ..engine import trade
from ..engine.moves import Move, Pick, offer_move
from ..engine.tabletop import Tabletop
from ..engine.view import View
from . import manners
from .easy import easy
from .medium import medium
from .strong import strong

T = TypeVar("T")


def _any(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]


def _any_offer(table: Tabletop, me: int, rng: Random) -> Move | None:
    cards = trade.tradable(table, me)
    if not cards or not manners.may_offer(table, me):
        return None
    wants = _any([(), *((bean,) for bean in table.revealed or table.terms.kinds)], rng)
    given = _any(cards, rng)
    return manners.next_offer(table, me, [offer_move([Pick(given)], () if given in wants else wants)])


def random(view: View, rng: Random) -> Move | None:
    table, me = view.table, view.me
    if me is None:
        return None
    if trade.is_open(table) and rng.random() < 0.1 and (offer := _any_offer(table, me, rng)):
        return offer
    if me == table.mover():
        return _any(view.legal_moves(), rng)
    accepts = [move for move in view.legal_moves() if move.verb == "accept"]
    return _any(accepts, rng) if accepts and rng.random() < 0.25 else None


BOTS: Mapping[str, Bot] = {"random": random, "easy": easy, "medium": medium, "strong": strong}
