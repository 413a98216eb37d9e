"""A real turn, put to the engine. It needs a colour for each card, so one is lent where none was said."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import cast

from ...core.events import Event
from ...text.language import Text, Word
from ..drawing.staging import STAGING
from ..engine.cards import COLOURS, STANDARD, Card
from ..engine.moves import Move
from ..engine.setup import position
from ..engine.state import State
from ..engine.story import explain
from .notes import Guest, StreetNotes


def letter_of(guest: Guest, company: Iterable[Guest]) -> str:
    """Tells apart animals of one kind that have no colour."""
    twins = sorted(other.arrival for other in company if other.animal is guest.animal and not other.colour)
    return "ABCD"[twins.index(guest.arrival)] if len(twins) > 1 and not guest.colour else ""


def name_of(guest: Guest, company: Iterable[Guest]) -> Text:
    if letter := letter_of(guest, company):
        return Word("card", "{animal} ({letter})", animal=guest.animal.text, letter=letter)
    return guest.card.text if guest.card else guest.animal.text


class Ruling:
    """No lent colour may be shown: every card goes through `guests` on its way to the screen."""

    def __init__(self, notes: StreetNotes, played: Guest) -> None:
        self.before, self.played, self.company = notes, played, (*notes.queue, played)
        notes._replace(queue=self.company).checked()
        self._guests: dict[str, Guest] = {guest.card: guest for guest in self.company if guest.card}
        cards = [guest.card or self._lend(guest) for guest in self.company]
        *queue, card = cards
        timed = [one for one in queue if one.animal.variant and one.animal.variant.by_arrival]
        arrived = sorted(timed, key=lambda one: self._guests[one].arrival)
        self._state = position(queue, {card.colour: [card]}, rules=notes.rules, arrived=arrived)
        #: The ways to play the card that the players have not ruled out.
        self.moves: Sequence[Move] = self._state.legal_moves()
        self.events: Sequence[Event] = ()

    def _lend(self, guest: Guest) -> Card:
        cards = (STANDARD.card(colour, guest.animal) for colour in COLOURS)
        card = next(card for card in cards if card not in self._guests)
        self._guests[card] = guest
        return card

    def guests(self, cards: Iterable[object]) -> tuple[Guest, ...]:
        return tuple(self._guests[card] for card in cards if isinstance(card, Card))

    def pile(self, cards: Iterable[Card]) -> tuple[Guest, ...]:
        """In order of arrival. The engine's order goes by colour."""
        return tuple(sorted(self.guests(cards), key=lambda guest: guest.arrival))

    def options(self) -> dict[int, tuple[str, Text]]:
        """For each place that can be chosen now: what it stands for, and a word for that."""
        queue, copying = self._state.queue, self.played.animal.copying
        if copying and len({move.head for move in self.moves}) > 1:
            heads = {move.copies: move.head for move in self.moves}
            return {n: (heads[card.animal], copying.badge) for n, card in enumerate(queue) if card.animal in heads}
        choice = self.moves[0].acting.choice
        assert choice
        return {choice.place(queue, move.number): (str(move), choice.badge(move.number)) for move in self.moves}

    @property
    def question(self) -> Text:
        copying = len({move.head for move in self.moves}) > 1
        asking = self.played.animal.copying if copying else self.moves[0].acting.choice
        assert asking
        return asking.prompt

    def play_out(self, move: Move) -> StreetNotes:
        """Fills in the `events`, and gives the table after them."""
        told = explain(self._state, move, [card for card, guest in self._guests.items() if not guest.colour]).events
        self.events = [event for event in STAGING.beats(told) if event.phase != "draw"]
        after = cast(State, self.events[-1].after)
        bar = self.before.bar + self.pile(after.bar)
        return self.before._replace(queue=self.guests(after.queue), bar=bar, playing=True).checked()
