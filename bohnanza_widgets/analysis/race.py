"""Moves judged side by side, deal after deal, each only for as long as more deals could change the advice."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from operator import sub

#: The chance to win, and the final lead over the best other seat.
Estimate = tuple[float, float]

#: After how many deals the moves are first compared, and by what factor the deals grow until the next time.
_FIRST, _GROWTH = 6, 1.25
#: Fewer deals than this may all miss a rare card, so only an outsider is dropped sooner.
_ENOUGH = 20
#: A move is dropped when, at this many standard errors, it cannot beat the leader by more than a trifle...
_SURE, _TRIFLE = 2.5, 0.002
#: ...and the error of its gap is below this chance, or below this share of the gap.
_GAP_ERROR, _GAP_SHARE = 0.006, 0.12
#: The leader goes on alone until the error of its own chance is below this.
_ERROR = 0.01


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _error(values: Sequence[float]) -> float:
    """The standard error of their mean."""
    spread = sum([value * value for value in values]) / len(values) - _mean(values) ** 2
    return sqrt(max(0.0, spread) / (len(values) - 1))


class Race:
    """Moves are known by their places. A deal is about as lucky for all, so gaps settle before chances do."""

    def __init__(self, may_lead: Sequence[bool]) -> None:
        """A move that may not lead is an outsider: its figure is wanted, but it will not be advised."""
        self._may_lead = may_lead
        self._chances: list[list[float]] = [[] for _ in may_lead]
        self._margins: list[list[float]] = [[] for _ in may_lead]
        #: The moves to judge in the next deal.
        self.running = list(range(len(may_lead)))
        #: Each move that was dropped, with the one that led then.
        self._dropped: list[tuple[int, int]] = []
        self._due: float = _FIRST

    def note(self, place: int, estimate: Estimate) -> None:
        self._chances[place].append(estimate[0])
        self._margins[place].append(estimate[1])

    def thin_out(self) -> None:
        """Between deals. Once the answer is settled, none is left running."""
        chances = self._chances
        if (deals := len(chances[self.running[0]])) < self._due:
            return
        self._due = deals * _GROWTH
        leader = max(self.running, key=lambda place: (self._may_lead[place], sum(chances[place])))
        done = [place for place in self.running if place != leader and self._is_settled(place, leader)]
        self._dropped += [(place, leader) for place in done]
        self.running = [place for place in self.running if place not in done]
        if self.running == [leader] and deals >= _ENOUGH and _error(chances[leader]) < _ERROR:
            self.running = []

    def _is_settled(self, place: int, leader: int) -> bool:
        gaps = list(map(sub, self._chances[leader], self._chances[place]))
        gap, error = abs(_mean(gaps)), _error(gaps)
        beaten = len(gaps) >= _ENOUGH and gap + _TRIFLE >= _SURE * error
        return (beaten or not self._may_lead[place]) and error <= max(_GAP_ERROR, _GAP_SHARE * gap)

    def estimates(self) -> list[Estimate]:
        """A move that was dropped keeps its distance from its leader, whose later deals so count for both."""
        found = [(_mean(own), _mean(margins)) for own, margins in zip(self._chances, self._margins, strict=True)]
        for place, leader in reversed(self._dropped):
            deals, (chance, margin) = len(self._chances[place]), found[place]
            led = _mean(self._chances[leader][:deals])
            found[place] = (
                min(1.0, found[leader][0] * (chance / led)) if led else chance,
                found[leader][1] + (margin - _mean(self._margins[leader][:deals])),
            )
        return found
