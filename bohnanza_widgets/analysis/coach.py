"""Hints and reviews: a position's moves with their reasons, and the moves of a game that cost most."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..core.games import game_of
from ..core.state import State
from ..core.trees.tree import Node
from ..core.unknown import Marks, first_exposed, named
from ..text.errors import GameError
from ..text.language import Text, sentences
from .knowledge import Knowledge, knowledge_of
from .reasons import ExpectedLine, Reason, Reasoner
from .search import Thinking
from .values import Value, appraise, part

#: In positions, for a review's first pass over all its moves. The suspects then get a hint's full look.
_FIRST_PASS = 150_000
_SUSPECTS, _SLIPS = 6, 3
#: A loss of less chance to win than this is no slip.
_SLIGHT = 0.02


class Hint(NamedTuple):
    #: Best first. The reason and the line are those of the first.
    values: list[Value]
    reason: Reason
    line: ExpectedLine


class CostlyMove(NamedTuple):
    node: Node
    #: The position from which the move was made.
    before: State
    best: Value
    played: Value
    #: The moves that give away at least half as much.
    as_bad: tuple[str, ...]
    reason: Reason
    #: The line to expect after the better move.
    line: ExpectedLine

    @property
    def better(self) -> str | None:
        return self.best.move

    @property
    def cost(self) -> float:
        """The chance to win that the move gave away."""
        return self.best.chance - self.played.chance

    @property
    def why(self) -> Text:
        return self.reason.words


def hint(known: Knowledge) -> Thinking[Hint | None]:
    if not (values := (yield from part(appraise(known), 0.0, 0.6))):
        return None
    reasoner = Reasoner(known)
    reason = yield from part(reasoner.reason(values[0], values), 0.6, 0.95)
    return Hint(values, reason, (yield from part(reasoner.line(values[0]), 0.95, 1.0)))


class _Case(NamedTuple):
    """A move that is under review."""

    node: Node
    state: State
    known: Knowledge
    #: The stand-ins that are left in the mover's hand, and the cards that it is only presumed to have held.
    unknown: Marks
    presumed: tuple[str, ...]


def is_judged(node: Node) -> bool:
    """Where the order of a hand matters, nothing can be said of a move from a hand that is not known."""
    return not (game_of(node.state).out_of_turn and any(node.before_unknown.get(f"hand:{node.seat}", ())))


def _cards_played(nodes: Sequence[Node], seat: str) -> list[str]:
    moves = (node.before.explain(node.move, seat) for node in nodes if node.move and node.seat == seat)
    transfers = (transfer for told in moves for event in told.events for transfer in event.transfers)
    return [transfer.card for transfer in transfers if transfer.source == f"hand:{seat}" and transfer.card]


def _case(node: Node, later: Sequence[Node], open: bool) -> _Case:
    """A record does not show a hand. Its unknown cards are taken to be those that the seat played next."""
    state, unknown, seat, presumed = node.before, node.before_unknown, node.seat or "", []
    zone = f"hand:{seat}"
    if places := [place for place, flag in enumerate(unknown.get(zone, ())) if flag]:
        certain = set(state.view(seat).unseen()).isdisjoint(
            game_of(state).sketcher.zones(game_of(state).sketcher.sketch(state))[zone].palette
        )
        held = [card for place, card in enumerate(state.hand(seat)) if place not in places]
        coming = [card for card in _cards_played(later, seat) if card not in held]
        for place, card in zip(places, coming, strict=False):
            with suppress(GameError):
                state, unknown = named(state, unknown, zone, place, card)
                presumed += [card] * (not certain)
        unknown = {} if certain else unknown
        return _Case(node, state, knowledge_of(state, seat, False), unknown, tuple(presumed))
    return _Case(node, state, knowledge_of(state, seat, open, unknown), {}, ())


def _weigh(case: _Case, effort: int | None) -> Thinking[tuple[Value, Value, tuple[str, ...]] | None]:
    """The best move, the one that was played and those that are about as bad, if that was worse."""
    node, state, game = case.node, case.state, game_of(case.state)
    assert node.move
    values = yield from appraise(case.known, [node.move], effort)
    played = next(value for value in values if value.move == node.move)

    def was_open(move: str | None) -> bool:
        if move is None:
            return True
        # An offer is missed only when the chance to make it ends.
        if game.is_offer(state.read_move(move, node.seat)) and node.move != game.closing(state):
            return False
        return not (case.unknown and first_exposed(case.unknown, state.explain(move, node.seat).events))

    best = next((value for value in values if was_open(value.move)), played)
    as_bad = tuple(one.move for one in values if one.move and 2 * one.chance <= best.chance + played.chance)
    return (best, played, as_bad) if best.chance > played.chance else None


def _slip(case: _Case) -> Thinking[CostlyMove | None]:
    found = yield from part(_weigh(case, None), 0.0, 0.6)
    if found is None or found[0].chance - found[1].chance < _SLIGHT:
        return None
    reasoner, seat = Reasoner(case.known), case.known.seat
    reason = yield from part(reasoner.contrast(*found[:2]), 0.6, 0.95)
    if move := found[0].move:
        needed = set(case.presumed) - set(case.state.play(move, seat).hand(seat))
        provisos = [Text("Say that you already held the {card}, which you played later.", card=card) for card in needed]
        reason = reason._replace(words=sentences([*provisos, reason.words]))
    return CostlyMove(case.node, case.state, *found, reason, (yield from part(reasoner.line(found[0]), 0.95, 1.0)))


def review(line: Sequence[Node], seats: Collection[str], open: bool = True) -> Thinking[list[CostlyMove]]:
    """The moves by these seats that cost most, worst first, judged from what the mover could see.

    If `open`, that is every card of a position that was typed in.
    """
    cases = []
    for place, node in enumerate(line):
        if node.move is not None and node.seat in seats and is_judged(node):
            cases.append(_case(node, line[place + 1 :], open))
            yield 0.0
    if len(cases) > _SUSPECTS:
        losses = []
        for place, case in enumerate(cases):
            stretch = 0.3 * place / len(cases), 0.3 * (place + 1) / len(cases)
            found = yield from part(_weigh(case, max(1, _FIRST_PASS // len(cases))), *stretch)
            losses += [(found[1].chance - found[0].chance, place)] if found else []
        cases = [cases[place] for _, place in sorted(losses)[:_SUSPECTS]]
    slips: list[CostlyMove] = []
    for place, case in enumerate(cases):
        stretch = 0.3 + 0.7 * place / len(cases), 0.3 + 0.7 * (place + 1) / len(cases)
        slips += filter(None, [(yield from part(_slip(case), *stretch))])
    return sorted(slips, key=lambda slip: -slip.cost)[:_SLIPS]
