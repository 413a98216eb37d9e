"""What analysis asks this game about good play."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

from ...core.strategy import Strategy
from ..engine.moves import Move
from ..engine.state import State
from ..engine.tabletop import Tabletop
from ..engine.view import View
from .advice import worth
from .bots import BOTS
from .difference import difference
from .forecast import REMEMBERED, forced, hedged, line, outcome, settled
from .medium import knowing
from .offers import promising_offers
from .outlook import rounds_left, turns_left
from .plain_fact import plain_fact
from .standings import turns_to_come

#: What a turn of its own adds to a seat's `worth`, drawn cards included, beyond what it adds to the others'.
_TURN = 1.4
#: Fitted to duels: the correction, in coins, for the seat whose turn begins.
_DUEL_EDGE = -0.3
#: Fitted to bots' games: players trade away what they do not want, so a real hand is worth more than a random one.
_HAND_EDGE = 0.25
#: Fitted to bots' games: the power to which a favourite's odds are raised.
_SAFER = 1.2
#: Fitted to duels: the search flatters the mover, whose odds are this much of what it finds.
_DUEL_MODESTY = 0.87


def offers(view: View) -> list[str]:
    return list(promising_offers(view))


def essence(state: State, seat: str, move: Move) -> object:
    """Two fields that hold the same are the same."""
    if move.verb in ("plant", "harvest") and move.number:
        return move.verb, move.bean, state.fields(seat)[move.number - 1]
    return move


def can_wait(move: Move) -> bool:
    return move.verb in ("harvest", "remove", "buy")


def horizon(state: State) -> int:
    return 0


@lru_cache(maxsize=REMEMBERED)
def prospects(state: State) -> tuple[float, ...]:
    """`worth` gives every seat the same time, which flatters the one that has just had its turn."""
    turns = _expected_turns(state._table)
    even = sum(turns) / len(turns)
    coins = [worth(state.view(seat)) + _TURN * (own - even) for seat, own in zip(state.seats, turns, strict=True)]
    if len(state.seats) == 2:
        coins[state._table.active] += _DUEL_EDGE
    return tuple(coins)


def _expected_turns(table: Tabletop) -> Sequence[float]:
    """By seat. Before the last pass nobody knows whose turn will end the game, so the odd turns are shared out."""
    if table.deck_pass == table.terms.passes:
        return turns_to_come(table)
    players, turns = len(table.seats), turns_left(table)
    return [
        (turns + (table.active - seat) % players) / players + (seat == table.active and not table.phase.turned_up)
        for seat in range(players)
    ]


def doubt(state: State) -> float:
    """Fitted to the results of bots' games. Each round adds its own luck, so it grows as their square root."""
    return 0.39 + 0.715 * sqrt(rounds_left(state._table))


def hand_edge(state: State) -> float:
    """A hand counts for less in the last round. The duel's own correction covers it."""
    return 0.0 if len(state.seats) == 2 else _HAND_EDGE * min(1.0, rounds_left(state._table))


def reported(state: State, chance: float) -> float:
    """A favourite is safer than `doubt` makes it. In a duel, the other player's chance is as much smaller."""
    duel = len(state.seats) == 2
    if not (0 if duel else 0.5) < chance < 1:
        return chance
    odds = (chance / (1 - chance)) ** _SAFER * (_DUEL_MODESTY if duel else 1)
    return float(odds / (1 + odds))


STRATEGY = Strategy(
    bots=BOTS,
    knowing=knowing,
    effort=100,
    offers=offers,
    can_wait=can_wait,
    essence=essence,
    outcome=outcome,
    line=line,
    settled=settled,
    forced=forced,
    hedged=hedged,
    difference=difference,
    plain_fact=plain_fact,
    horizon=horizon,
    prospects=prospects,
    doubt=doubt,
    hand_edge=hand_edge,
    reported=reported,
    promised=lambda view, seat: list(view._promised(view.seats.index(seat)).elements()),
)
