"""How a turn is expected to go on after a move, if no new offer is made."""

from __future__ import annotations

from functools import lru_cache

from ..beans.bean import Beans
from ..engine import trade
from ..engine.moves import Move, Offer, simple
from ..engine.state import State
from ..engine.tabletop import Tabletop
from ..engine.view import View
from .advice import SLIGHT, adviser, making, taking
from .ending import Swap, due_after, is_ending
from .offers import promising_offers
from .strong import farm

#: A move, and the seat that makes it.
Step = tuple[Move, str]
#: Fitted to bots' games: how often the last turn's trading overturns a tie-break. It hardly ever overturns a coin.
_UPSET = 0.3
#: How many positions are kept. A review looks again at the deals that it has glanced at.
REMEMBERED = 1024


@lru_cache(maxsize=REMEMBERED)
def outcome(state: State, move: Move | None, seat: str) -> State:
    """The end of this turn, once the seat's own offers are answered. Any sooner, moves would be at different stages."""
    after = state if move is None else state.play(move, seat)
    for offer in reversed(after.offers):
        if offer.seat == seat:
            after = _answered(after, offer.id)
    while after.active == state.active and (mover := after.to_move):
        after = after.play(farm(after.view(mover).table, after.seats.index(mover)), mover)
    return after


def _answered(state: State, number: int) -> State:
    """The offer goes to whoever can pay and likes it best. It stays on the board if nobody would gain."""
    merits = {
        name: adviser(state.view(name).table, seat).merit(taking(state._table, seat, offer))
        for seat, name in enumerate(state.seats)
        for offer in trade.open_to(state._table, seat)
        if offer.id == number
    }
    taker = max(merits, key=merits.__getitem__, default=None)
    return state.play(simple("accept", None, number), taker) if taker and merits[taker] > SLIGHT else state


def likely_takers(table: Tabletop, offer: Offer) -> list[int]:
    """The seats that would gain by an offer and may have the beans, keenest first, as its maker sees them."""
    advice = adviser(table, table.seats.index(offer.seat))
    gains = {swap.partner: advice.partners_gain(swap) for swap in payable(table, offer)}
    return sorted((seat for seat in gains if gains[seat] > SLIGHT), key=lambda seat: -gains[seat])


def payable(table: Tabletop, offer: Offer) -> list[Swap]:
    """The offer with each taker whose hand is large enough to hold the price."""
    return [s for s in making(table, offer) if len(from_hand(table, s.partner, offer)) <= len(table.hands[s.partner])]


def from_hand(table: Tabletop, taker: int, offer: Offer) -> Beans:
    return due_after(table, taker, offer.wants)[1]


def line(state: State, move: Move | None, seat: str) -> list[tuple[str, str]]:
    """Worked out from the seat's view. It stops where cards are turned up, or where a hidden hand decides."""
    if move is None:
        return [*rest_of_turn(state, state, seat)]
    after = state.play(move, seat)
    if state.read_move(move, seat).verb == "offer":
        table, offer = after.view(seat).table, after.offers[-1]
        if any(from_hand(table, taker, offer) for taker in likely_takers(table, offer)):
            return [(move, seat)]
    return [(move, seat), *rest_of_turn(state, after, seat)]


def rest_of_turn(start: State, state: State, seat: str) -> list[Step]:
    """From `state`, which is in the same turn as `start` or has just left it."""
    steps = []
    while (
        state.active == start.active
        and (start._table.phase.shows_cards or not state._table.phase.shows_cards)
        and (step := _expected(state.view(seat)))
    ):
        steps.append(step)
        state = state.play(*step)
    return steps


def _expected(view: View) -> Step | None:
    table, mover = view.table, view.table.mover()
    if mover < 0 or (table.phase.from_hand and mover != view.me):
        return None
    for offer in reversed(table.offers):
        for taker in likely_takers(table, offer) if offer.seat == view.seat else ():
            if not from_hand(table, taker, offer):
                return simple("accept", None, offer.id), table.seats[taker]
    return farm(table, mover), table.seats[mover]


def settled(view: View) -> bool:
    """In the last turn only the seat's own offers, made or promising, can still hang on a hidden card."""
    table, seat = view.table, view.seat
    if seat is None or not is_ending(table):
        return False
    if not trade.is_open(table):
        return True
    offers = [offer for offer in table.offers if offer.seat == seat]
    offers += [Offer(0, seat, move.picks, move.wants, move.to) for move in promising_offers(view)]
    # After another trade, a standing offer may find a taker that it has not got now.
    return not any(from_hand(table, swap.partner, offer) for offer in offers for swap in payable(table, offer))


def hedged(view: View, chance: float, margin: float) -> float:
    """In the last turn, a seat that is not active cannot keep the others from trading."""
    if is_ending(view.table) and trade.is_open(view.table) and view.seat != view.active:
        return chance + _UPSET * max(0, 1 - abs(margin)) * (1 - 2 * chance)
    return chance


def forced(view: View, move: Move | None, wins: bool) -> bool:
    """One more trade can change the result. Only the active seat can rule that out, and only a winner wants to."""
    if not trade.is_open(view.table):
        return True
    if not (wins and move and view.seat == view.active):
        return False
    after = view.sample(0).play(move, view.seat)
    return not any(offer.seat == view.seat for offer in after.offers)
