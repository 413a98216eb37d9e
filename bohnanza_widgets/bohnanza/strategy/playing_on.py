"""A move played out to the end of what its seat can foresee, and what that seat would then know."""

from __future__ import annotations

from typing import NamedTuple

from ..beans.bean import Beans
from ..engine.amounts import Field
from ..engine.moves import Move, simple
from ..engine.state import State
from ..engine.tabletop import Tabletop
from ..engine.view import View
from .ending import takings
from .forecast import Step, likely_takers, rest_of_turn

#: How many deals are tried for one in which a seat can pay for an offer.
_TRIES = 60


class PlayedOn(NamedTuple):
    #: Made from a deal of the seat's own imagining. Only its open cards mean anything.
    end: State
    #: The seat's hand, without what it draws.
    hand: Beans
    #: By seat: its `wealth`. Until the game ends, a field that is bought on the way counts at its price.
    wealth: dict[str, int]
    #: Each field that is harvested on the way, by its seat and number. Only the first, if it is sown and sold again.
    sold: dict[tuple[str, int], Field]
    #: Who is supposed to take the move, if it is an offer.
    taker: str | None
    #: The seats that buy a third field on the way.
    buyers: list[str]
    #: The purchases and trades that are supposed to follow the move, and are no part of it.
    supposed: list[Step]


def wealth(table: Tabletop) -> dict[str, int]:
    """By seat: coins, with what the fields would be sold for. Beans that are not planted do not count."""
    return {
        seat: len(coins) + takings(table.terms, own, ())
        for seat, coins, own in zip(table.seats, table.coins, table.fields, strict=True)
    }


def played_on(view: View, move: Move | None) -> PlayedOn | None:
    """An offer is supposed to be taken. `None` if nobody would take it."""
    seat = view.seat
    assert seat
    if move is None or move.verb != "offer":
        return _played(view.sample(0), [(move, seat)] if move else [], seat, None)
    offered = view.sample(0).play(move, seat).view(seat)
    for taker in likely_takers(offered.table, offered.offers[-1]):
        accept, name = simple("accept", None, offered.offers[-1].id), view.seats[taker]
        for deal in map(view.sample, range(_TRIES)):
            if accept in deal.play(move, seat).legal_moves(name):
                return _played(deal, [(move, seat), (accept, name)], seat, name)
    return None


def _played(start: State, opening: list[Step], seat: str, taker: str | None) -> PlayedOn:
    state = start
    for step in opening:
        state = state.play(*step)
    steps, state, hand = opening + rest_of_turn(start, state, seat), start, start.hand(seat)
    sold: dict[tuple[str, int], Field] = {}
    for move, mover in steps:
        if move.verb == "harvest":
            sold.setdefault((mover, move.number), state.fields(mover)[move.number - 1])
        state = state.play(move, mover)
        if state.active == start.active and not state.is_over:
            hand = state.hand(seat)
    buyers, worth = [mover for move, mover in steps if move.verb == "buy"], wealth(state._table)
    for buyer in () if state.is_over else buyers:
        worth[buyer] += state._table.terms.field_price
    supposed = [(move, mover) for move, mover in steps[len(opening) :] if move.verb in ("buy", "accept")]
    return PlayedOn(state, hand, worth, sold, taker, buyers, supposed)
