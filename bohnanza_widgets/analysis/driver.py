"""Decides which bot moves next, at a table or in a simulation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from random import Random

from ..core.games import game_of
from ..core.shuffle import read_seed
from ..core.state import State
from ..core.strategy import Bot
from ..text.spelling import mapped
from .bots import ask, bot_named

#: How many offers one bot may make in one phase.
MOST_OFFERS = 4


class Driver:
    """Lets every seat speak before a phase ends, people first, and keeps bots from flooding the board."""

    def __init__(self, state: State, bots: Mapping[str, str | Bot] | None, seed: int | None = None) -> None:
        self._game = game_of(state)
        self.bots = {state.seat_named(seat): bot_named(self._game, bot) for seat, bot in mapped("bots", bots).items()}
        self._people = len(self.bots) < len(state.seats)
        self._rng = Random(read_seed(seed))
        self._offers: Counter[str] = Counter()
        #: The seats that have had an offer dropped.
        self.capped: set[str] = set()
        #: The seat whose bot was asked last, and so the one to blame for an error.
        self.asked: str | None = None
        #: Whether the people have said that they have nothing to add.
        self.people_passed = False

    def reset(self) -> None:
        self._offers.clear()
        self.people_passed = False

    def may_move(self, state: State) -> bool:
        """Whether it is worth calling `next`."""
        return state.to_move in self.bots or bool(self.bots and self._game.closing(state))

    def next(self, state: State) -> tuple[str, str] | None:
        """A bot's move and its seat, which the caller must play. `None` if the game waits for a person, or is over."""
        mover, closing = state.to_move, self._game.closing(state)
        if mover is None or closing is None:
            self.reset()
            return (self._ask(state, mover) or "", mover) if mover is not None and mover in self.bots else None
        if mover in self.bots:
            move = self._ask(state, mover)
            if move not in (None, closing):
                self.people_passed = self.people_passed and not self._game.is_offer(move)
                return move or "", mover
            if self._people and not self.people_passed:
                return None
        first = state.seats.index(mover)
        for seat in state.seats[first + 1 :] + state.seats[:first]:
            if seat in self.bots and (move := self._ask(state, seat)):
                return move, seat
        if mover not in self.bots:
            return None
        self.reset()
        return closing, mover

    def _ask(self, state: State, seat: str) -> str | None:
        """The bot's move. An offer past the cap counts as having nothing to say."""
        self.asked = seat
        move = ask(state, self.bots[seat], seat, self._rng)
        if move is not None and self._game.is_offer(move):
            self._offers[seat] += 1
            if self._offers[seat] > MOST_OFFERS:
                self.capped.add(seat)
                return None
        return move
