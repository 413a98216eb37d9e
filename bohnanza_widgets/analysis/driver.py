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
        game = game_of(state)
        self.bots = {state.seat_named(seat): bot_named(game, bot) for seat, bot in mapped("bots", bots).items()}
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
        return state.to_move in self.bots or bool(self.bots and game_of(state).closing(state))

    def next(self, state: State) -> tuple[str, str] | None:
        """A bot's move and its seat, which the caller must play. `None` if the game waits for a person, or is over."""
        for seat in self.begin_round(state):
            if seat not in self.bots:
                continue
            if move := self.ask(state, seat):
                if seat == state.to_move and game_of(state).is_offer(move):
                    self.people_passed = False
                return move, seat
            if seat == state.to_move and self._people and not self.people_passed:
                return None
        return self.close(state) if state.to_move in self.bots else None

    def begin_round(self, state: State) -> list[str]:
        """The seats to ask, in order, until one has something to say."""
        mover = state.to_move
        if mover is None or game_of(state).closing(state) is None:
            self.reset()
            return [] if mover is None else [mover]
        first = state.seats.index(mover)
        return [*state.seats[first:], *state.seats[:first]]

    def ask(self, state: State, seat: str) -> str | None:
        self.asked = seat
        return self.heard(state, seat, ask(state, self.bots[seat], seat, self._rng))

    def heard(self, state: State, seat: str, move: str | None) -> str | None:
        """The move to play. Ending the phase, and an offer past the cap, count as having nothing to say."""
        game = game_of(state)
        if move is not None and game.is_offer(move):
            self._offers[seat] += 1
            if self._offers[seat] > MOST_OFFERS:
                self.capped.add(seat)
                return None
        return None if move == game.closing(state) else move

    def close(self, state: State) -> tuple[str, str]:
        """The move and the seat that end the phase, after a round in which nobody had anything to say."""
        self.reset()
        closing = game_of(state).closing(state)
        assert closing and state.to_move
        return closing, state.to_move
