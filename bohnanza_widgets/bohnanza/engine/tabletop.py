"""Everything on a Bohnanza table. The rules change a fresh copy; a state wraps one that nobody changes again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal, TypeVar

from ...text.language import Text, Word
from ..beans.bean import HIDDEN, Bean, Beans
from .amounts import Field
from .moves import Move, Offer

if TYPE_CHECKING:
    from .rules import Rules, Terms
    from .story import Story
    from .verbs import Verb

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Phase:
    """One part of a turn. A rule set lists its phases in order, from those in `phases.py`."""

    #: As `position` takes it, and as events and files give it.
    name: str
    _: KW_ONLY
    title: Text
    rules: tuple[Text, ...] = ()
    begins: tuple[Callable[[Tabletop], None], ...] = ()
    #: Whether this turn's cards have been turned up by now.
    turned_up: bool = False
    #: Its moves, beside those that are made at any time. They are listed verb by verb, or else by `order`.
    verbs: tuple[Verb, ...] = ()
    order: Callable[[Tabletop, Move], int] | None = None
    plants_from: Literal["hand", "waiting", "revealed", ""] = ""
    compulsory: bool = False
    #: The most cards that can have been planted from the hand while it lasts.
    most_planted: int = 0
    #: When it ends by itself; what happens when "next" ends it; and what that move is called.
    is_done: Callable[[Tabletop], bool] = lambda table: False
    on_next: Callable[[Tabletop], None] = lambda table: None
    next_label: Text | None = None
    #: Messages for the {seat} that has a {bean} to plant, and for those who wait for it.
    prompt: str = ""
    busy: str = ""

    @cached_property
    def allowed(self) -> frozenset[str]:
        return frozenset(verb.word for verb in self.verbs)

    @cached_property
    def from_hand(self) -> bool:
        return self.plants_from == "hand"

    @property
    def shows_cards(self) -> bool:
        """Whether the turned-up cards are still lying in the middle."""
        return self.turned_up and self.plants_from != "waiting"


OVER = Phase("over", title=Word("phase", "Game over"))


@dataclass(eq=False, repr=False)
class Tabletop:
    """Seats are numbers here, and each of the four tuples after `terms` has an entry for each seat."""

    seats: tuple[str, ...]
    rules: Rules
    terms: Terms
    hands: tuple[Beans, ...]
    fields: tuple[tuple[Field, ...], ...]
    coins: tuple[Beans, ...]  # earliest first
    waiting: tuple[Beans, ...]
    deck: Beans  # top first, like the discard pile
    discard: Beans = ()
    revealed: Beans = ()
    gone: Beans = ()  # coins that left a duel, paid for a field
    deck_pass: int = 1
    active: int = 0
    phase: Phase = OVER
    planted: int = 0  # from the active seat's hand, in this phase
    offers: tuple[Offer, ...] = ()
    offered: int = 0  # in this trade phase, so that no id is used twice
    seed: int = 0
    dealt: bool = False
    #: Takes the events while a move is being explained. A copy has none.
    story: Story | None = None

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
        turn = self.deck_pass, self.active, self.phase.name, self.planted, self.offers, self.offered
        return self.seats, self.rules, cards, turn, self.seed if self.seed_matters() else 0

    def seed_matters(self) -> bool:
        shuffles_left = self.deck_pass < self.terms.passes or any(HIDDEN in coins for coins in self.coins)
        return shuffles_left and self.phase is not OVER

    def mover(self) -> int:
        """The seat that the game waits for, or -1."""
        if self.phase.plants_from == "waiting":
            for seat in self.from_active():
                if self.waiting[seat]:
                    return seat
        return -1 if self.phase is OVER else self.active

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
