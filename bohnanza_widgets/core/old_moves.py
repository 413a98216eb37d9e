"""Moves that the first release stored. It played one rule wrongly, and what users saved must open as they saw it."""

from __future__ import annotations

from .games import game_of
from .state import State


def by_first_release(state: State) -> State:
    """The same position, which plays on as it did then."""
    correction = game_of(state).correction
    return state.with_rules(state.rules.replace(mistake=correction.misreading)) if correction else state


def as_stored(state: State, move: str, seat: str | None) -> State | None:
    """Where a move of the first release led, if it leads elsewhere now."""
    if not game_of(state).correction:
        return None
    then = by_first_release(state).play(move, seat).with_rules(state.rules)
    return None if then == state.play(move, seat) else then
