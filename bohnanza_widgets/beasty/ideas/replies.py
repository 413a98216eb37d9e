"""What the next player could answer. A card counts if it has not been played, wherever it really is."""

from __future__ import annotations

from math import comb
from typing import NamedTuple

from ..engine.moves import moves_of
from .plays import Play


class Reply(NamedTuple):
    #: One card, played in the way that suits its owner best.
    play: Play
    #: The chance that it is in the hand, and that no card there suits better.
    chance: float
    #: What it changes for the seat that it answers.
    change: float


def replies(play: Play, hands_known: bool) -> list[Reply]:
    """The likeliest first."""
    if (rival := play.next_seat) is None or not play.goes_on:
        return []
    after = play.state.play(play.move)
    cards = after.hand(rival) if hands_known else play.unplayed(rival)
    answers = [
        max((Play(after, card, move) for move in moves_of(card, after.queue, after.rules.off)), key=Play.worth)
        for card in cards
    ]
    answers.sort(key=lambda answer: -answer.worth())
    held, standing = len(after.hand(rival)), play.worth() - play.count(play.bar)
    return [
        Reply(
            answer, comb(len(cards) - 1 - place, held - 1) / comb(len(cards), held), answer.worth(play.seat) - standing
        )
        for place, answer in enumerate(answers)
    ]
