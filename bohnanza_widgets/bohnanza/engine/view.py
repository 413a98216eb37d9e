"""What one seat knows of a Bohnanza position."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ...core import state as core
from ...core.shuffle import derived, read_seed, shuffled
from ..beans.bean import HIDDEN, Bean, Beans
from . import state as states
from .moves import Move, Pick
from .public import Public
from .referee import legal_moves
from .tabletop import Tabletop, changed


class View(Public, core.View):
    """A table whose hidden cards are blanked, so a bot that is given one cannot peek."""

    __slots__ = ("_me",)

    def __init__(self, table: Tabletop, me: int | None) -> None:
        super().__init__(table)
        self._me = me

    @classmethod
    def of(cls, table: Tabletop, me: int | None) -> View:
        seen = table.copy()
        seen.hands = tuple(hand if seat == me else (HIDDEN,) * len(hand) for seat, hand in enumerate(table.hands))
        seen.deck, seen.seed, seen.dealt = (HIDDEN,) * len(table.deck), 0, True
        seen.offers = tuple(
            offer if table.seats.index(offer.seat) == me else offer._replace(picks=tuple(map(Pick, offer.gives)))
            for offer in table.offers
        )
        return cls(seen, me)

    @property
    def table(self) -> Tabletop:
        """For this game's own board and bots, which must not change it."""
        return self._table

    @property
    def me(self) -> int | None:
        return self._me

    @property
    def seat(self) -> str | None:
        return None if self._me is None else self.seats[self._me]

    def hand(self, seat: str | None = None) -> Beans:
        self.check_own(seat)
        return () if self._me is None else self._table.hands[self._me]

    def knowing(self, hand: Sequence[str]) -> View:
        """With the seat's own cards blanked where `hand` has a "?", so that nothing can be read off a stand-in."""
        if self._me is None or HIDDEN not in hand:
            return self
        table, cards = self._table.copy(), zip(self.hand(), hand, strict=True)
        table.hands = changed(
            table.hands, self._me, tuple(HIDDEN if shown == HIDDEN else bean for bean, shown in cards)
        )
        return View(table, self._me)

    def legal_moves(self) -> tuple[Move, ...]:
        return () if self._me is None else legal_moves(self._table, self._me)

    def unseen(self) -> Counter[str]:
        return Counter(self._table.unplaced())

    def _promised(self, seat: int) -> Counter[Bean]:
        """The cards that a seat must hold, or its offers would have lapsed."""
        table, held = self._table, Counter[Bean]()
        for offer in table.offers:
            if offer.seat == table.seats[seat] and seat != self._me:
                held |= Counter(offer.gives) - Counter(table.revealed if seat == table.active else ())
        return held

    def sample(self, seed: int | None = None) -> states.State:
        seed, table = read_seed(seed), self._table.copy()
        promised = [self._promised(seat) for seat in range(len(table.seats))]
        spare = shuffled((table.unplaced() - sum(promised, Counter())).elements(), seed)
        hands = list(table.hands)
        for seat, known in enumerate(promised):
            if seat != self._me:
                cards = [*known.elements(), *(spare.pop() for _ in range(len(hands[seat]) - known.total()))]
                hands[seat] = tuple(shuffled(cards, seed, f"hand {seat}"))
        table.hands, table.deck, table.seed = tuple(hands), tuple(spare[: len(table.deck)]), derived(seed, "passes")
        return states.State(table)

    def __eq__(self, other: object) -> bool:
        return super().__eq__(other) and self._me == other._me if isinstance(other, View) else NotImplemented

    __hash__ = Public.__hash__

    def __repr__(self) -> str:
        return f"<Bohnanza, as {self.seat or 'a spectator'} sees it: hand {', '.join(self.hand()) or 'empty'}>"
