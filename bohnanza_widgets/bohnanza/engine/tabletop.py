"""Everything on a Bohnanza table. The rules change a fresh copy; a state wraps one that nobody changes again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from ..beans.bean import HIDDEN, Bean, Beans
from .amounts import Field
from .moves import Offer
from .rules import Rules, Terms

T = TypeVar("T")
PHASES = PLANT, TRADE, RECEIVED, OVER = "plant", "trade", "plant-received", "over"


class Tabletop:
    """Seats are numbers here, and each of the four tuples after `terms` has an entry for each seat."""

    def __init__(
        self,
        seats: tuple[str, ...],
        rules: Rules,
        terms: Terms,
        hands: tuple[Beans, ...],
        fields: tuple[tuple[Field, ...], ...],
        coins: tuple[Beans, ...],  # earliest first
        waiting: tuple[Beans, ...],
        deck: Beans,  # top first, like the discard pile
        discard: Beans = (),
        revealed: Beans = (),
        gone: Beans = (),  # coins that left a duel, paid for a field
        deck_pass: int = 1,
        active: int = 0,
        phase: str = PLANT,
        planted: int = 0,  # from the active seat's hand, in this phase
        offers: tuple[Offer, ...] = (),
        offered: int = 0,  # in this trade phase, so that no id is used twice
        seed: int = 0,
        dealt: bool = False,
    ) -> None:
        self.seats, self.rules, self.terms = seats, rules, terms
        self.hands, self.fields, self.coins = hands, fields, coins
        self.waiting, self.deck, self.discard = waiting, deck, discard
        self.revealed, self.gone, self.deck_pass = revealed, gone, deck_pass
        self.active, self.phase, self.planted = active, phase, planted
        self.offers, self.offered = offers, offered
        self.seed, self.dealt = seed, dealt
        #: Called with each event while a move is being explained.
        self.tell: Callable[..., None] | None = None

    def copy(self) -> Tabletop:
        # fmt: off
        return Tabletop(
            self.seats, self.rules, self.terms, self.hands, self.fields, self.coins, self.waiting, self.deck,
            self.discard, self.revealed, self.gone, self.deck_pass, self.active, self.phase, self.planted,
            self.offers, self.offered, self.seed, self.dealt,
        )
        # fmt: on

    def identity(self) -> tuple[object, ...]:
        cards = self.hands, self.fields, self.coins, self.waiting, self.deck, self.discard, self.revealed, self.gone
        turn = self.deck_pass, self.active, self.phase, self.planted, self.offers, self.offered
        return self.seats, self.rules, cards, turn, self.seed if self.seed_matters() else 0

    def seed_matters(self) -> bool:
        shuffles_left = self.deck_pass < self.terms.passes or any(HIDDEN in coins for coins in self.coins)
        return shuffles_left and self.phase != OVER

    def mover(self) -> int:
        """The seat that the game waits for, or -1."""
        if self.phase == RECEIVED:
            for seat in self.from_active():
                if self.waiting[seat]:
                    return seat
        return -1 if self.phase == OVER else self.active

    def from_active(self) -> list[int]:
        return [*range(self.active, len(self.seats)), *range(self.active)]

    def placed(self) -> Counter[Bean]:
        """Every card on the table, the hidden ones counted as `HIDDEN`."""
        cards = Counter(self.deck + self.discard + self.revealed + self.gone)
        for held in (*self.hands, *self.coins, *self.waiting):
            cards.update(held)
        for fields in self.fields:
            for field in fields:
                if field.bean:
                    cards[field.bean] += field.count
        return cards

    def unplaced(self) -> Counter[Bean]:
        """The cards of the box that are not known to be anywhere."""
        return Counter({bean: kind.cards for bean, kind in self.terms.kinds.items()}) - self.placed()


def changed(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(cards: Beans, index: int) -> Beans:
    return cards[:index] + cards[index + 1 :]
