"""What a position and a trade are worth to one seat, from that seat's view alone."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bohnanza_widgets.bohnanza.beans.bean import Bean, Beans
from bohnanza_widgets.bohnanza.engine.moves import Move, Offer, Pick, offer_move
from bohnanza_widgets.bohnanza.engine.tabletop import Tabletop, without

from .outlook import Outlook
from .plans import PlantingPlan, grows

#: A gain of fewer coins than this is not worth a trade.
SLIGHT = 0.05
#: How much of a partner's gain counts as one's own loss.
_ENVY = 0.25
#: How much a seat that grows a bean is less likely to give one away.
_GROWER = 0.15


class Cards(NamedTuple):
    hand: Beans
    #: All that must be planted when trading ends.
    due: Beans


def cards_after(table: Tabletop, seat: int, gives: Beans = (), gets: Beans = (), places: tuple[int, ...] = ()) -> Cards:
    """A seat's cards after a trade. A hand that the table hides counts as empty."""
    hand = tuple(bean for bean in table.hands[seat] if bean in table.terms.kinds)
    shown, rest = table.revealed if seat == table.active else (), list(gives)
    for place in sorted(places, reverse=True):
        if place <= len(hand) and hand[place - 1] in rest:
            rest.remove(hand[place - 1])
            hand = without(hand, place - 1)
    for bean in rest:
        if bean in shown:
            shown = without(shown, shown.index(bean))
        elif bean in hand:
            hand = without(hand, hand.index(bean))
    return Cards(hand, table.waiting[seat] + shown + gets)


class Adviser:
    """Weighs trades for one seat. It may be another seat than the viewer's, whose hand then plays no part."""

    def __init__(self, table: Tabletop, seat: int) -> None:
        self.table, self.seat, self.outlook = table, seat, Outlook(table, seat)
        self._cards = cards_after(table, seat)
        self.now, self.plan = self.judge(self._cards)
        self._gains: dict[tuple[Beans, Beans], float] = {}
        self._wishes: dict[tuple[int, Beans], float] = {}
        self._offers: list[Move] | None = None

    def judge(self, cards: Cards) -> tuple[float, PlantingPlan]:
        return self.outlook.best(self.table.fields[self.seat], cards.due, cards.hand)

    def gain(self, gives: Beans, gets: Beans) -> float:
        if (gives, gets) not in self._gains:
            self._gains[gives, gets] = self.judge(cards_after(self.table, self.seat, gives, gets))[0] - self.now
        return self._gains[gives, gets]

    def request(self, other: int, beans: Beans) -> float:
        """What another seat would gain by these beans, going by its fields."""
        if (other, beans) not in self._wishes:
            fields, waiting, best = self.table.fields[other], self.table.waiting[other], self.outlook.best
            self._wishes[other, beans] = best(fields, waiting + beans, ())[0] - best(fields, waiting, ())[0]
        return self._wishes[other, beans]

    def merit(self, offer: Offer) -> float:
        """The gain from taking an offer, less a part of what its maker gains."""
        maker = self.table.seats.index(offer.seat)
        return self.gain(offer.wants, offer.gives) - _ENVY * max(0, self.request(maker, offer.wants))

    def offers(self) -> list[Move]:
        """Offers worth making, best first, with one for each set of beans to give."""
        if self._offers is None:
            scored = [found for gives in self._lots() if (found := self._best_price(gives))]
            scored.sort(key=lambda found: -found[0])
            self._offers = [offer_move(map(Pick, gives), wants) for _, gives, wants in scored]
        return self._offers

    def _lots(self) -> Iterator[Beans]:
        shown = self.table.revealed if self.seat == self.table.active else ()
        cards = shown + self._cards.hand
        for bean in dict.fromkeys(cards):
            if bean in shown or not grows(self.plan.fields, bean):
                yield (bean,)
                if (shown + self._cards.hand[:3]).count(bean) > 1:
                    yield (bean, bean)

    def _prices(self, gives: Beans) -> Iterator[Beans]:
        table = self.table
        shown = table.revealed if self.seat != table.active else ()
        fields = table.fields[self.seat] + self.plan.fields
        yield ()
        for bean in dict.fromkeys((*shown, *(field.bean for field in fields), *self._cards.hand[:1])):
            if bean and bean not in gives:
                yield (bean,)
                if shown.count(bean) > 1:
                    yield (bean, bean)

    def _best_price(self, gives: Beans) -> tuple[float, Beans, Beans] | None:
        takers = [other for other in partners(self.table, self.seat) if self.request(other, gives) > SLIGHT]
        if not takers:
            return None
        envy = _ENVY * max(self.request(other, gives) for other in takers)
        scored = [
            (chance * gain, gives, wants)
            for wants in self._prices(gives)
            if (chance := self._chance(takers, wants)) > 0.1 and (gain := self.gain(gives, wants) - envy) > SLIGHT
        ]
        return max(scored, default=None)

    def _chance(self, takers: list[int], wants: Beans) -> float:
        """That one of these seats has the beans and would part with them."""
        refused = 1.0
        for other in takers:
            refused *= 1 - (self._spares(other, wants[0]) if wants else 0.8)
        return 1 - refused

    def _spares(self, other: int, bean: Bean) -> float:
        table, kinds = self.table, self.table.terms.kinds
        share = kinds[bean].cards / sum(kind.cards for kind in kinds.values())
        held = 1.0 if other == table.active and bean in table.revealed else 1 - (1 - share) ** len(table.hands[other])
        return held * (_GROWER if grows(table.fields[other], bean) else 0.8)


def partners(table: Tabletop, seat: int) -> list[int]:
    return table.from_active()[1:] if seat == table.active else [table.active]


class _Cards:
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
        return isinstance(other, _Cards) and self.key == other.key


@lru_cache(maxsize=32)
def _adviser(cards: _Cards, seat: int) -> Adviser:
    return Adviser(cards.table, seat)


def adviser(table: Tabletop, seat: int) -> Adviser:
    """Shared, since a seat is asked again after every offer though no card has moved."""
    return _adviser(_Cards(table), seat)


def is_standing(table: Tabletop, seat: int, move: Move) -> bool:
    name = table.seats[seat]
    return any((offer.seat, offer.picks, offer.wants) == (name, move.picks, move.wants) for offer in table.offers)
