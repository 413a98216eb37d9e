"""Everyone's chances along a line, and the moves at which they swung."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..core.games import game_of
from ..core.state import State, View
from ..core.trees.tree import Node
from .coach import CostlyMove
from .endings import ending
from .knowledge import is_certain
from .search import chances, finish
from .sight import Sight
from .solver import solving

_MOST_POINTS, _MOST_TURNS = 50, 3
#: A smaller change of anyone's chance is no turning point.
_SWING = 0.15
#: In positions, for working out one point.
_SOLVING = 3000


class GraphPoint(NamedTuple):
    node: Node
    chances: dict[str, float]
    #: Whether the game was worked out to its end from here, or is over.
    exact: bool


@lru_cache(maxsize=2048)
def _seen_from(view: View) -> tuple[float, ...]:
    deals = [chances(view.sample(seed), view.seat) for seed in range(2 if game_of(view).out_of_turn else 12)]
    return tuple(sum(column) / len(deals) for column in zip(*deals, strict=True))


@lru_cache(maxsize=2048)
def _in_the_open(state: State) -> tuple[float, ...]:
    return tuple(chances(state))


@lru_cache(maxsize=256)
def _worked_out(state: State) -> tuple[float, ...] | None:
    """Between two seats, with best play. Among more, with each playing for itself."""
    if len(state.seats) != 2:
        found = finish(ending(state, _SOLVING))
        return tuple(chance / sum(found.chances) for chance in found.chances) if found else None
    if not (solutions := finish(solving(state, _SOLVING))):
        return None
    own = (max(solution.result for solution in solutions.values()) + 1) / 2
    return tuple(own if seat == state.to_move else 1 - own for seat in state.seats)


def _point_at(node: Node, sight: Sight) -> GraphPoint:
    state = node.state
    if is_certain(state) and (known := _worked_out(state)):
        return GraphPoint(node, dict(zip(state.seats, known, strict=True)), True)
    if state.is_over or (sight.everything and not node.unknown and not state.hidden):
        found = _in_the_open(state)
    else:
        found = _seen_from(state.view(sight.seat if sight.seat in state.seats and not node.unknown else None))
    return GraphPoint(node, dict(zip(state.seats, found, strict=True)), state.is_over)


def _corrected(point: GraphPoint, seat: str, chance: float) -> GraphPoint:
    """With a better figure for one seat. The others share the rest as they did."""
    if point.exact:
        return point
    others = {other: share for other, share in point.chances.items() if other != seat}
    scale = (1 - chance) / (sum(others.values()) or 1)
    return point._replace(chances={one: others[one] * scale if one in others else chance for one in point.chances})


def chances_along(line: Sequence[Node], sight: Sight, slips: Sequence[CostlyMove] = ()) -> list[GraphPoint]:
    """From what the user may see. Where a turn is many small moves, only where the seat to move changes.

    Just before and after each of a review's `slips`, the figures are the review's.
    """
    points = list(line)
    if game_of(line[0].state).out_of_turn:
        points = [line[0], *(node for last, node in pairwise(line) if node.state.to_move != last.state.to_move)]
    while len(points) > _MOST_POINTS:
        points = points[::2]
    reviewed = {
        node: (slip.node.seat or "", value.chance)
        for slip in slips
        for node, value in ((slip.node.parent, slip.best), (slip.node, slip.played))
    }
    wanted = {*points, line[-1], *reviewed}
    along = [_point_at(node, sight) for node in line if node in wanted]
    return [_corrected(point, *reviewed[point.node]) if point.node in reviewed else point for point in along]


def swing(before: GraphPoint, after: GraphPoint) -> tuple[float, str]:
    """The largest rise of anyone's chance, and whose it is."""
    return max((chance - before.chances.get(seat, chance), seat) for seat, chance in after.chances.items())


def turning_points(along: Sequence[GraphPoint]) -> list[tuple[GraphPoint, GraphPoint]]:
    """Each as the points before and after it, in the order of the game.

    The step from an estimate to an exact value is none, since it may show only that the estimate was off.
    """
    steps = [
        (before, after)
        for before, after in pairwise(along)
        if after.node.move and before.exact == after.exact and swing(before, after)[0] >= _SWING
    ]
    return sorted(sorted(steps, key=lambda step: -swing(*step)[0])[:_MOST_TURNS], key=lambda step: step[1].node.depth)
