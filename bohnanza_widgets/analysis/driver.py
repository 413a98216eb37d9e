"""Decides which bot moves next, at a table or in a simulation."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random

from ..core.game import Bot
from ..core.shuffle import read_seed
from ..core.spelling import mapped
from ..core.state import State
from .bots import ask, bot_named


class Driver:
    def __init__(self, state: State, bots: Mapping[str, str | Bot] | None, seed: int | None = None) -> None:
        self.bots = {state.seat_named(seat): bot_named(bot) for seat, bot in mapped("bots", bots).items()}
        self._rng = Random(read_seed(seed))

    def next(self, state: State) -> tuple[str, str] | None:
        """A bot's move and its seat, or `None` when the game waits for a person or is over."""
        seat = state.to_move
        if seat is None or seat not in self.bots:
            return None
        move = ask(state, self.bots[seat], seat, self._rng)
        return None if move is None else (move, seat)
