"""The last few turns, worked out, once every card is known."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ..engine.state import State
from .plays import Play

#: No more cards than this are followed, in all and in one hand.
_MOST, _MOST_HELD = 7, 3


class Ending(NamedTuple):
    #: The turns after the move, with each seat playing to win.
    plays: list[Play]
    end: State


def share(end: State, seat: str) -> float:
    winners = end.winners()
    return winners.count(seat) / len(winners)


@lru_cache(maxsize=4096)
def _best(state: State, asker: str) -> tuple[State, tuple[str, ...]]:
    """Between moves that win as much, the others are taken to choose the worst for the one who asks."""
    if (seat := state.to_move) is None:
        return state, ()

    def merit(end: State) -> tuple[float, float, int]:
        scores = end.scores()
        return share(end, seat), -share(end, asker), scores.pop(seat) - max(scores.values())

    lines = ((_best(state.play(move), asker), move) for move in state.legal_moves())
    (end, rest), move = max(lines, key=lambda line: merit(line[0][0]))
    return end, (move, *rest)


def ending(play: Play) -> Ending | None:
    state = play.state.play(play.move)
    if play.to_come > _MOST or max(map(len, state._stocks)) > _MOST_HELD:
        return None
    plays = []
    for move in _best(state, play.seat)[1]:
        plays.append(Play.of(state, state.read_move(move)))
        state = state.play(move)
    return Ending(plays, state)
