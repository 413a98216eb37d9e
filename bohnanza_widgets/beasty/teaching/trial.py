"""Tries a student's function on every queue, against the engine's own rule."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from itertools import product
from typing import Any, NamedTuple

from ...core import guarded
from ...core.rules import Misreading
from ...text.errors import FaultyCode
from ...text.language import Text
from ..animals.animal import Animal
from ..engine.cards import COLOURS, FULL_QUEUE, STANDARD, Card
from ..engine.functions import new_queue
from ..engine.moves import Move, move_of, moves_of
from ..engine.rules import STANDARD_EFFECTS, Rules, effects_of
from ..engine.turn import Effects, Turn
from .mistakes import MISTAKES

RECURRING = "recurring"
_MINE = "green"
#: Up to this length, every card of a queue is tried in the actor's colour and in another.
_EVERY_COLOUR = 2


class Case(NamedTuple):
    #: The card that acts is in it.
    queue: tuple[Card, ...]
    me: Card
    move: Move

    @property
    def choice(self) -> tuple[int | str, ...]:
        """The function's third argument, if it has one: what follows the animal's name in the move."""
        rest = self.move.partition(" ")[2]
        return () if not rest else (int(rest) if rest.isdecimal() else rest,)


class Failure(NamedTuple):
    #: With the card that acts.
    queue: list[Card]
    #: `None` if the function gave no queue. Then `fault` says why.
    got: list[Card] | None
    expected: list[Card]
    me: Card
    choice: int | str | None
    fault: Text | None


class Trial(NamedTuple):
    tried: int
    failure: Failure | None
    mistake: str | None


@cache
def _lines() -> list[tuple[tuple[int, ...], tuple[bool, ...]]]:
    """Every order of species, shortest first, with which of them are to have the actor's colour."""
    lines = []
    for length in range(FULL_QUEUE):
        patterns = list(product((False, True), repeat=length))
        for number, ranks in enumerate(product(sorted(STANDARD.ranks), repeat=length)):
            own = patterns if length <= _EVERY_COLOUR else [patterns[number * 7 // 5 % len(patterns)]]
            lines += [(ranks, pattern) for pattern in own]
    return lines


def _queues(me: Card | None) -> Iterator[tuple[Card, ...]]:
    others = [STANDARD.cards[colour] for colour in COLOURS if colour != _MINE]
    orders = {False: (*others, STANDARD.cards[_MINE]), True: (STANDARD.cards[_MINE], *others)}
    for ranks, own in _lines():
        queue: list[Card] = []
        for rank, mine in zip(ranks, own, strict=True):
            for cards in orders[mine]:
                if (card := cards[rank]) is not me and card not in queue:
                    queue.append(card)
                    break
        if len(queue) == len(ranks):
            yield tuple(queue)


def _actions(animal: Animal) -> Iterator[Case]:
    """Where there is nothing to choose from, an animal that chooses does nothing, and its function is not asked."""
    me, chooses = STANDARD.card(_MINE, animal), bool(animal.choice or animal.copying)
    for queue in _queues(me):
        yield from (Case((*queue, me), me, move) for move in moves_of(me, queue) if move != animal.name or not chooses)


def _recurrences() -> Iterator[Case]:
    """The card that was just played is the last, or any of those that recur."""
    for queue in _queues(None):
        for me in queue:
            if me is queue[-1] or me.animal.recurs:
                yield Case(queue, me, move_of(me.animal, me.rank, None, 0, False))


def _by_rule(effects: Effects, case: Case, recurring: bool) -> list[Card]:
    turn = Turn(effects, case.queue)
    turn.played, turn.move, turn.phase = case.me, case.move, "recurring" if recurring else "action"
    if recurring:
        turn.apply("recurring-order")
    else:
        turn.act(case.me, case.me.animal)
    return turn.queue


def _attempt(function: Callable[..., Any], case: Case) -> tuple[list[Card] | None, Text | None]:
    try:
        return new_queue(function, case.queue, case.me, *case.choice), None
    except FaultyCode as fault:
        return None, fault.text


def try_function(animal: Animal | None, function: Callable[..., Any]) -> Trial:
    """With no animal, the function is the recurring phase."""
    guarded.check_takes(function, "queue", "me", *["choice"] * bool(animal and (animal.choice or animal.copying)))
    cases: Sequence[Case] = list(_actions(animal) if animal else _recurrences())
    # What the function prints is shown for the case that fails, and for no other.
    with redirect_stdout(StringIO()):
        found = _first_failure(function, cases, not animal)
        if not found:
            return Trial(len(cases), None, None)
        case, failure = found
        mistake = None if failure.fault else _mistake(function, [case, *cases], not animal)
    _attempt(function, case)
    return Trial(len(cases), failure, mistake)


def _first_failure(function: Callable[..., Any], cases: Sequence[Case], recurring: bool) -> tuple[Case, Failure] | None:
    for case in cases:
        (got, fault), expected = _attempt(function, case), _by_rule(STANDARD_EFFECTS, case, recurring)
        if got != expected:
            return case, Failure(list(case.queue), got, expected, case.me, next(iter(case.choice), None), fault)
    return None


def _mistake(function: Callable[..., Any], cases: Sequence[Case], recurring: bool) -> str | None:
    """A mistake is named only if the function agrees with it on every queue."""
    suspects = {name: effects_of(Rules(mistake=Misreading(name, one.changes))) for name, one in MISTAKES.items()}
    for case in cases:
        got = _attempt(function, case)[0]
        if not (suspects := {name: its for name, its in suspects.items() if _by_rule(its, case, recurring) == got}):
            break
    return next(iter(suspects), None)
