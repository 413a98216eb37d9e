"""Bots that play by the taught ideas. They count coins, look at what their own move does, and search no further."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from random import Random
from typing import cast

from ...core.games import game_of
from ...core.ideas import Idea
from ...core.strategy import Bot
from ..engine import fields, trade
from ..engine.moves import NEXT, Move, Pick, offer_move, simple
from ..engine.turn import to_plant
from ..engine.view import View
from . import manners
from .advice import SameCards, making, partners, taking
from .contrast import BeanIdea, Spot
from .ending import Swap
from .plans import grows
from .upshots import Farm, farm_after, pays, traded, untouched, upshots

#: A trade must seem to be worth this many coins.
_WORTHWHILE = 0.1
#: How far into its hand a bot looks for a card to offer.
_OFFERED = 5


class _Judge(Spot):
    """Adds up the coins on the table and what each known idea makes of a move."""

    def __init__(self, cards: SameCards, me: int, ideas: tuple[BeanIdea, ...]) -> None:
        super().__init__(cards.table, me)
        self._habits = [idea.habit for idea in ideas if idea.at_the_end == self.ending]
        self._gains: dict[Swap, float] = {}

    def merit(self, farm: Farm) -> float:
        terms = self.terms
        return max(
            upshot.coins(terms)
            + sum(pays(terms, field) for field in upshot.fields)
            + sum(habit(self, upshot) for habit in self._habits)
            for upshot in upshots(terms, farm)
        )

    @cached_property
    def _untraded(self) -> float:
        return self.merit(untouched(self.table, self.me))

    def gain(self, swap: Swap) -> float:
        if swap not in self._gains:
            self._gains[swap] = self.merit(traded(self.table, swap)) - self._untraded
        return self._gains[swap]

    @cached_property
    def offers(self) -> list[Move]:
        """Best first."""
        gains = dict(self._drafts())
        return sorted((move for move in gains if gains[move] > _WORTHWHILE), key=lambda move: -gains[move])

    def _drafts(self) -> Iterator[tuple[Move, float]]:
        """A card that a partner has a field for: as a gift, or for a bean that the partner does not grow."""
        table, me = self.table, self.me
        shown = table.revealed if me == table.active else ()
        wanted = [*(field.bean for field in self.fields if field.bean), *table.revealed, *table.waiting[me]]
        for bean in dict.fromkeys(shown + table.hands[me][:_OFFERED]):
            takers = [other for other in partners(table, me) if fields.fitting(table.fields[other], bean)]
            for wants in [(), *((one,) for one in dict.fromkeys(wanted) if one is not bean)]:
                willing = [other for other in takers if not (wants and grows(table.fields[other], wants[0]))]
                if willing and not grows(self.fields, bean):
                    to = table.seats[willing[0]] if self.ending and me == table.active else None
                    yield offer_move([Pick(bean)], wants, to), self.gain(Swap(me, willing[0], (bean,), wants))


_judge = lru_cache(maxsize=32)(_Judge)


def _trade(judge: _Judge, view: View, me: int) -> Move | None:
    table = view.table
    for offer in manners.own_offers(table, me):
        if max(map(judge.gain, making(table, offer))) < 0:
            return simple("remove", None, offer.id)
    gains = {offer.id: judge.gain(taking(table, me, offer)) for offer in trade.open_to(table, me)}
    if gains and max(gains.values()) > _WORTHWHILE:
        return simple("accept", None, max(gains, key=gains.__getitem__))
    made = manners.next_offer(table, me, judge.offers) if manners.may_offer(table, me) else None
    return made or (NEXT if me == table.active else None)


def _farm(judge: _Judge, view: View, me: int) -> Move:
    """It sells and buys only with a bean to plant, and of equals it would rather plant."""
    table = view.table
    moves = [move for move in view.legal_moves() if to_plant(table, me) or move.verb not in ("harvest", "buy")]
    moves.sort(key=lambda move: ("plant", "next", "discard", "harvest", "buy").index(move.verb))
    return max(moves, key=lambda move: round(judge.merit(farm_after(table, me, move)), 6))


def knowing(ideas: Sequence[Idea]) -> Bot:
    """The bot that plays by these ideas only."""
    known = cast(tuple[BeanIdea, ...], tuple(ideas))

    def bot(view: View, rng: Random) -> Move | None:
        table, me = view.table, view.me
        if me is None or not (trade.is_open(table) or me == table.mover()):
            return None
        return (_trade if trade.is_open(table) else _farm)(_judge(SameCards(table), me, known), view, me)

    return bot


def medium(view: View, rng: Random) -> str | None:
    return knowing(game_of(view).ideas())(view, rng)
