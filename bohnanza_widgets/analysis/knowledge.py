"""What the coach may know of a position. Hints, reviews and `advise` all start here, so their figures agree."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from ..core.games import game_of
from ..core.state import State
from ..core.unknown import Marks, build, masked


class Knowledge(NamedTuple):
    seat: str
    #: For a seed, a state that fits what is known.
    deal: Callable[[int], State]
    #: Whether every deal is the same.
    whole: bool


def is_certain(state: State) -> bool:
    """Whether an onlooker can tell every hand from the cards that have been played."""
    return game_of(state).strategy.deducible(state.view(None))


def knowledge_of(state: State, seat: str, open: bool = True, unknown: Marks | None = None) -> Knowledge:
    """With `open`, the cards that the user typed in count. Those of a deal never do."""
    if unknown and is_certain(state):
        return Knowledge(seat, lambda seed: state, True)
    if open and unknown and any(map(any, unknown.values())) and not any(unknown.get(f"hand:{seat}", ())):
        sketch = masked(state, unknown)
        return Knowledge(seat, lambda seed: build(sketch, seed)[0], False)
    if open and not state.dealt:
        return Knowledge(seat, lambda seed: state, True)
    view = state.view(seat)
    if game_of(state).strategy.deducible(view):
        only = view.sample(0)
        return Knowledge(seat, lambda seed: only, True)
    return Knowledge(seat, cache(view.sample), False)
