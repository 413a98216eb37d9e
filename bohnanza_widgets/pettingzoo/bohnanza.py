"""Bohnanza's actions and observations."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from ..analysis.driver import MOST_OFFERS
from ..bohnanza.beans.bean import Bean
from ..bohnanza.engine import trade
from ..bohnanza.engine.moves import BUY, NEXT, Move, Pick, offer_move, simple
from ..bohnanza.engine.rules import MOST_FIELDS
from ..bohnanza.engine.view import View
from .encoding import Encoding, LegalActions, numbered, seats_from

#: Of how many cards of a hand, or of the duel's discard pile, an observation gives the order.
IN_ORDER = 20


def _offers_left(view: View) -> int:
    """A view does not say who made the offers that have left the board, so they count against everyone.

    That keeps a policy within what a simulation allows a bot, with no memory.
    """
    table = view.table
    if not trade.is_open(table):
        return 0
    used = table.offered - sum(offer.seat != view.seat for offer in table.offers)
    return max(0, min(MOST_OFFERS - used, trade.MOST_OFFERS - len(table.offers)))


class BohnanzaEncoding(Encoding):
    def __init__(self, first: View) -> None:
        terms, seats = first.table.terms, len(first.seats)
        self._beans = beans = numbered(terms.kinds)
        self._offers: dict[Hashable, dict[int, Move]] = {}
        cards, fields = len(terms.deck()), range(1, MOST_FIELDS + 1)
        board = trade.MOST_OFFERS if terms.allows("offer") else 0
        moves = [NEXT, BUY, *(simple("harvest", None, field) for field in fields)]
        moves += [simple("plant", bean, field) for bean in (None, *beans) for field in fields]
        actions: list[Hashable] = [None, *map(str, moves)]
        if terms.allows("discard"):
            actions += [str(simple("discard", bean)) for bean in beans]
            actions += [("discard", place) for place in range(1, cards + 1)]
        if board:
            actions += [(verb, place) for verb in ("accept", "remove") for place in range(board)]
            actions += [(gives, *deal) for gives in beans for deal in self._deals(gives, seats)]
        kinds = len(beans)
        parts = {
            "hand": (IN_ORDER, kinds),
            "discard": (IN_ORDER if terms.allows("discard") else 0, kinds),
            "piles": (4, kinds),
            "fields": (seats, MOST_FIELDS, kinds),
            "waiting": (seats, kinds),
            "seats": (seats, 5),
            "turn": (len(terms.phases) + 4,),
            "offer seats": (board, 2, seats),
            "offer beans": (board, 2, kinds),
        }
        super().__init__(actions, parts, max(cards, MOST_OFFERS))

    def _deals(self, gives: Bean, addressees: int) -> list[tuple[Bean | None, int]]:
        """What one bean may be offered for, and to whom: to anyone (0), or to the seat so many places on."""
        return [(wants, to) for wants in (None, *self._beans) if wants != gives for to in range(addressees)]

    def _offers_of(self, gives: Bean, addressees: tuple[str | None, ...]) -> dict[int, Move]:
        if (gives, addressees) not in self._offers:
            self._offers[gives, addressees] = {
                self.actions[gives, wants, to]: offer_move([Pick(gives)], [wants] if wants else [], addressees[to])
                for wants, to in self._deals(gives, len(addressees))
            }
        return self._offers[gives, addressees]

    def legal(self, view: View) -> LegalActions:
        legal: dict[int, str | None] = {} if view.seat == view.to_move else {self.actions[None]: None}
        places = numbered(offer.id for offer in view.offers)
        for move in view.legal_moves():
            if move.verb in ("accept", "remove"):
                legal[self.actions[move.verb, places[move.number]]] = move
            else:
                legal[self.actions[(move.verb, move.picks[0].place) if move.picks else move]] = move
        if view.me is not None and _offers_left(view):
            others = list(seats_from(view))[1:] if view.seat == view.active else []
            for bean in set(trade.tradable(view.table, view.me)):
                legal |= self._offers_of(bean, (None, *others))
        return legal

    def fill(self, parts: Any, view: View) -> None:
        table, seats, beans = view.table, seats_from(view), self._beans
        hand, unseen = view.hand(), view.unseen()
        for part, cards in (parts["hand"], hand), (parts["discard"], table.discard):
            for place, bean in enumerate(cards[: len(part)]):
                part[place, beans[bean]] = 1
        counts = hand.count, table.revealed.count, table.discard.count, unseen.__getitem__
        parts["piles"] = [list(map(count, beans)) for count in counts]
        fields, waiting, facts = parts["fields"], parts["waiting"], parts["seats"]
        for index, name in enumerate(table.seats):
            seat, own = seats[name], table.fields[index]
            for place, field in enumerate(own):
                if field.bean:
                    fields[seat, place, beans[field.bean]] = field.count
            for bean in table.waiting[index]:
                waiting[seat, beans[bean]] += 1
            facts[seat] = len(table.coins[index]), len(table.hands[index]), len(own), index == table.active, index == 0
        phases = [phase is table.phase for phase in table.terms.phases]
        parts["turn"] = *phases, table.planted, table.deck_pass, len(table.deck), _offers_left(view)
        who, what = parts["offer seats"], parts["offer beans"]
        for place, offer in enumerate(table.offers):
            who[place, 0, seats[offer.seat]] = 1
            if offer.to:
                who[place, 1, seats[offer.to]] = 1
            for side, cards in enumerate((offer.gives, offer.wants)):
                for bean in cards:
                    what[place, side, beans[bean]] += 1
