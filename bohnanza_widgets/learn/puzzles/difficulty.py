"""A puzzle's difficulty and a learner's rating, on one scale: Elo's."""

from __future__ import annotations

from bisect import bisect
from math import fsum, log10
from weakref import WeakKeyDictionary

from ..lessons.challenge import Challenge
from .simulated import Obstacles, SimulatedLearner

#: The simulated learners by whom every puzzle is measured.
JURY = tuple(
    SimulatedLearner(depth, doubt, lapse) for depth in (1, 3, 5, 12) for doubt, lapse in ((0.2, 0.1), (0.05, 0.03))
)
#: The difficulty of a puzzle that the jury solves half the time.
_MIDDLE = 1000
#: How often practice means a learner to succeed at the first try.
SUCCESS = 0.7
#: The difficulties at which a puzzle gains a bar.
_BARS = (750, 900, 1050, 1200)
MOST_BARS = len(_BARS) + 1
_measured: WeakKeyDictionary[Challenge, int] = WeakKeyDictionary()


def _lead(chance: float) -> float:
    """How far a rating is above a difficulty, given the chance of success."""
    chance = min(max(chance, 0.01), 0.99)
    return 400 * log10(chance / (1 - chance))


def difficulty_of(challenge: Challenge) -> int:
    if challenge not in _measured:
        _measured[challenge] = round(_MIDDLE - _lead(fsum(map(Obstacles(challenge).chance, JURY)) / len(JURY)))
    return _measured[challenge]


def bars(difficulty: float) -> int:
    return 1 + bisect(_BARS, difficulty)


def just_right(rating: float) -> float:
    """The difficulty to set a learner."""
    return rating - _lead(SUCCESS)
