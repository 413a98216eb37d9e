"""What everyone at a Bohnanza table can see, and how the game is scored."""

from __future__ import annotations

from ...core import state as core
from ...text.language import Text, all_of
from ..beans.bean import Beans
from .amounts import Field, money
from .moves import Offer
from .rules import Rules
from .tabletop import OVER, Tabletop


class Public(core.Public):
    __slots__ = ("_table",)
    game = "bohnanza"

    def __init__(self, table: Tabletop) -> None:
        self._table = table

    def _index(self, seat: object) -> int:
        seats = self._table.seats
        return seats.index(seat if isinstance(seat, str) and seat in seats else self.seat_named(seat))

    @property
    def seats(self) -> tuple[str, ...]:
        return self._table.seats

    @property
    def rules(self) -> Rules:
        return self._table.rules

    @property
    def is_over(self) -> bool:
        return self._table.phase is OVER

    @property
    def to_move(self) -> str | None:
        mover = self._table.mover()
        return self._table.seats[mover] if mover >= 0 else None

    @property
    def active(self) -> str:
        return self._table.seats[self._table.active]

    @property
    def phase(self) -> str:
        return self._table.phase.name

    @property
    def deck_pass(self) -> int:
        return self._table.deck_pass

    @property
    def revealed(self) -> Beans:
        return self._table.revealed

    @property
    def discard(self) -> Beans:
        return self._table.discard

    @property
    def offers(self) -> tuple[Offer, ...]:
        return self._table.offers

    def fields(self, seat: str) -> tuple[Field, ...]:
        return self._table.fields[self._index(seat)]

    def coins(self, seat: str) -> int:
        return len(self._table.coins[self._index(seat)])

    def waiting(self, seat: str) -> Beans:
        return self._table.waiting[self._index(seat)]

    def hand_size(self, seat: str) -> int:
        return len(self._table.hands[self._index(seat)])

    def deck_size(self) -> int:
        return len(self._table.deck)

    def scores(self) -> dict[str, int]:
        return dict(zip(self._table.seats, map(len, self._table.coins), strict=True))

    def final_scores(self) -> dict[str, int]:
        """When a game ends, every field is harvested."""
        pays = self._table.terms.pays
        return {
            seat: coins + sum(pays(field.bean, field.count) for field in self.fields(seat) if field.bean)
            for seat, coins in self.scores().items()
        }

    def _richest(self) -> list[str]:
        scores = self.scores()
        return [seat for seat, coins in scores.items() if coins == max(scores.values())]

    def tie_break(self, seat: str) -> int:
        """The box says how a tie is broken."""
        return {"hand": self.hand_size(seat), "last-seat": self._index(seat)}.get(self._table.terms.tie_break, 0)

    def winners(self) -> tuple[str, ...]:
        if not self.is_over:
            return ()
        tied = self._richest()
        return tuple(seat for seat in tied if self.tie_break(seat) == max(map(self.tie_break, tied)))

    def verdict(self) -> Text:
        winners, tied = self.winners(), self._richest()
        facts = {"names": all_of(winners), "tied": all_of(tied), "coins": money(self.coins(tied[0]))}
        if len(winners) > 1:
            return Text("{names} share the win, with {coins} each.", **facts)
        if len(tied) == 1:
            return Text("{names} wins with {coins}.", **facts)
        if self._table.terms.tie_break == "hand":
            return Text("{tied} have {coins} each. {names} wins, with more cards in hand.", **facts)
        return Text("{tied} have {coins} each. {names} wins, as the later in turn order.", **facts)

    def __hash__(self) -> int:
        table = self._table
        return hash((table.hands, table.fields, table.waiting, len(table.deck), table.phase.name, table.offers))

    def __eq__(self, other: object) -> bool:
        return self._table.identity() == other._table.identity() if type(other) is type(self) else NotImplemented
