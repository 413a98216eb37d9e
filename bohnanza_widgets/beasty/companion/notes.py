"""The queue and the bar of a real game, as far as the players have entered them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import listed, mapped, pick, truth, whole
from ..animals.animal import Animal
from ..engine.cards import COLOURS, FULL_QUEUE, STANDARD, Card
from ..engine.rules import Rules

LONGEST_QUEUE = FULL_QUEUE - 1
FULLEST_BAR = len(COLOURS) * len(STANDARD.animals)


class Guest(NamedTuple):
    """An animal on the real table. Its colour is "" unless someone has said it."""

    animal: Animal
    colour: str = ""
    #: A later one joined the queue later.
    arrival: int = 0

    @property
    def card(self) -> Card | None:
        return STANDARD.card(self.colour, self.animal) if self.colour else None


class StreetNotes(NamedTuple):
    rules: str = "standard"
    queue: tuple[Guest, ...] = ()
    bar: tuple[Guest, ...] = ()
    #: Whether the next animal is played, and not one that is already queuing.
    playing: bool = False

    def newcomer(self, animal: Animal, colour: str) -> Guest:
        return Guest(animal, colour, max((guest.arrival for guest in self.queue), default=0) + 1)

    def checked(self) -> StreetNotes:
        """Refuses cards that the box does not have."""
        for card, copies in Counter(guest.card for guest in (*self.queue, *self.bar)).items():
            if card and copies > 1:
                raise InvalidInput(
                    Text("The {card} is already in the queue or in the bar. Correct that first.", card=card)
                )
        for copies in Counter(guest.animal for guest in self.queue).values():
            if copies > len(COLOURS):
                raise InvalidInput(Text("The box has only four of each animal."))
        if len(self.bar) > FULLEST_BAR:
            raise InvalidInput(Text("The tally has more animals than the box. Correct it, or start a new game."))
        return self

    def stored(self) -> dict[str, Any]:
        def plain(guest: Guest) -> dict[str, Any]:
            return {"animal": guest.animal.name, "colour": guest.colour, "arrival": guest.arrival}

        return self._asdict() | {"queue": [*map(plain, self.queue)], "bar": [*map(plain, self.bar)]}


def _read_guest(stored: object) -> Guest:
    guest = mapped("guest", stored)
    animal = STANDARD.named[pick(Text("an animal"), guest.get("animal"), STANDARD.named)]
    colour = "" if guest.get("colour") == "" else pick(Text("a colour"), guest.get("colour"), COLOURS)
    return Guest(animal, colour, whole("arrival", guest.get("arrival"), 0, 10**9))


def read_notes(stored: Mapping[str, Any]) -> StreetNotes:
    queue = tuple(map(_read_guest, listed("queue", stored.get("queue"), LONGEST_QUEUE)))
    whole("arrival", len({guest.arrival for guest in queue}), len(queue), len(queue))
    bar = tuple(map(_read_guest, listed("bar", stored.get("bar"), FULLEST_BAR)))
    rules = pick(Text("a rule set of this game"), stored.get("rules"), Rules.PRESETS)
    return StreetNotes(rules, queue, bar, truth("playing", stored.get("playing"))).checked()
