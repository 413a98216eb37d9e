"""The last few turns, worked out, once every card is known."""

from __future__ import annotations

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


def _result(end: State, seat: str) -> tuple[float, int]:
    scores = end.scores()
    return share(end, seat), scores.pop(seat) - max(scores.values())


def _best(state: State) -> tuple[State, tuple[str, ...]]:
    if (seat := state.to_move) is None:
        return state, ()
    lines = ((_best(state.play(move)), move) for move in state.legal_moves())
    (end, rest), move = max(lines, key=lambda line: _result(line[0][0], seat))
    return end, (move, *rest)


def ending(play: Play) -> Ending | None:
    state = play.state.play(play.move)
    if play.to_come > _MOST or max(map(len, state._stocks)) > _MOST_HELD:
        return None
    plays = []
    for move in _best(state)[1]:
        plays.append(Play.of(state, state.read_move(move)))
        state = state.play(move)
    return Ending(plays, state)
