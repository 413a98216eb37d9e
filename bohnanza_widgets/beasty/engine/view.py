"""What one seat knows of a Beasty Bar position."""

from __future__ import annotations

from collections import Counter

from ...core import state as core
from ...core.shuffle import derived, read_seed, shuffled
from . import state as states
from .cards import HAND_SIZE, Card, bits_of
from .moves import Move
from .public import Public
from .rules import Rules


class View(Public, core.View):
    """Holds no hidden card, so a bot that is given one cannot peek."""

    __slots__ = ("_aside", "_hand", "_hidden", "_moves", "_rules", "_seat", "_seats", "_sizes")

    def __init__(self, state: states.State, seat: str | None) -> None:
        self._queue, self._bar, self._out = state._queue, state._bar, state._out
        self._turn, self._arrived = state._turn, state._arrived
        setup = state._setup
        self._seats, self._rules, self._hidden, self._seat = setup.seats, setup.rules, setup.hidden, seat
        self._hand = state.hand(seat) if seat else ()
        self._aside = state.aside(seat) if seat and setup.aside else ()
        self._moves = state.legal_moves(seat) if seat else ()
        own = setup.rules.pack.colour_bits
        #: For each seat, the sizes of its hand, its deck and its cards set aside.
        self._sizes = tuple(
            (min(reach, len(stock)), max(len(stock) - reach, 0), (setup.aside & own[colour]).bit_count())
            for colour, reach, stock in zip(setup.seats, setup.reach, state._stocks, strict=True)
        )

    @property
    def seat(self) -> str | None:
        return self._seat

    @property
    def seats(self) -> tuple[str, ...]:
        return self._seats

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def hidden(self) -> tuple[str, ...]:
        return self._hidden

    def hand(self, seat: str | None = None) -> tuple[Card, ...]:
        self.check_own(seat)
        return self._hand

    def hand_size(self, seat: str) -> int:
        return self._sizes[self._seats.index(self.seat_named(seat))][0]

    def deck_size(self, seat: str) -> int:
        return self._sizes[self._seats.index(self.seat_named(seat))][1]

    def legal_moves(self) -> tuple[Move, ...]:
        return self._moves

    def _unseen(self, seat: str) -> tuple[Card, ...]:
        seen = self._bar | self._out | bits_of(self._queue + self._hand + self._aside)
        return self._rules.pack.pile(self._rules.pack.colour_bits[seat] & ~seen)

    def unseen(self) -> Counter[str]:
        return Counter(card for seat in self._seats for card in self._unseen(seat))

    def sample(self, seed: int | None = None) -> states.State:
        seed = read_seed(seed)
        stocks, aside = [], bits_of(self._aside)
        for seat, (held, decked, put_aside) in zip(self._seats, self._sizes, strict=True):
            cards = shuffled(self._unseen(seat), seed, seat)
            if seat == self._seat:
                stock = [*self._hand, *cards[:decked]]
            else:
                stock = cards[: held + decked]
                aside |= bits_of(cards[held + decked :][:put_aside])
                if held > HAND_SIZE:
                    stock.sort(key=lambda card: -card.rank)
            stocks.append(bytes([card.rank for card in stock]))
        setup = states.Setup(self._seats, self._rules, tuple(sizes[0] for sizes in self._sizes), aside, 0, dealt=True)
        if self._seat is not None and self._seat in self._hidden:
            # Its hand is of stand-ins, and all of its legal moves have to be legal in the sample.
            setup = setup._replace(hidden=(self._seat,))
        if setup.choosing:
            setup = setup._replace(seed=derived(seed, "deal"))
        return states.State(setup, stocks, self._turn, self._queue, self._bar, self._out, self._arrived)

    def _identity(self) -> tuple[object, ...]:
        table = self._queue, self._bar, self._out, self._turn, self._arrived, self._seats, self._rules, self._sizes
        return table, self._seat, self._hand, self._aside, self._hidden

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        queue, hand = ", ".join(self._queue) or "empty", ", ".join(self._hand) or "empty"
        return f"<Beasty Bar, as {self._seat or 'a spectator'} sees it: queue {queue}; hand {hand}>"
