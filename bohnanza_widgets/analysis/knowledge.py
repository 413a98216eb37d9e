"""What the coach may know of a position. Hints, reviews and `advise` all start here, so their figures agree."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from ..core.games import game_of
from ..core.state import State
from ..core.unknown import Marks, build, masked
from ..text.errors import InvalidInput
from ..text.language import Text


class Knowledge(NamedTuple):
    seat: str
    #: For a seed, a state that fits what is known.
    deal: Callable[[int], State]
    #: Whether every deal is the same.
    whole: bool


def is_certain(state: State) -> bool:
    """Whether an onlooker can tell every hand from the cards that have been played."""
    return game_of(state).strategy.deducible(state.view(None))


def is_guessed(state: State, seat: str | None) -> bool:
    """Whether this is a `hidden` seat that could hold more cards than it does, so that its hand is of stand-ins."""
    if seat is None or seat not in state.hidden:
        return False
    sketcher = game_of(state).sketcher
    palette = sketcher.zones(sketcher.sketch(state))[f"hand:{seat}"].palette
    return 0 < len(state.hand(seat)) < sum(card in palette for card in state.view(None).unseen())


def _of_hidden_hands(state: State, seat: str) -> Knowledge:
    """They are dealt from the cards that they could hold, and all else is as it was typed."""
    if is_guessed(state, seat):
        name = game_of(state).seat_name(seat)
        raise InvalidInput(Text("Nobody knows the hand of {seat}, so the coach cannot weigh its moves.", seat=name))
    sketch = masked(state, {})
    if any(is_guessed(state, other) for other in state.hidden):
        return Knowledge(seat, cache(lambda seed: build(sketch, seed)[0]), False)
    only = build(sketch, 0)[0]
    return Knowledge(seat, lambda seed: only, True)


def knowledge_of(state: State, seat: str, open: bool = True, unknown: Marks | None = None) -> Knowledge:
    """With `open`, the cards that the user typed in count. Those of a deal never do."""
    if state.hidden:
        return _of_hidden_hands(state, seat)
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
