"""Which offers to make: those that gain most, times the chance that someone has the beans and agrees."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import comb, exp, prod
from typing import NamedTuple

from ..beans.bean import Bean, Beans
from ..engine import trade
from ..engine.moves import Move, Offer, Pick, offer_move
from ..engine.tabletop import Tabletop
from ..engine.view import View
from .advice import SLIGHT, Adviser, adviser, making, partners
from .ending import Swap, due_after

#: How much of the maker's gain a taker is expected to hold against an offer.
_GRUDGE = 0.25
#: By about how many coins a taker's hidden hand shifts its opinion.
_HAZE = 0.12
#: A gift forgoes the price that someone might have offered later.
_GIFT = 0.7
#: What is left of an offer's worth once a better one asks for the same hidden cards, or gives the same lot.
_SAME_PRICE, _SAME_LOT = 0.2, 0.7
#: An offer that is expected to gain less is only noise on the board.
_WORTH_SAYING = 0.02
_LONGEST_LIST = 8
#: A card that is worth less than this to its holder can be spared.
_SPARED = 0.2
#: The chance that a seat takes a last-turn offer that is good for it.
_SENSIBLE = 0.9


class _Taker(NamedTuple):
    seat: int
    #: What it would have to find in its hand.
    held: Beans
    willing: float
    merit: float


class _Draft(NamedTuple):
    gives: Beans
    wants: Beans
    to: str | None
    takers: list[_Taker]


def _lots(advice: Adviser, others: list[int]) -> list[Beans]:
    """One or two cards that some partner has room for. Only cards that the seat can spare go in pairs."""
    cards = trade.tradable(advice.table, advice.seat)
    kinds = spare = list(dict.fromkeys(cards))
    if not advice.ending:
        kinds = [bean for bean in kinds if any(advice.seeming_gain(other, (), (bean,)) > -_HAZE for other in others)]
        spare = [bean for bean in kinds if advice.gain((bean,), ()) > -_SPARED]
    doubles = [(bean, bean) for bean in spare if cards.count(bean) > 1]
    return [*((bean,) for bean in kinds), *doubles, *combinations(sorted(spare), 2)]


def _prices(advice: Adviser) -> list[Beans]:
    """Nothing, or one or two beans that the seat can use or that the active seat may have to get rid of."""
    table, seat = advice.table, advice.seat
    shown = table.revealed if seat != table.active else ()
    grown = [field.bean for field in table.fields[seat] + advice.plan.fields if field.bean]
    beans = sorted({*grown, *shown, *due_after(table, seat)[0], *table.hands[seat][:1]})
    doubles = [
        (bean, bean) for bean in beans if shown.count(bean) > 1 or (bean in grown and table.terms.kinds[bean].cards > 1)
    ]
    return [(), *((bean,) for bean in beans), *doubles, *combinations(sorted(set(shown)), 2)]


def _last_drafts(advice: Adviser, others: list[int], gives: Beans, wants: Beans) -> list[_Draft]:
    """Addressed, unless every taker is welcome: even a seat that ought to refuse must not get to take the game."""
    table, good, safe = advice.table, [], True
    for other in others:
        swap = Swap(advice.seat, other, gives, wants)
        merit = advice.merit(swap)
        safe = safe and merit >= 0
        if merit > SLIGHT and advice.final_merit(swap, other) > SLIGHT:
            good.append(_Taker(other, due_after(table, other, wants)[1], _SENSIBLE, merit))
    if safe:
        return [_Draft(gives, wants, None, good)] if good else []
    return [_Draft(gives, wants, table.seats[taker.seat], [taker]) for taker in good]


def _rough_drafts(advice: Adviser, others: list[int], gives: Beans, wants: Beans) -> list[_Draft]:
    """The seat's gain is taken to be the sum of what each card means to it, which is quick."""
    gain = sum(advice.gain((bean,), ()) for bean in gives) + advice.gain((), wants)
    takers = []
    for other in others if gain > SLIGHT else ():
        theirs = advice.seeming_gain(other, wants, gives)
        appeal = theirs - SLIGHT - _GRUDGE * max(0, advice.seeming_gain(advice.seat, (), wants))
        if appeal > -2 * _HAZE:
            willing, held = 1 / (1 + exp(-appeal / _HAZE)), due_after(advice.table, other, wants)[1]
            takers.append(_Taker(other, held, willing, gain - advice.envy(other, theirs)))
    return [_Draft(gives, wants, None, takers)] if takers else []


@lru_cache(maxsize=32)
def _drafts(advice: Adviser) -> tuple[list[_Draft], Counter[Bean]]:
    """With the unseen cards. Neither changes with the offer board."""
    others, prices = partners(advice.table, advice.seat), _prices(advice)
    drafts = [
        draft
        for gives in _lots(advice, others)
        for wants in prices
        if set(gives).isdisjoint(wants)
        for draft in (_last_drafts if advice.ending else _rough_drafts)(advice, others, gives, wants)
    ]
    return drafts, advice.table.unplaced() if drafts else Counter()


@lru_cache(maxsize=4096)
def _at_least(wanted: int, copies: int, hand: int, unseen: int) -> float:
    if hand > unseen:
        return 0.0
    return 1 - sum(comb(copies, n) * comb(unseen - copies, hand - n) for n in range(min(wanted, hand + 1))) / comb(
        unseen, hand
    )


def _holds(table: Tabletop, taker: _Taker, unseen: Counter[Bean]) -> float:
    """The chance that it can pay. Its own offers show some of its cards."""
    if not taker.held:
        return 1.0
    shown = [due_after(table, taker.seat, o.gives)[1] for o in table.offers if o.seat == table.seats[taker.seat]]
    hand, total = len(table.hands[taker.seat]), unseen.total()
    return prod(
        _at_least(taker.held.count(bean) - max((s.count(bean) for s in shown), default=0), unseen[bean], hand, total)
        for bean in dict.fromkeys(taker.held)
    )


def _promise(table: Tabletop, draft: _Draft, unseen: Counter[Bean]) -> float:
    refused, total = 1.0, 0.0
    for taker in draft.takers:
        chance = taker.willing * _holds(table, taker, unseen)
        total, refused = total + refused * chance * taker.merit, refused * (1 - chance)
    return total if draft.wants else total * _GIFT


def ranked_offers(table: Tabletop, seat: int) -> Iterator[Move]:
    """Best first. Each is chosen for the case that those before it are refused."""
    advice = adviser(table, seat)
    drafts, unseen = _drafts(advice)
    worth = {index: _promise(table, draft, unseen) for index, draft in enumerate(drafts)}
    for _ in range(min(_LONGEST_LIST, len(drafts))):
        index = max(worth, key=worth.__getitem__)
        if worth.pop(index) < _WORTH_SAYING:
            return
        best = drafts[index]
        if max(advice.merit(Swap(seat, taker.seat, best.gives, best.wants)) for taker in best.takers) <= SLIGHT:
            continue
        yield offer_move(map(Pick, best.gives), best.wants, best.to)
        for index in worth:
            other = drafts[index]
            if other.wants == best.wants and other.to == best.to and best.takers[0].held:
                worth[index] *= _SAME_PRICE
            elif not set(other.gives).isdisjoint(best.gives):
                worth[index] *= _SAME_LOT


def is_standing(table: Tabletop, seat: int, move: Move) -> bool:
    made = table.seats[seat], move.picks, move.wants, move.to
    return any((offer.seat, offer.picks, offer.wants, offer.to) == made for offer in table.offers)


def _is_outbid(table: Tabletop, seat: int, move: Move) -> bool:
    """Whether everyone who could take it has passed over an offer of the seat's that is as good for them."""
    advice, price = adviser(table, seat), Counter(move.wants)
    passed_over = [
        swap
        for offer in table.offers
        if offer.seat == table.seats[seat] and Counter(offer.wants) <= price
        for swap in making(table, offer)
    ]
    return all(
        any(
            old.partner == new.partner and advice.partners_gain(new) < advice.partners_gain(old) + SLIGHT
            for old in passed_over
        )
        for new in making(table, Offer(0, table.seats[seat], move.picks, move.wants, move.to))
    )


def promising_offers(view: View, most: int = 3) -> list[Move]:
    """Legal new offers that look good for this seat, and that someone may take. The best comes first."""
    table, me = view.table, view.me
    if me is None or not trade.is_open(table) or len(table.offers) >= trade.MOST_OFFERS:
        return []
    return [move for move in ranked_offers(table, me) if not _is_outbid(table, me, move)][:most]
