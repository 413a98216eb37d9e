"""The last turn, worked out exactly. Once its cards are turned up, all that decides the game is in plain sight."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ..beans.bean import Bean, Beans
from ..engine import fields
from ..engine.amounts import EMPTY, field_of
from ..engine.moves import NEXT, Move, simple
from ..engine.rules import Terms
from ..engine.tabletop import Tabletop, changed, without
from ..engine.turn import drawers, to_plant
from .plans import Fields


class Swap(NamedTuple):
    """A trade, as `seat` sees it."""

    seat: int
    partner: int
    gives: Beans
    gets: Beans
    #: The places in `seat`'s hand, from 1, of copies that it picked to give.
    places: tuple[int, ...] = ()

    def turned(self) -> Swap:
        return Swap(self.partner, self.seat, self.gets, self.gives)


class FinalCount(NamedTuple):
    """By seat: the coins if all that is due were planted and every field sold, and the cards in hand by then."""

    coins: tuple[int, ...]
    cards: tuple[int, ...]

    def winners(self, terms: Terms) -> list[int]:
        ties = {"hand": self.cards, "last-seat": range(len(self.coins))}.get(terms.tie_break, [0] * len(self.coins))
        ranks = list(zip(self.coins, ties, strict=True))
        return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]

    def share(self, terms: Terms, seat: int) -> float:
        winners = self.winners(terms)
        return (seat in winners) / len(winners)

    def lead(self, seat: int) -> int:
        return self.coins[seat] - max(self.coins[:seat] + self.coins[seat + 1 :])


def is_ending(table: Tabletop) -> bool:
    """Whether the game ends with this turn, and no more cards will be turned up."""
    return table.phase.turned_up and table.deck_pass == table.terms.passes and len(table.deck) <= len(drawers(table))


@lru_cache(maxsize=4096)
def _most(terms: Terms, bean: Bean, counts: tuple[int, ...], more: int) -> int:
    """What fields of one kind can pay with `more` beans, which may top them up or be sown afresh after a harvest."""
    if counts:
        return max(terms.pays(bean, counts[0] + n) + _most(terms, bean, counts[1:], more - n) for n in range(more + 1))
    return max((terms.pays(bean, n) + _most(terms, bean, (), more - n) for n in range(1, more + 1)), default=0)


@lru_cache(maxsize=4096)
def takings(terms: Terms, own: Fields, due: Beans) -> int:
    """The most that these fields and beans can be sold for. Protection costs nothing: the largest field goes first."""
    kinds = {*due, *(field.bean for field in own if field.bean)}
    return sum(_most(terms, bean, tuple(f.count for f in own if f.bean is bean), due.count(bean)) for bean in kinds)


def due_after(table: Tabletop, seat: int, gives: Beans = (), gets: Beans = ()) -> tuple[Beans, Beans]:
    """All that a seat has to plant after a trade, and which of the beans that it gives come from its hand."""
    shown, held = table.revealed if seat == table.active else (), list[Bean]()
    for bean in gives:
        if bean in shown:
            shown = without(shown, shown.index(bean))
        else:
            held.append(bean)
    return table.waiting[seat] + shown + gets, tuple(held)


def tally(table: Tabletop, swap: Swap | None = None) -> FinalCount:
    """After this trade or none, and no other. If the game `is_ending`, it is the final score."""
    sides = {side.seat: side for side in (swap, swap.turned())} if swap else {}
    drawing, coins, cards = drawers(table)[: len(table.deck)], [], []
    for seat, hand in enumerate(table.hands):
        side = sides.get(seat, Swap(seat, seat, (), ()))
        gives = list(side.gives)
        picked = [hand[place - 1] for place in side.places if place <= len(hand) and hand[place - 1] in gives]
        for bean in picked:
            if bean in gives:
                gives.remove(bean)
        due, held = due_after(table, seat, tuple(gives), side.gets)
        coins.append(len(table.coins[seat]) + takings(table.terms, table.fields[seat], due))
        cards.append(len(hand) - len(held) - len(picked) + drawing.count(seat))
    return FinalCount(tuple(coins), tuple(cards))


def last_planting(table: Tabletop, seat: int) -> Move:
    """The next step towards the seat's full `takings`: a planting if one keeps them, or else a harvest."""
    terms, own, due = table.terms, table.fields[seat], to_plant(table, seat)
    if not due:
        return NEXT
    steps: dict[Move, int] = {}
    for bean in dict.fromkeys(due):
        for index in fields.fitting(own, bean):
            sown = changed(own, index, field_of(bean, own[index].count + 1))
            steps[simple("plant", bean, index + 1)] = takings(terms, sown, without(due, due.index(bean)))
    for index in fields.harvestable(terms, own):
        coins = takings(terms, (own[index],), ())
        steps[simple("harvest", None, index + 1)] = coins + takings(terms, changed(own, index, EMPTY), due)
    return max(steps, key=steps.__getitem__)
