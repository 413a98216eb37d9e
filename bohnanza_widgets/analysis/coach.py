"""Hints and reviews. Thinking is done by generators that pause often, so that it never freezes the controls."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from ..core.games import game_of
from ..core.state import State, View
from ..core.tree import Node
from ..text.language import Text
from .reasons import contrast, reason
from .search import Thinking, estimate
from .solver import solving

__all__ = ["CostlyMove", "Value", "appraise", "from_unknown_hand", "reason", "review", "should_wait"]
T = TypeVar("T")

#: In positions: for a hint, for a review's glance at all its moves, and for its closer look at each suspect.
_HINT, _GLANCE, _CLOSER = 100_000, 150_000, 30_000
_SUSPECTS, _SLIPS = 6, 3
#: A loss of less chance to win than this is no slip.
_SLIGHT = 0.02
#: Estimated chances that differ by less than this are equal.
_NOISE = 0.003


class Value(NamedTuple):
    move: str
    #: The chance to win, with a shared win counting half.
    chance: float
    #: The final lead to expect over the best other seat.
    margin: float
    exact: bool


class CostlyMove(NamedTuple):
    node: Node
    better: str
    #: The chance to win that the move gave away.
    cost: float
    exact: bool

    @property
    def before(self) -> State:
        assert self.node.parent
        return self.node.parent.state

    @property
    def why(self) -> Text:
        return contrast(self.before, self.node.move or "", self.better, self.node.seat or "")


def appraise(deal: Callable[[int], State], seat: str, open: bool) -> Thinking[list[Value]]:
    """The seat's legal and promising moves, best first. `deal(seed)` fits what is known: if `open`, everything."""
    state = deal(0)
    seat = state.seat_named(seat)
    moves = [*state.legal_moves(seat), *game_of(state).strategy.ideas(state.view(seat))]
    return (yield from _values(deal, seat, open, moves, _HINT)) if moves else []


def should_wait(state: State, seat: str) -> bool:
    """Whether a seat that the game is not waiting for does best to make none of its moves."""
    return seat != state.to_move and _habit(state.view(seat)) is None


def review(line: Sequence[Node], seats: Collection[str], open: bool = True) -> Thinking[list[CostlyMove]]:
    """The moves by these seats that cost most, worst first, judged from what the mover could see.

    If `open`, that is every card of a position that was typed in.
    """
    nodes = [node for node in line if node.move is not None and node.seat in seats and not from_unknown_hand(node)]
    glanced = yield from _part(_slips(nodes, _GLANCE // max(1, len(nodes)), open), 0.0, 0.5)
    suspects = glanced[:_SUSPECTS]
    closer = yield from _part(_slips([slip.node for slip in suspects if not slip.exact], _CLOSER, open), 0.5, 1.0)
    slips = [slip for slip in closer + [slip for slip in glanced if slip.exact] if slip.cost >= _SLIGHT]
    return sorted(slips, key=lambda slip: -slip.cost)[:_SLIPS]


def from_unknown_hand(node: Node) -> bool:
    """Whether this node's move was made from a hand with stand-ins, so that nobody knows what else was possible."""
    return bool(node.move and node.parent and any(node.parent.unknown.get(f"hand:{node.seat}", ())))


def _part(thinking: Thinking[T], start: float, end: float) -> Thinking[T]:
    """The same thinking, as one stretch of a longer job."""
    while True:
        try:
            yield start + (end - start) * next(thinking)
        except StopIteration as stop:
            result: T = stop.value
            return result


def _habit(view: View) -> str | None:
    """The move of the game's own strong bot, if it has one."""
    bot = game_of(view).strategy.bots.get("strong")
    return bot(view, Random(0)) if bot else None


def _values(
    deal: Callable[[int], State], seat: str, open: bool, moves: list[str], effort: int
) -> Thinking[list[Value]]:
    state, start = deal(0), 0.0
    if open and seat == state.to_move and not game_of(state).out_of_turn:
        start = 0.8
        if solutions := (yield from _part(solving(state, effort), 0.0, start)):
            exact = [Value(move, (solutions[move].result + 1) / 2, solutions[move].margin, True) for move in moves]
            return sorted(exact, key=lambda value: (-value.chance, -value.margin))
    estimates = yield from _part(estimate(deal, seat, moves, effort, open), start, 1.0)
    values = [Value(move, *found, False) for move, found in zip(moves, estimates, strict=True)]
    return _ranked(values, state.view(seat))


def _ranked(values: list[Value], view: View) -> list[Value]:
    """Best first. The strong bot's move leads its equals, and a move that can wait never overtakes the others."""
    habit, can_wait = _habit(view), game_of(view).strategy.can_wait
    later = {value.move for value in values if value.move != habit and can_wait(value.move)}
    best = max([value for value in values if value.move not in later] or values, key=lambda value: value[1:3])

    def levelled(value: Value) -> Value:
        close = value.move == habit and value.chance > best.chance - _NOISE and value.margin > best.margin - 0.1
        return best._replace(move=value.move) if close or value[1:3] > best[1:3] else value

    return sorted(map(levelled, values), key=lambda v: (-v.chance, -v.margin, v.move != habit, v.move in later))


def _slips(nodes: list[Node], effort: int, open: bool) -> Thinking[list[CostlyMove]]:
    slips = []
    for place, node in enumerate(nodes):
        yield place / len(nodes)
        if slip := (yield from _part(_slip(node, effort, open), place / len(nodes), (place + 1) / len(nodes))):
            slips.append(slip)
    return sorted(slips, key=lambda slip: -slip.cost)


def _slip(node: Node, effort: int, open: bool) -> Thinking[CostlyMove | None]:
    if node.parent is None or node.move is None or node.seat is None:
        return None
    state, game = node.parent.state, game_of(node.state)
    view = state.view(node.seat)
    # An offer is missed only when the chance to make it ends.
    ideas = game.strategy.ideas(view) if node.move == game.closing(state) else []
    others = [move for move in view.legal_moves() if node.seat == state.to_move or not game.strategy.can_wait(move)]
    moves = list(dict.fromkeys([node.move, *others, *ideas]))
    if len(moves) == 1 or node.move == _habit(view):
        return None
    known = open and not state.dealt and not node.parent.unknown
    deal = (lambda seed: state) if known else view.sample
    values = yield from _values(deal, node.seat, known, moves, max(1, effort))
    best, played = values[0], next(value for value in values if value.move == node.move)
    return CostlyMove(node, best.move, best.chance - played.chance, best.exact) if best.chance > played.chance else None
