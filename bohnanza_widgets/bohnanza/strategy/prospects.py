"""What analysis asks this game about good play."""

from __future__ import annotations

from ...core.strategy import Strategy
from ..engine.moves import Move
from ..engine.state import State
from ..engine.view import View
from .advice import worth
from .bots import BOTS
from .claims import claims
from .forecast import line, outcome, settled
from .offers import promising_offers
from .outlook import rounds_left
from .standings import TURN, turns_to_come


def ideas(view: View) -> list[str]:
    return list(promising_offers(view))


def can_wait(move: Move) -> bool:
    return move.verb in ("harvest", "remove", "buy")


def horizon(state: State) -> int:
    return 0


def prospects(state: State) -> list[float]:
    """`worth` gives every seat the same time, which flatters the one that has just had its turn."""
    turns = turns_to_come(state._table)
    even = sum(turns) / len(turns)
    return [worth(state.view(seat)) + TURN * (own - even) for seat, own in zip(state.seats, turns, strict=True)]


def doubt(state: State) -> float:
    return 0.6 + 0.35 * rounds_left(state._table)


STRATEGY = Strategy(
    bots=BOTS,
    effort=100,
    ideas=ideas,
    can_wait=can_wait,
    outcome=outcome,
    line=line,
    settled=settled,
    claims=claims,
    horizon=horizon,
    prospects=prospects,
    doubt=doubt,
)
