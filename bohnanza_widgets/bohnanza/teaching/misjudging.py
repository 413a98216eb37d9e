"""Mistakes about how a game ends, and who has won. They leave the play alone."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from ...core.events import Event
from ...core.teaching import Mistake
from ...text.language import Text
from ..beans.bean import HIDDEN
from ..engine.state import State
from ..engine.tabletop import Tabletop, changed
from ..engine.turn import DRAW, finish


def _table(event: Event) -> Tabletop:
    return cast(State, event.after)._table.copy()


def _unharvested(end: State, events: Sequence[Event]) -> tuple[str, ...]:
    table = end._table.copy()
    for event in events:
        if event.rule == "harvest" and event.phase == end.phase and end.is_over:
            seat = table.seats.index(event.actor or "")
            earned = sum(transfer.target.startswith("coins") for transfer in event.transfers)
            table.coins = changed(table.coins, seat, table.coins[seat][earned:])
    return State(table).winners()


def _refunded(end: State, events: Sequence[Event]) -> tuple[str, ...]:
    table = end._table.copy()
    for seat in (table.seats.index(event.actor or "") for event in events if event.rule == "buy-field"):
        table.coins = changed(table.coins, seat, table.coins[seat] + (HIDDEN,) * table.terms.field_price)
    return State(table).winners()


def _stopped_at_reveal(end: State, events: Sequence[Event]) -> tuple[str, ...]:
    for event in events:
        if event.rule == "last-deck" and event.phase != DRAW:
            finish(table := _table(event))
            return State(table).winners()
    return end.winners()


def _shared(end: State, events: Sequence[Event]) -> tuple[str, ...]:
    scores = end.scores()
    return tuple(seat for seat in scores if end.is_over and scores[seat] == max(scores.values()))


MISTAKES = {
    "no-final-harvest": Mistake(
        Text("Beans that are still in the fields at the end score nothing."),
        Text("When the game ends, every field is harvested."),
        "last-turn",
        "final-harvest",
        judge=_unharvested,
    ),
    "field-costs-nothing": Mistake(
        Text("The coins paid for a third field still count at the end."),
        Text("The price of the third field is gone for good, and the field itself scores nothing."),
        "buy",
        "buy-field",
        judge=_refunded,
    ),
    "ends-at-reveal": Mistake(
        Text("The game ends as soon as the last card is turned up."),
        Text("When the last deck runs out as cards are turned up, that turn is finished first."),
        "last-turn",
        "last-deck",
        judge=_stopped_at_reveal,
    ),
    "tie-is-shared": Mistake(
        Text("Players with as many coins always share the win."),
        Text("A tie goes to the player with more cards in hand."),
        "last-turn",
        "tie-break",
        judge=_shared,
        applies=lambda state: state._table.terms.tie_break == "hand",
    ),
    "tie-by-hand": Mistake(
        Text("A tie goes to the player with more cards in hand."),
        Text("With field mats, a tie goes to the tied player who comes last in turn order."),
        "last-turn",
        "tie-break",
        judge=lambda end, events: end.with_rules(end.rules.replace(tie_break="hand")).winners(),
        applies=lambda state: state._table.terms.tie_break == "last-seat",
    ),
}
