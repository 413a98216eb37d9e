"""What analysis asks this game about good play."""

from __future__ import annotations

from random import Random

from ...core.strategy import Strategy
from ..engine.moves import Move, simple
from ..engine.state import State
from ..engine.tabletop import PLANT, Tabletop
from ..engine.view import View
from . import manners
from .advice import adviser, partners, promising_offers, worth
from .bots import BOTS
from .outlook import rounds_left, turns_left
from .strong import loner

#: `loner` takes one, like every bot, and draws nothing from it.
_UNUSED = Random(0)
#: The coins that one more turn of its own brings a seat. It and `doubt` are fitted to the results of bots' games.
_TURN = 0.7


def ideas(view: View) -> list[str]:
    return list(promising_offers(view))


def can_wait(move: Move) -> bool:
    return move.verb in ("harvest", "remove", "buy")


def outcome(state: State, move: Move, seat: str) -> State:
    """The end of this turn, with no more trading. Judged any sooner, moves would be at different stages."""
    after = state.play(move, seat)
    if move.verb == "offer":
        after = _taken(after, seat)
    while after.active == state.active and (mover := after.to_move):
        after = after.play(loner(after.view(mover), _UNUSED) or "", mover)
    return after


def horizon(state: State) -> int:
    return 0


def prospects(state: State) -> list[float]:
    """`worth` gives every seat the same time, which flatters the one that has just had its turn."""
    turns = _turns_to_come(state._table)
    even = sum(turns) / len(turns)
    return [worth(state.view(seat)) + _TURN * (own - even) for seat, own in zip(state.seats, turns, strict=True)]


def doubt(state: State) -> float:
    return 0.6 + 0.35 * rounds_left(state._table)


def _turns_to_come(table: Tabletop) -> list[int]:
    """By seat. A turn that is still in its first phase counts."""
    players, turns = len(table.seats), turns_left(table)
    return [
        (turns + (table.active - seat) % players) // players + (seat == table.active and table.phase == PLANT)
        for seat in range(players)
    ]


def _taken(state: State, maker: str) -> State:
    """The newest offer goes to whoever can pay and gains most by it. It stays on the board if nobody would gain."""
    table, offer = state._table, state.offers[-1]
    able = [seat for seat in partners(table, table.seats.index(maker)) if offer in manners.open_to(table, seat)]
    gains = {
        table.seats[seat]: adviser(state.view(table.seats[seat]).table, seat).gain(offer.wants, offer.gives)
        for seat in able
    }
    taker = max(gains, key=gains.__getitem__, default=None)
    return state.play(simple("accept", None, offer.id), taker) if taker and gains[taker] > 0 else state


STRATEGY = Strategy(
    bots=BOTS,
    effort=100,
    ideas=ideas,
    can_wait=can_wait,
    outcome=outcome,
    horizon=horizon,
    prospects=prospects,
    doubt=doubt,
)
