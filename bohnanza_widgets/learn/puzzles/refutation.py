"""Why a move fails its goal. A rule is blamed only if the move would have succeeded without it."""

from __future__ import annotations

from contextlib import suppress

from ...core.events import Event
from ...core.games import game_of, teaching_of
from ...core.state import State
from ...core.teaching import Condition
from ...text.errors import GameError
from ...text.language import Text, sentences
from ..diagnosis.quiz import Moves, played_out, surviving
from ..lessons.challenge import Challenge
from ..lessons.ideas import sighted


def why_not(challenge: Challenge, start: State, left: int, line: Moves) -> tuple[Text, str | None]:
    """With the rule to blame, if any. `line` begins with the learner's move, and ends where the goal is lost."""
    end, events = played_out(start, line)
    missed = challenge.missed(end)
    if missed is None:
        return Text("From there, the goal cannot be held to the end."), None
    if not missed.holds(challenge.start):
        missed = _beyond_reach(challenge, start, left, line) or missed
    telling = [event for event in events if not event.routine and event.actor]
    blamed = [rule for rule in _suspects(start, telling) if _succeeds_without(challenge, start, left, line, rule)]
    about = [event for event in telling if missed.card in (event.actor, *event.targets) and not event.blocked]
    decisive = [event for event in telling if event.rule in blamed]
    decisive = [event for event in decisive if missed.card in (event.actor, *event.targets)][-1:] or decisive
    own_blocks = [e for e in telling if e.blocked and len(line) == 1 and events[0].actor in (e.actor, *e.targets)]
    cause = decisive[:1] + about[-1:] or own_blocks[:1]
    own_turn = events[: len(start.explain(*line[0]).events)]
    cause += [event for event in own_turn if teaching_of(start).losses(event, challenge.seat)]
    said = [event.sentence for event in telling if any(event is one for one in cause)]
    lacking = [event for event in events if event.rule == missed.needs][-1:]
    said += [event.sentence for event in lacking if event.routine and not about]
    if blamed and not decisive and start.rules == type(start.rules)():
        said.insert(0, teaching_of(start).reminders[blamed[0]])
    if not said and len(line) > 1 and game_of(start).out_of_turn:
        said = [Text("After that, the goal is out of reach.")]
    return sentences([*said, missed.missed]), next(iter([event.rule for event in decisive] + blamed), None)


def why_worse(challenge: Challenge, move: str) -> Text:
    """For a goal that names its answer. What the better move does is never told, since that gives it away."""
    best = challenge.best_move(challenge.start, 1)
    told = [cause.words if cause.warns else idea.sentence for idea, cause in sighted(challenge, best, move)]
    return next(iter(told), challenge.conditions[0].missed)


def _beyond_reach(challenge: Challenge, start: State, left: int, line: Moves) -> Condition | None:
    """In a turn of many small moves, the part of the goal that no way of going on meets, even by itself."""
    if not game_of(start).out_of_turn or len(challenge.conditions) == 1:
        return None
    end = played_out(start, line)[0]
    for condition in challenge.conditions:
        alone = challenge.afresh()
        alone.conditions = [condition]
        if not condition.holds(end) and not alone.can_succeed(start.play(*line[0]), left - 1):
            return condition
    return None


def _suspects(start: State, events: list[Event]) -> list[str]:
    """Where a turn is many small moves, a rule can decide it by forbidding one, with no event to show for it."""
    at_work = {event.rule for event in events}
    silent = game_of(start).out_of_turn
    return [rule for rule in start.rules.switches if rule not in start.rules.off and (silent or rule in at_work)]


def _succeeds_without(challenge: Challenge, start: State, left: int, line: Moves, rule: str) -> bool:
    game, other = game_of(start), challenge.afresh()
    with suppress(GameError):
        state = game.teaching.without(start, rule)
        for move, seat in line[:1] if game.out_of_turn else line:
            state, left = state.play(surviving(state, move, seat), seat), left - 1
        return other.can_succeed(state, left)
    return False
