"""The rules of trading: who may take an offer, and which copies are given."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from ..beans.bean import Bean, Beans
from .moves import Offer, Pick, Picks
from .tabletop import Tabletop, changed

MOST_OFFERS = 20


def is_open(table: Tabletop) -> bool:
    return "offer" in table.phase.allowed and "trade" not in table.terms.off


def tradable(table: Tabletop, seat: int) -> Beans:
    """The hand, and for the active seat the revealed cards too. Received cards are never traded again."""
    return table.hands[seat] + table.revealed if seat == table.active else table.hands[seat]


def can_pay(table: Tabletop, seat: int, beans: Beans) -> bool:
    cards = tradable(table, seat)
    return all(cards.count(bean) >= beans.count(bean) for bean in beans)


def short_of(table: Tabletop, seat: int, beans: Beans) -> Beans:
    return tuple((Counter(beans) - Counter(tradable(table, seat))).elements())


def may_take(table: Tabletop, seat: int, offer: Offer) -> bool:
    """Every trade has the active seat on one side."""
    name, active = table.seats[seat], table.seats[table.active]
    return name == active if offer.seat != active else name != active and offer.to in (None, name)


def open_to(table: Tabletop, seat: int) -> list[Offer]:
    return [offer for offer in table.offers if may_take(table, seat, offer) and can_pay(table, seat, offer.wants)]


def with_picks(beans: Iterable[Bean], picks: Picks) -> Picks:
    """The cards to give for `beans`: those picked, and the usual copies for the rest."""
    rest = list(beans)
    for pick in picks:
        rest.remove(pick.bean)
    return (*picks, *map(Pick, rest))


def copies(table: Tabletop, seat: int, picks: Picks) -> tuple[list[int], list[int]]:
    """Which revealed cards and which hand cards go: a revealed copy first, then the one nearest the front."""
    revealed: list[int] = []
    held = [pick.place - 1 for pick in picks if pick.place]
    for pick in picks:
        if not pick.place:
            shown = enumerate(table.revealed if seat == table.active else ())
            if free := [index for index, bean in shown if bean is pick.bean and index not in revealed]:
                revealed.append(free[0])
            else:
                hand = enumerate(table.hands[seat])
                held.append(next(index for index, bean in hand if bean is pick.bean and index not in held))
    return sorted(revealed), sorted(held)


def give(table: Tabletop, giver: int, taker: int, picks: Picks) -> list[tuple[str, int, Bean]]:
    """Gives each card sent, with the zone and the place that it left. The last goes first, so no place shifts."""
    revealed, held = copies(table, giver, picks)
    sent = [("revealed", index, table.revealed[index]) for index in reversed(revealed)]
    sent += [("hand", index, table.hands[giver][index]) for index in reversed(held)]
    table.revealed = tuple(bean for index, bean in enumerate(table.revealed) if index not in revealed)
    table.hands = changed(
        table.hands, giver, tuple(b for index, b in enumerate(table.hands[giver]) if index not in held)
    )
    table.waiting = changed(table.waiting, taker, table.waiting[taker] + tuple(bean for _, _, bean in sent))
    table.offers = tuple(_follow(offer, held) if offer.seat == table.seats[giver] else offer for offer in table.offers)
    return sent


def _follow(offer: Offer, gone: list[int]) -> Offer:
    """Keep an offer's picks on the same cards as the hand closes up. If a picked copy left, the usual one goes."""
    picks = [
        Pick(bean, 0 if place - 1 in gone else place - sum(index < place for index in gone))
        for bean, place in offer.picks
    ]
    return offer._replace(picks=tuple(sorted(picks)))
