"""The course of a turn: planting, revealing, drawing, the deck running out and the end."""

from __future__ import annotations

from collections.abc import Callable

from ...core.shuffle import shuffled
from ..beans.bean import Bean
from . import fields, trade
from .moves import Move
from .tabletop import OVER, PLANT, RECEIVED, TRADE, Tabletop, changed, without


def most_plantings(table: Tabletop) -> int:
    return 1 if "plant-second" in table.terms.off else 2


def plant(table: Tabletop, seat: int, move: Move) -> None:
    """The front card of the hand; or else a waiting bean, or in the duel a revealed one."""
    if move.bean is None:
        bean, place = table.hands[seat][0], 0
        table.hands = changed(table.hands, seat, table.hands[seat][1:])
        table.planted += 1
    elif table.phase == TRADE:
        bean, place = move.bean, table.revealed.index(move.bean)
        table.revealed = without(table.revealed, place)
    else:
        bean, place = move.bean, _stop_waiting(table, seat, move.bean)
    fields.sow(table, seat, move.number - 1, bean)
    if table.tell:
        table.tell("plant", seat, move.number - 1, place)
    settle(table)


def _stop_waiting(table: Tabletop, seat: int, bean: Bean) -> int:
    place = table.waiting[seat].index(bean)
    table.waiting = changed(table.waiting, seat, without(table.waiting[seat], place))
    return place


def discard(table: Tabletop, seat: int, move: Move) -> None:
    """In the duel: a card that the opponent left, or one hand card after planting."""
    if move.bean:
        bean, place = move.bean, _stop_waiting(table, seat, move.bean)
    else:
        bean, place = move.picks[0].bean, move.picks[0].place - 1
        table.hands = changed(table.hands, seat, without(table.hands[seat], place))
    table.discard = (bean, *table.discard)
    if table.tell:
        table.tell("discard", seat, place)
    if move.bean:
        settle(table)
    else:
        reveal(table)


def go_on(table: Tabletop, seat: int, move: Move) -> None:
    """Skip the rest of the planting, or end the trading."""
    if table.phase == PLANT:
        if table.tell:
            table.tell("skip", seat)
        reveal(table)
        return
    left, taker = table.revealed, (seat + 1) % 2 if table.terms.duel else seat
    table.waiting = changed(table.waiting, taker, table.waiting[taker] + left)
    table.revealed, table.offers, table.offered = (), (), 0
    if table.tell:
        table.tell("close", seat, taker, left)
    if table.terms.duel:
        draw(table)
    else:
        table.phase = RECEIVED
        settle(table)


def settle(table: Tabletop) -> None:
    """Go through whatever needs no decision."""
    if table.phase == PLANT:
        if not table.hands[table.active] or (table.planted >= most_plantings(table) and not table.terms.duel):
            if table.tell and not table.planted:
                table.tell("empty_hand", table.active)
            reveal(table)
    elif table.phase == RECEIVED and not any(table.waiting):
        if table.terms.duel:
            table.phase = PLANT
            settle(table)
        else:
            draw(table)


def reveal(table: Tabletop) -> None:
    """Turn up cards for the active seat. In the duel, matching cards on top of the discard pile join them."""
    table.phase, table.planted = TRADE, 0
    for _ in range(table.terms.reveal):
        if table.deck:
            table.revealed, table.deck = (*table.revealed, table.deck[0]), table.deck[1:]
            if table.tell:
                table.tell("reveal", table.active)
            _refill(table)
    while table.terms.duel and table.discard and table.discard[0] in table.revealed:
        table.revealed, table.discard = (*table.revealed, table.discard[0]), table.discard[1:]
        if table.tell:
            table.tell("join", table.active)


def _refill(table: Tabletop) -> None:
    """The deck runs out as its last card is taken. With nothing to shuffle, it has run out once more."""
    while not table.deck and table.deck_pass < table.terms.passes:
        table.deck_pass += 1
        table.deck, table.discard = tuple(shuffled(sorted(table.discard), table.seed, f"pass {table.deck_pass}")), ()
        if table.tell:
            table.tell("reshuffle", table.active)
    if table.tell and not table.deck:
        table.tell("run_out", table.active)


def draw(table: Tabletop) -> None:
    """Draw to the back of the hand, and pass the turn. If the deck is gone for good, the game ends."""
    for seat in table.from_active() if table.terms.everyone_draws else [table.active] * table.terms.draw:
        if table.deck:
            table.hands, table.deck = (
                changed(table.hands, seat, table.terms.takes(table.hands[seat], table.deck[0])),
                table.deck[1:],
            )
            if table.tell:
                table.tell("draw", seat)
            _refill(table)
    if not table.deck:
        finish(table)
        return
    table.active = (table.active + 1) % len(table.seats)
    table.phase = RECEIVED if table.waiting[table.active] else PLANT
    settle(table)


def finish(table: Tabletop) -> None:
    """All fields are harvested, protection aside."""
    table.phase = OVER
    table.discard = sum(table.waiting, ()) + table.discard
    table.waiting = ((),) * len(table.seats)
    for seat, own in enumerate(table.fields):
        for index, field in enumerate(own):
            if field.count:
                fields.harvest(table, seat, index)
    if table.tell:
        table.tell("end", table.active)


#: What each verb does, once `referee` has allowed it.
EFFECTS: dict[str, Callable[[Tabletop, int, Move], None]] = {
    "plant": plant,
    "discard": discard,
    "next": go_on,
    "harvest": lambda table, seat, move: fields.harvest(table, seat, move.number - 1),
    "buy": lambda table, seat, move: fields.buy(table, seat),
    "offer": trade.make_offer,
    "accept": trade.accept_offer,
    "remove": trade.remove_offer,
}
