"""What a move tells about itself. Narration, animation and feedback are all made from these."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from ..text.language import Text
from ..text.spelling import language

if TYPE_CHECKING:
    from .state import State


#: As a transfer's place: the whole source is shuffled into the target.
SHUFFLED = -1


class Transfer(NamedTuple):
    """The card at `place` (from 0) in the zone `source` moves to the back of the zone `target`."""

    source: str
    place: int
    target: str
    #: The card, if everyone sees it go.
    card: str | None = None


class Kind(StrEnum):
    """What an event means for the game."""

    #: Something happened that a player should notice.
    EFFECT = "effect"
    #: Something was tried, and did not happen.
    BLOCKED = "blocked"
    #: What happens in every turn: a card is played or drawn, or the gate stays shut.
    ROUTINE = "routine"
    #: A part of the turn had nothing to work on, as when there is no card to draw.
    IDLE = "idle"


@dataclass(frozen=True, eq=False, repr=False)
class Event:
    """One thing that happened, or that was tried and did not happen."""

    phase: str
    rule: str
    #: The card or the seat that did it.
    actor: str | None
    sentence: Text
    #: The table just afterwards. In the middle of a turn it can be drawn, but not played from.
    after: State
    #: The cards that it was done to.
    targets: tuple[str, ...] = ()
    kind: Kind = Kind.EFFECT
    #: A seat, and the fuller sentence that only someone who sees that seat's hand is told.
    secret: tuple[str, Text] | None = None
    transfers: tuple[Transfer, ...] = ()
    #: How the board animates it: "hop", "bite" and so on. Nothing else depends on this.
    motion: str = ""

    @property
    def routine(self) -> bool:
        return self.kind in (Kind.ROUTINE, Kind.IDLE)

    @property
    def blocked(self) -> bool:
        return self.kind is Kind.BLOCKED

    def told_to(self, seats: Collection[str | None]) -> Text:
        return self.secret[1] if self.secret and self.secret[0] in seats else self.sentence

    def __str__(self) -> str:
        return self.sentence.say()

    def __repr__(self) -> str:
        return f"Event(phase={self.phase!r}, rule={self.rule!r}, actor={self.actor!r}, sentence={self.sentence!r})"


@dataclass(frozen=True, eq=False, repr=False)
class Explanation:
    """A move's events, and the state that they lead to."""

    events: tuple[Event, ...]
    state: State

    def text(self, lang: str = "en", seat: str | None = None) -> str:
        """A line for each event, told to `seat`, or else to a spectator."""
        lang = language(lang)
        listeners = () if seat is None else (self.state.seat_named(seat),)
        return "\n".join(event.told_to(listeners).say(lang) for event in self.events)

    def __repr__(self) -> str:
        return self.text()
