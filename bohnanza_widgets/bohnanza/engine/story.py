"""Telling a move: the same rules that `play` runs, with a story to which they add events."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.events import Event, Transfer
from ...text.language import Name, Text

if TYPE_CHECKING:
    from .state import State
    from .tabletop import Tabletop


class Story:
    def __init__(self, table: Tabletop, as_state: type[State]) -> None:
        self._table, self._as_state = table, as_state
        self.events: list[Event] = []

    def now(self) -> State:
        return self._as_state(self._table.copy())

    def add(self, rule: str, seat: int | None, sentence: Text, *transfers: Transfer, **details: Any) -> None:
        """Note an event, after the table has changed."""
        phase, actor = details.pop("phase", self._table.phase.name), None if seat is None else self._table.seats[seat]
        targets = tuple(dict.fromkeys(transfer.card for transfer in transfers if transfer.card))
        self.events.append(Event(phase, rule, actor, sentence, self.now(), targets, transfers=transfers, **details))

    def zone(self, name: str, seat: int) -> str:
        return name if name == "revealed" else f"{name}:{self._table.seats[seat]}"

    def who(self, seat: int) -> Name:
        return Name(self._table.seats[seat])

    def continuing(self, rule: str, seat: int) -> tuple[Transfer, ...]:
        """Cards that come one by one are told as one event. Gives the transfers told so far."""
        if self.events and (self.events[-1].rule, self.events[-1].actor) == (rule, self._table.seats[seat]):
            return self.events.pop().transfers
        return ()
