"""What makes a puzzle sound, proved by the engine."""

from __future__ import annotations

from ...core.games import game_of
from ...core.rules import counterpart
from ...core.state import State
from .challenge import Challenge


def needs_luck(challenge: Challenge) -> bool:
    """Whether the answer depends on cards that are face down. One that is named cannot."""
    if challenge.names_its_answer:
        return False
    start, good = challenge.start, _answer(challenge, challenge.start)
    return any(_answer(challenge, other) != good for other in game_of(start).teaching.other_decks(start))


def is_selective(challenge: Challenge) -> bool:
    """Whether some first move succeeds, and most fail."""
    return 0 < 2 * len(_answer(challenge, challenge.start)) < len(set(challenge.candidates(challenge.start)))


def hinges_on(challenge: Challenge, rule: str) -> bool:
    """Whether some first move fares differently without `rule`. Being spelt differently is not enough."""
    start = challenge.start
    changed = game_of(start).teaching.without(start, rule)
    good, good_without = _answer(challenge, start), _answer(challenge, changed)
    moves_without = challenge.candidates(changed)
    twins = {move: counterpart(move, moves_without) for move in challenge.candidates(start)}
    new_ways = good_without.difference(twins.values())
    return bool(new_ways) or good != {move for move, twin in twins.items() if twin in good_without}


def takes_every_move(challenge: Challenge) -> bool:
    """Whether no solution is over early, whatever the replies, and every turn of the main one can be got wrong."""

    def ends_early(state: State, left: int) -> bool:
        if challenge.outcome(state, left) is not None:
            return left > 0
        return any(ends_early(state.play(move), left - 1) for move in challenge.good_moves(state, left))

    for state, left, _ in challenge.own_turns():
        if len(challenge.good_moves(state, left)) == len(challenge.candidates(state)):
            return False
    return not ends_early(challenge.start, challenge.moves)


def _answer(challenge: Challenge, state: State) -> set[str]:
    return set(challenge.good_moves(state, challenge.moves))
