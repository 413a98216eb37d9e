"""What a position and a trade are worth to one seat, from that seat's view alone."""

from __future__ import annotations

from functools import cached_property, lru_cache
from math import inf
from typing import NamedTuple

from ..beans.bean import Beans
from ..engine.moves import Offer
from ..engine.tabletop import OVER, Tabletop, without
from ..engine.view import View
from .ending import FinalCount, Swap, due_after, is_ending, tally
from .outlook import RENT, THIRD_FIELD, Outlook, known_hand, rounds_left
from .plans import PlantingPlan, grows, lots
from .standings import threats

#: A gain of fewer coins than this is not worth a trade.
SLIGHT = 0.05
#: How much of a rival's gain is one's own doing. Refused, it would often have traded with someone else.
_ENVY = 0.75
#: How much of a bean's value in a field it has while it is still somewhere in the hand.
_IN_HAND = 0.6
#: In the last turn, what the win is worth in coins of lead, and what a coin is worth that leaves the lead as it is.
_WIN, _PRIDE = 100, 0.1


class Cards(NamedTuple):
    hand: Beans
    #: All that must be planted when trading ends.
    due: Beans


def cards_after(table: Tabletop, seat: int, gives: Beans = (), gets: Beans = (), places: tuple[int, ...] = ()) -> Cards:
    """A seat's cards after a trade. A hand that the table hides counts as empty."""
    hand, rest = known_hand(table, seat), list(gives)
    for place in sorted(places, reverse=True):
        if place <= len(hand) and hand[place - 1] in rest:
            rest.remove(hand[place - 1])
            hand = without(hand, place - 1)
    due, held = due_after(table, seat, tuple(rest), gets)
    for bean in held:
        if bean in hand:
            hand = without(hand, hand.index(bean))
    return Cards(hand, due)


def partners(table: Tabletop, seat: int) -> list[int]:
    return table.from_active()[1:] if seat == table.active else [table.active]


def taking(table: Tabletop, seat: int, offer: Offer) -> Swap:
    return Swap(seat, table.seats.index(offer.seat), offer.wants, offer.gives)


def making(table: Tabletop, offer: Offer) -> list[Swap]:
    """The offer as its maker sees it, with each seat that may take it."""
    maker, places = table.seats.index(offer.seat), tuple(pick.place for pick in offer.picks if pick.place)
    takers = [other for other in partners(table, maker) if offer.to in (None, table.seats[other])]
    return [Swap(maker, taker, offer.gives, offer.wants, places) for taker in takers]


class Adviser:
    """Weighs trades for one seat. It may be another seat than the viewer's, whose hand then plays no part."""

    def __init__(self, table: Tabletop, seat: int) -> None:
        self.table, self.seat, self.outlook = table, seat, Outlook(table, seat)
        self.ending = is_ending(table)
        self.now, self.plan = self.judge(cards_after(table, seat))
        self._due = [due_after(table, seat)[0] for seat in range(len(table.seats))]
        self._gains: dict[tuple[Beans, Beans, tuple[int, ...]], float] = {}
        self._farms: dict[tuple[int, Beans], float] = {}

    @cached_property
    def threats(self) -> list[float]:
        return threats(self.table, self.seat, self.outlook)

    @cached_property
    def _untraded(self) -> FinalCount:
        return tally(self.table)

    def judge(self, cards: Cards) -> tuple[float, PlantingPlan]:
        return self.outlook.best(self.table.fields[self.seat], cards.due, cards.hand)

    def gain(self, gives: Beans, gets: Beans, places: tuple[int, ...] = ()) -> float:
        """The seat's own, in coins to expect."""
        key = gives, gets, places
        if key not in self._gains:
            self._gains[key] = self.judge(cards_after(self.table, self.seat, *key))[0] - self.now
        return self._gains[key]

    def _farm(self, seat: int, due: Beans) -> float:
        if (seat, due) not in self._farms:
            self._farms[seat, due] = self.outlook.rough(self.table.fields[seat], due)
        return self._farms[seat, due]

    def seeming_gain(self, seat: int, gives: Beans, gets: Beans) -> float:
        """What a trade brings a seat as far as everyone can tell: by its fields, and the cards that lie face up."""
        due, held = due_after(self.table, seat, gives, gets)
        after, own = self._farm(seat, due), self.table.fields[seat]
        missed = held and tuple(bean for bean in held if grows(own, bean))
        loss = _IN_HAND * (self._farm(seat, due + missed) - after) if missed else 0.0
        return after - loss - self._farm(seat, self._due[seat])

    def merit(self, swap: Swap) -> float:
        """How much better a trade is for the seat than none, with its partner's gain and the standings counted."""
        if self.ending:
            return self.final_merit(swap, self.seat)
        theirs = self.seeming_gain(swap.partner, swap.gets, swap.gives)
        return self.gain(swap.gives, swap.gets, swap.places) - self.envy(swap.partner, theirs)

    def partners_gain(self, swap: Swap) -> float:
        """As far as the seat can tell."""
        if self.ending:
            return self.final_merit(swap, swap.partner)
        return self.seeming_gain(swap.partner, swap.gets, swap.gives)

    def envy(self, partner: int, gain: float) -> float:
        """What a partner's gain costs the seat."""
        return _ENVY * self.threats[partner] * max(0, gain)

    def final_merit(self, swap: Swap, seat: int) -> float:
        """In the last turn, for either side: first the win, then the lead, then its own coins."""
        before, after, terms = self._untraded, tally(self.table, swap), self.table.terms
        won, coins = after.share(terms, seat) - before.share(terms, seat), after.coins[seat] - before.coins[seat]
        return _WIN * won + after.lead(seat) - before.lead(seat) + _PRIDE * coins


class SameCards:
    """A table that equals any other with the same cards, whatever is on the offer board."""

    def __init__(self, table: Tabletop) -> None:
        self.table = table
        turn = table.terms, table.seats, table.deck_pass, table.active, table.phase, table.planted, len(table.deck)
        self.key = (
            turn,
            table.hands,
            table.fields,
            table.coins,
            table.waiting,
            table.discard,
            table.revealed,
            table.gone,
        )

    def __hash__(self) -> int:
        return hash(self.table.hands)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SameCards) and self.key == other.key


@lru_cache(maxsize=32)
def _adviser(cards: SameCards, seat: int) -> Adviser:
    return Adviser(cards.table, seat)


def adviser(table: Tabletop, seat: int) -> Adviser:
    """Shared, since a seat is asked again after every offer though no card has moved."""
    return _adviser(SameCards(table), seat)


def _farm_worth(table: Tabletop, me: int) -> float:
    """In the duel, the open cards need not be planted."""
    advice = adviser(table, me)
    if not table.terms.allows("discard"):
        return advice.now
    hand, due = cards_after(table, me)
    return max(advice.judge(Cards(hand, lot))[0] for lot in lots(due))


def worth(view: View) -> float:
    """Roughly the coins that the seat will end with: exact once the game is over, and 0 for a spectator."""
    table, me = view.table, view.me
    if me is None:
        return 0.0
    if table.phase is OVER:
        return float(len(table.coins[me]))
    rounds = rounds_left(table)
    # A third field is never worth more than its price, since the others can buy one too.
    third = min(THIRD_FIELD * rounds, table.terms.field_price or inf) * (len(table.fields[me]) - 2)
    return len(table.coins[me]) + _farm_worth(table, me) + 2 * RENT * rounds + third
