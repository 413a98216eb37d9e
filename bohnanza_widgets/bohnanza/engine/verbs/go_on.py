"""Going on to the next phase, by choice."""

from __future__ import annotations

from collections.abc import Sequence

from ....text.language import Text
from .. import turn
from ..amounts import amounts
from ..moves import NEXT, Move
from ..tabletop import Tabletop
from . import Verb, not_your_turn, refusal


def _legal(table: Tabletop, seat: int) -> list[Move]:
    return [NEXT] if seat == table.active and not turn.must_plant(table) else []


def _judge(table: Tabletop, seat: int, move: Move, legal: Sequence[Move]) -> Move:
    if GO_ON not in table.phase.verbs:
        who, cards = table.seats[table.mover()], amounts(table.waiting[table.mover()])
        raise refusal(Text("The turn cannot go on while {seat} has {cards} waiting.", seat=who, cards=cards))
    if seat != table.active:
        raise refusal(not_your_turn(table), Text("Only the player whose turn it is can move the turn on."))
    raise refusal(Text("You must plant your front card before you go on."))


def _go_on(table: Tabletop, seat: int, move: Move) -> None:
    table.phase.on_next(table)
    turn.end_phase(table)


def going_on(table: Tabletop, *_: object) -> Text:
    """In a phase that cannot be ended by choice, it is named after the turn's last that can."""
    return next(phase.next_label for phase in (table.phase, *reversed(table.terms.phases)) if phase.next_label)


GO_ON: Verb = Verb("next", _legal, _judge, _go_on, going_on)
