"""Which moves a seat may make, going by the verbs that the phase lists."""

from __future__ import annotations

from ...text.errors import IllegalMove
from ...text.language import Text
from .moves import Move
from .phases import ANY_TIME, VERBS
from .tabletop import OVER, Tabletop


def legal_moves(table: Tabletop, seat: int) -> tuple[Move, ...]:
    phase = table.phase
    if phase is OVER:
        return ()
    moves: list[Move] = []
    for verb in phase.verbs:
        moves += verb.legal(table, seat)
    if len(moves) > 1 and (order := phase.order):
        moves.sort(key=lambda move: order(table, move))
    for verb in ANY_TIME:
        moves += verb.legal(table, seat)
    return tuple(moves)


def allow(table: Tabletop, seat: int, move: Move) -> Move:
    """Turns a move as it was spelt into a legal one in full, or says why not, in words that teach the rule."""
    if table.phase is OVER:
        raise IllegalMove(Text("The game is over."))
    verb = VERBS[move.verb]
    legal = verb.legal(table, seat) if verb in table.phase.verbs or verb in ANY_TIME else ()
    return move if move in legal else verb.judge(table, seat, move, legal)
