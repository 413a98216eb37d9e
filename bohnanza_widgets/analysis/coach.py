"""Hints and reviews: a position's moves with their reasons, and the moves of a game that cost most."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from ..core.games import game_of
from ..core.ideas import Idea
from ..core.state import State
from ..core.trees.tree import Node
from ..core.unknown import Marks, first_exposed, named
from ..text.errors import GameError
from ..text.language import Text
from .expected_line import ExpectedLine, expected_line
from .knowledge import Knowledge, is_guessed, knowledge_of
from .reasons import Reason, Reasoner, falls_short
from .search import Thinking
from .values import Value, appraise, contenders, part

T = TypeVar("T")
#: In positions, for a review's first pass over all its moves. The suspects then get a hint's full look.
_FIRST_PASS = 50_000
_SUSPECTS, _SLIPS = 6, 3
#: A suspect must seem, at a glance, to lose this share of what would put it on the list.
_SUSPICIOUS = 0.75
#: How many of the moves that looked best in that pass are searched for something to praise.
_PROMISING = 4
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
        return self.reason.why


class GoodMove(NamedTuple):
    """A move that was as good as any, where a tempting one was worse."""

    node: Node
    played: Value
    reason: Reason
    line: ExpectedLine


class Debrief(NamedTuple):
    #: Worst first.
    slips: list[CostlyMove]
    well_played: GoodMove | None = None

    @property
    def to_practise(self) -> Idea | None:
        """The idea whose neglect cost most."""
        costs = {
            idea: sum(other.cost for other in self.slips if other.reason.idea is idea)
            for slip in self.slips
            if (idea := slip.reason.idea)
        }
        return max(costs, key=costs.__getitem__, default=None)


def hint(known: Knowledge) -> Thinking[Hint | None]:
    if not (values := (yield from part(appraise(known), 0.0, 0.8))):
        return None
    reason = yield from part(Reasoner(known).reason(values[0], values), 0.8, 0.95)
    return Hint(values, reason, (yield from part(expected_line(known, values[0]), 0.95, 1.0)))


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


class _Look(NamedTuple):
    """A move under review, weighed."""

    case: _Case
    #: The moves that were open, best first.
    values: list[Value]
    played: Value

    @property
    def loss(self) -> float:
        return max(0.0, self.values[0].chance - self.played.chance)

    @property
    def edge(self) -> float:
        """How much the move gained on the best of those that are clearly worse."""
        worse = (value.chance for value in self.values if falls_short(value, self.played))
        return self.played.chance - max(worse, default=self.played.chance)


def _was_open(case: _Case, move: str | None) -> bool:
    node, state, game = case.node, case.state, game_of(case.state)
    if move is None or move == node.move:
        return True
    # An offer is missed only when the chance to make it ends.
    if game.is_offer(state.read_move(move, node.seat)) and node.move != game.closing(state):
        return False
    return not (case.unknown and first_exposed(case.unknown, state.explain(move, node.seat).events))


def _weigh(case: _Case, effort: int | None = None, among: Sequence[str | None] = ()) -> Thinking[_Look]:
    assert case.node.move
    values = yield from appraise(case.known, [case.node.move], effort, among)
    played = next(value for value in values if value.move == case.node.move)
    return _Look(case, [value for value in values if _was_open(case, value.move)], played)


def _glance(case: _Case, effort: int) -> Thinking[_Look | None]:
    """The move against those that could have been better, if there were any."""
    assert case.node.move
    view, played = case.known.deal(0).view(case.known.seat), case.state.read_move(case.node.move, case.node.seat)
    rivals = [move for move in contenders(view) if move != played and _was_open(case, move)]
    yield 0.0
    return (yield from _weigh(case, effort, [played, *rivals])) if rivals else None


def _slip(case: _Case, least: float) -> Thinking[CostlyMove | None]:
    """A move is called a mistake only if it loses at `least` this much, and there is a cause to tell."""
    look = yield from part(_weigh(case), 0.0, 0.8)
    if look.loss < least:
        return None
    best, played, seat = look.values[0], look.played, case.known.seat
    reason = yield from part(Reasoner(case.known).contrast(best, played), 0.8, 0.95)
    if not reason.cause:
        return None
    if best.move:
        needed = set(case.presumed) - set(case.state.play(best.move, seat).hand(seat))
        provisos = [Text("Say that you already held the {card}, which you played later.", card=card) for card in needed]
        reason = reason._replace(because=(*provisos, *reason.because))
    as_bad = tuple(one.move for one in look.values if one.move and 2 * one.chance <= best.chance + played.chance)
    line = yield from part(expected_line(case.known, best), 0.95, 1.0)
    return CostlyMove(case.node, case.state, best, played, as_bad, reason, line)


def _each(jobs: Sequence[Thinking[T]]) -> Thinking[list[T]]:
    done = []
    for place, job in enumerate(jobs):
        done.append((yield from part(job, place / len(jobs), (place + 1) / len(jobs))))
    return done


def _cases(line: Sequence[Node], seats: Collection[str], open: bool) -> Thinking[list[_Case]]:
    cases = []
    for place, node in enumerate(line):
        if node.move is not None and node.seat in seats and is_judged(node) and not is_guessed(node.before, node.seat):
            cases.append(_case(node, line[place + 1 :], open))
            yield 0.0
    return cases


def _first_pass(cases: Sequence[_Case]) -> Thinking[list[_Look]]:
    looks = yield from _each([_glance(case, max(1, _FIRST_PASS // max(len(cases), _SUSPECTS))) for case in cases])
    return list(filter(None, looks))


def _worst(looks: Sequence[_Look | None]) -> list[_Look]:
    return sorted(filter(None, looks), key=lambda look: -look.loss)[:_SUSPECTS]


def _slips(cases: Sequence[_Case], looks: Sequence[_Look]) -> Thinking[list[CostlyMove]]:
    """After a second glance, the suspects get a full look, worst first, while one could still make the list."""
    suspects = [(case, 1.0) for case in cases]
    if len(cases) > _SUSPECTS:
        again = [_glance(look.case, _FIRST_PASS // 2 // _SUSPECTS) for look in _worst(looks) if look.loss]
        suspects = [(look.case, look.loss) for look in _worst((yield from part(_each(again), 0.0, 0.2)))]
    slips: list[CostlyMove] = []
    for place, (case, seeming) in enumerate(suspects):
        least = slips[-1].cost if len(slips) == _SLIPS else _SLIGHT
        if seeming < _SUSPICIOUS * least:
            break
        start, step = 0.2 + 0.8 * place / len(suspects), 0.8 / len(suspects)
        if slip := (yield from part(_slip(case, least), start, start + step)):
            slips = sorted([*slips, slip], key=lambda slip: -slip.cost)[:_SLIPS]
    return slips


def _praise(look: _Look) -> Thinking[Reason]:
    """Only the moves that it beat are of interest."""
    beaten = [value for value in look.values if falls_short(value, look.played)]
    return Reasoner(look.case.known).case_for(look.played, [look.played, *beaten])


def _well_played(looks: Sequence[_Look]) -> Thinking[GoodMove | None]:
    """The move that gained most, by an idea if there is one. A hint's full look has to bear it out."""
    sound = [look for look in looks if look.loss < _SLIGHT and look.edge and not look.case.presumed]
    promising = sorted(sound, key=lambda look: -look.edge)[:_PROMISING]
    reasons = yield from part(_each([_praise(look) for look in promising]), 0.0, 0.3)
    explained = [(look.case, reason) for look, reason in zip(promising, reasons, strict=True) if reason.cause]
    for place, (case, _) in enumerate(sorted(explained, key=lambda pair: pair[1].idea is None)):
        start, step = 0.3 + 0.7 * place / len(explained), 0.7 / len(explained)
        look = yield from part(_weigh(case), start, start + 0.8 * step)
        reason = yield from part(_praise(look), start + 0.8 * step, start + 0.9 * step)
        if look.loss < _SLIGHT and reason.cause:
            line = yield from part(expected_line(case.known, look.played), start + 0.9 * step, start + step)
            return GoodMove(case.node, look.played, reason, line)
    return None


def review(line: Sequence[Node], seats: Collection[str], open: bool = True) -> Thinking[list[CostlyMove]]:
    """The moves by these seats that cost most, worst first, judged from what the mover could see.

    If `open`, that is every card of a position that was typed in.
    """
    cases = yield from _cases(line, seats, open)
    looks = (yield from part(_first_pass(cases), 0.0, 0.3)) if len(cases) > _SUSPECTS else []
    return (yield from part(_slips(cases, looks), 0.3, 1.0))


def debrief(line: Sequence[Node], seats: Collection[str], open: bool = True) -> Thinking[Debrief]:
    """The same mistakes as `review` finds, and one thing that was done well."""
    cases = yield from _cases(line, seats, open)
    looks = yield from part(_first_pass(cases), 0.0, 0.3)
    slips = yield from part(_slips(cases, looks), 0.3, 0.85)
    return Debrief(slips, (yield from part(_well_played(looks), 0.85, 1.0)))
