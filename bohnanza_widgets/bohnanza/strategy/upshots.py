"""What a move leaves a seat with once its beans are in the ground, if it makes no other trade and buys nothing more."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..beans.bean import Bean, Beans
from ..engine import fields, trade
from ..engine.amounts import EMPTY, Field, field_of
from ..engine.moves import Move
from ..engine.rules import Terms
from ..engine.tabletop import Tabletop, changed, without
from ..engine.turn import must_plant, to_plant
from .advice import cards_after, taking
from .ending import Swap
from .outlook import known_hand
from .plans import Fields, lots, plans


class Farm(NamedTuple):
    """A seat's cards just after its move."""

    fields: Fields
    hand: Beans
    #: The open cards that it must plant, and those that it may.
    due: Beans = ()
    optional: Beans = ()
    #: How many cards it may still plant from its hand.
    from_hand: range = range(1)
    #: What the move itself has done.
    planted: Beans = ()
    sold: Fields = ()
    bought: bool = False
    discarded: Beans = ()
    swap: Swap | None = None

    @property
    def given(self) -> Beans:
        return self.swap.gives if self.swap else self.discarded

    def lacking(self, bean: Bean) -> Farm:
        """As if no card of this kind were in the hand or about to be planted."""
        hand, due, optional = (
            tuple(one for one in row if one is not bean) for row in (self.hand, self.due, self.optional)
        )
        return self._replace(hand=hand, due=due, optional=optional)


class Upshot(NamedTuple):
    """One way for the planting to end."""

    farm: Farm
    fields: Fields
    hand: Beans
    planted: Beans
    sold: Fields

    def size(self, bean: Bean) -> int:
        return size(self.fields, bean)

    def coins(self, terms: Terms) -> int:
        """What was earned, less what was spent."""
        return sum(pays(terms, field) for field in self.sold) - terms.field_price * self.farm.bought


@lru_cache(maxsize=4096)
def size(own: Fields, bean: Bean) -> int:
    """Of the largest field of this kind."""
    return max((field.count for field in own if field.bean is bean), default=0)


@lru_cache(maxsize=4096)
def pays(terms: Terms, field: Field) -> int:
    return terms.pays(field.bean, field.count) if field.bean else 0


@lru_cache(maxsize=4096)
def short(terms: Terms, field: Field) -> int | None:
    """How many beans a field lacks for its next coin. `None` if it is empty, or pays the top price."""
    return terms.to_next_coin(field.bean, field.count) if field.bean else None


def traded(table: Tabletop, swap: Swap) -> Farm:
    hand, due = cards_after(table, swap.seat, swap.gives, swap.gets, swap.places)
    return Farm(table.fields[swap.seat], hand, due, swap=swap)


def accepting(table: Tabletop, me: int, move: Move) -> Swap:
    offer = next(offer for offer in table.offers if offer.id == move.number)
    return taking(table, me, offer)._replace(places=tuple(pick.place for pick in move.picks))


def untouched(table: Tabletop, me: int) -> Farm:
    """Before any move."""
    farm = Farm(table.fields[me], known_hand(table, me))
    if table.phase.from_hand:
        most = (1 if "plant-second" in table.terms.off else 2) - table.planted
        return farm._replace(from_hand=range(must_plant(table), most + 1)) if to_plant(table, me) else farm
    if table.phase.compulsory or not table.phase.plants_from:
        return farm._replace(due=cards_after(table, me).due)
    return farm._replace(optional=to_plant(table, me))


def farm_after(table: Tabletop, me: int, move: Move | None) -> Farm:
    """An offer changes nothing until it is taken: for that, see `traded`."""
    farm = untouched(table, me)
    if move is None:
        return farm
    own, index = farm.fields, move.number - 1
    match move.verb:
        case "accept":
            return traded(table, accepting(table, me, move))
        case "harvest":
            return farm._replace(fields=changed(own, index, EMPTY), sold=(own[index],))
        case "buy":
            return farm._replace(fields=(*own, EMPTY), bought=True)
        case "plant":
            bean = move.bean or table.hands[me][0]
            sown = changed(own, index, field_of(bean, own[index].count + 1))
            return _picked_up(farm, move)._replace(fields=sown, planted=(bean,))
        case "discard":
            return _picked_up(farm, move)._replace(discarded=(move.bean or move.picks[0].bean,), from_hand=range(1))
        case "next" if not trade.is_open(table):
            return farm._replace(optional=(), from_hand=range(1))
    return farm


def _picked_up(farm: Farm, move: Move) -> Farm:
    if move.bean is None:
        place = move.picks[0].place - 1 if move.picks else 0
        return farm._replace(hand=without(farm.hand, place), from_hand=range(farm.from_hand.stop - 1))
    if farm.due:
        return farm._replace(due=without(farm.due, farm.due.index(move.bean)))
    return farm._replace(optional=without(farm.optional, farm.optional.index(move.bean)))


def upshots(terms: Terms, farm: Farm) -> Iterator[Upshot]:
    """Each way to plant what must be planted, and any of what may be. Room that the move has made is used."""
    for count in farm.from_hand:
        for lot in lots(farm.optional):
            turns: list[Beans] = [(bean,) for bean in farm.hand[:count]] or [farm.due + lot]
            if (farm.sold or farm.bought) and not any(turns) and (farm.optional or farm.hand[: farm.from_hand[-1]]):
                continue
            yield from _sown(terms, Upshot(farm, farm.fields, farm.hand[count:], farm.planted, farm.sold), turns)


def _sown(terms: Terms, start: Upshot, turns: list[Beans]) -> Iterator[Upshot]:
    """One lot after another. A field at its top price is sold before it is sown again."""
    if not turns:
        yield start
        return
    beans, own, sold = turns[0], start.fields, start.sold
    for at in fields.harvestable(terms, own):
        if own[at].bean in beans and not short(terms, own[at]):
            own, sold = changed(own, at, EMPTY), (*sold, own[at])
    for plan in plans(terms, own, beans):
        step = Upshot(start.farm, plan.fields, start.hand, start.planted + beans, sold + plan.sold)
        yield from _sown(terms, step, turns[1:])
