"""What any puzzle needs, whoever set it: goals to suggest, hints, and ways to test that it is sound."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from ...core.ideas import GuidingQuestion, ProvedTurn
from ...text.errors import InvalidInput
from ...text.language import Text
from ..engine.moves import Move
from ..engine.naming import move_name
from ..engine.state import State
from .farm import LEARNER, changed


def aims(start: State, end: State) -> Iterator[Mapping[str, Any]]:
    seat = start.to_move or LEARNER
    before, after = (
        [f"{field.count} {field.bean}" for field in state.fields(seat) if field.bean] for state in (start, end)
    )
    grown = [field for field in after if field not in before]
    if (coins := end.coins(seat)) > start.coins(seat):
        yield {"coins": coins}
        yield from ({"coins": coins, "growing": [field]} for field in after)
    yield from ({"growing": [field]} for field in grown)
    if grown and len(after) > 1:
        yield {"growing": sorted(after)}


def guidance(solution: ProvedTurn) -> Sequence[GuidingQuestion]:
    from ..ideas.questions import GUIDANCE

    return GUIDANCE(solution)


def what_to_play(start: State, move: Move) -> Text:
    return Text("The first move: {move}.", move=move_name(move, True, start.view(start.to_move)))


def without(state: State, rule: str) -> State:
    """With no trading, the offers leave the board."""
    changes = {"offers": (), "offered": 0} if rule == "trade" else {}
    return changed(state, rules=state.rules.without(rule), **changes)


def other_decks(state: State) -> Iterator[State]:
    """Each kind of bean comes on top in turn, as often as there are cards for."""
    size = len(state.deck)
    for seed, bean in enumerate(state._table.terms.kinds if size else ()):
        for copies in range(min(size, 2), 0, -1):
            with suppress(InvalidInput):
                other = changed(state, deck=[bean] * copies + ["?"] * (size - copies), seed=seed)
                yield other
                break
