"""Everyone's chances along a line, and the moves at which they swung."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..core.games import game_of
from ..core.state import State, View
from ..core.tree import Node
from .search import chances
from .sight import Sight

_MOST_POINTS, _MOST_TURNS = 50, 3
#: A smaller change of anyone's chance is no turning point.
_SWING = 0.15


class Fortune(NamedTuple):
    node: Node
    chances: dict[str, float]


@lru_cache(maxsize=2048)
def _seen_from(view: View) -> tuple[float, ...]:
    deals = [chances(view.sample(seed)) for seed in range(2 if game_of(view).out_of_turn else 12)]
    return tuple(sum(column) / len(deals) for column in zip(*deals, strict=True))


@lru_cache(maxsize=2048)
def _in_the_open(state: State) -> tuple[float, ...]:
    return tuple(chances(state))


def _fortune(node: Node, sight: Sight) -> Fortune:
    state = node.state
    if state.is_over or (sight.everything and not node.unknown):
        found = _in_the_open(state)
    else:
        found = _seen_from(state.view(sight.seat if sight.seat in state.seats and not node.unknown else None))
    return Fortune(node, dict(zip(state.seats, found, strict=True)))


def fortunes(line: Sequence[Node], sight: Sight) -> list[Fortune]:
    """From what the user may see. Where a turn is many small moves, only where the seat to move changes."""
    points = list(line)
    if game_of(line[0].state).out_of_turn:
        points = [line[0], *(node for last, node in pairwise(line) if node.state.to_move != last.state.to_move)]
    while len(points) > _MOST_POINTS:
        points = points[::2]
    return [_fortune(node, sight) for node in dict.fromkeys([*points, line[-1]])]


def swing(before: Fortune, after: Fortune) -> tuple[float, str]:
    """The largest rise of anyone's chance, and whose it is."""
    return max((chance - before.chances.get(seat, chance), seat) for seat, chance in after.chances.items())


def turning_points(along: Sequence[Fortune]) -> list[tuple[Fortune, Fortune]]:
    """Each as the points before and after it, in the order of the game."""
    steps = [
        (before, after) for before, after in pairwise(along) if after.node.move and swing(before, after)[0] >= _SWING
    ]
    return sorted(sorted(steps, key=lambda step: -swing(*step)[0])[:_MOST_TURNS], key=lambda step: step[1].node.depth)
