"""What everyone at a Beasty Bar table can see, and how the game is scored."""

from __future__ import annotations

from abc import abstractmethod
from functools import lru_cache

from ...core import state as core
from ...text.language import Plural, Text, all_of
from .cards import SEAT_NAMES, Card, Pack
from .notation import read_colour
from .rules import Rules


@lru_cache(maxsize=65536)
def _points(pack: Pack, guests: int) -> int:
    return sum(card.animal.points for card in pack.pile(guests))


@lru_cache(maxsize=65536)
def _strengths(pack: Pack, guests: int) -> int:
    return sum(card.strength for card in pack.pile(guests))


class Public(core.Public):
    __slots__ = ("_arrived", "_bar", "_out", "_queue", "_turn")
    game = "beasty"

    _queue: tuple[Card, ...]
    _bar: int
    _out: int
    #: The index of the seat to move, or -1 once the game is over.
    _turn: int
    #: The queuing cards of a species that is `timed_by` the rules, earliest first. Empty unless there are several.
    _arrived: tuple[Card, ...]

    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @property
    def to_move(self) -> str | None:
        return self.seats[self._turn] if self._turn >= 0 else None

    @property
    def is_over(self) -> bool:
        return self._turn < 0

    @property
    def queue(self) -> tuple[Card, ...]:
        return self._queue

    @property
    def bar(self) -> tuple[Card, ...]:
        return self.rules.pack.pile(self._bar)

    @property
    def out(self) -> tuple[Card, ...]:
        return self.rules.pack.pile(self._out)

    def seat_named(self, seat: object) -> str:
        return seat if type(seat) is str and seat in self.seats else super().seat_named(read_colour(seat))

    def unplayed(self, seat: str) -> tuple[Card, ...]:
        """The seat's cards that are not in the queue, in the bar or out."""
        pack, played = self.rules.pack, self._bar | self._out | sum(card.bit for card in self._queue)
        return pack.pile(pack.colour_bits[self.seat_named(seat)] & ~played)

    def scores(self) -> dict[str, int]:
        rules, bar = self.rules, self._bar
        own = rules.pack.colour_bits
        if rules.scoring == "points":
            return {seat: _points(rules.pack, bar & own[seat]) for seat in self.seats}
        return {seat: (bar & own[seat]).bit_count() for seat in self.seats}

    def _leaders(self) -> list[str]:
        scores = self.scores()
        best = max(scores.values(), default=0)
        return [seat for seat, score in scores.items() if score == best]

    def _strength(self, seat: str) -> int:
        return _strengths(self.rules.pack, self._bar & self.rules.pack.colour_bits[seat])

    def tie_break(self, seat: str) -> int:
        """When animals are counted, a tie goes to the lower sum of strengths."""
        return -self._strength(seat) if self.rules.scoring == "animals" else 0

    def winners(self) -> tuple[str, ...]:
        if self._turn >= 0:
            return ()
        leaders = self._leaders()
        if len(leaders) > 1:
            best = max(map(self.tie_break, leaders))
            return tuple(seat for seat in leaders if self.tie_break(seat) == best)
        return tuple(leaders)

    def verdict(self) -> Text:
        """Who won, and why."""
        winners, leaders = self.winners(), self._leaders()
        if not winners:
            return Text("Nobody holds a card.")
        names, best = all_of(SEAT_NAMES[seat] for seat in winners), self.scores()[winners[0]]
        if self.rules.scoring == "points":
            if len(winners) > 1:
                return Text("{names} share the win, with {points} points each.", names=names, points=best)
            return Text("{names} wins with the most points in the bar: {points}.", names=names, points=best)
        if len(leaders) == 1:
            return Text("{names} wins with the most animals in the bar: {count}.", names=names, count=best)
        if len(winners) > 1:
            return Text(
                "{names} share the win: as many animals in the bar, and the same strength, {strength}.",
                names=names,
                strength=self._strength(winners[0]),
            )
        return Plural(
            "{tied} each have {n} animal in the bar. {names} wins on lower strength: {low} against {high}.",
            "{tied} each have {n} animals in the bar. {names} wins on lower strength: {low} against {high}.",
            best,
            tied=all_of(SEAT_NAMES[seat] for seat in leaders),
            names=names,
            low=self._strength(winners[0]),
            high=all_of(self._strength(seat) for seat in leaders if seat not in winners),
        )
