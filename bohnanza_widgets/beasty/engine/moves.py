"""Moves: an animal, with the choices that it needs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from ...core.token import Token
from ...text.language import Text, Word
from .cards import BY_STRENGTH, CHAMELEON, KANGAROO, PARROT, Animal


class Move(Token):
    """A move is its full spelling. There is one object for each."""

    __slots__ = ("animal", "aside", "byte", "copies", "number", "strength")
    animal: Animal
    #: The species that a chameleon acts as.
    copies: Animal | None
    #: How far a kangaroo jumps, or the place that a parrot picks. 0 for no choice.
    number: int
    aside: bool
    strength: int
    byte: bytes

    @property
    def text(self) -> Text:
        if self.aside:
            return Word("move", "set aside {animal}", animal=self.animal.text)
        action = (self.copies or self.animal).text
        if self.number and KANGAROO in (self.animal, self.copies):
            action = Word("move", "{animal} over {number}", animal=action, number=self.number)
        elif self.number:
            action = Word("move", "{animal} on place {number}", animal=action, number=self.number)
        return Word("move", "chameleon as {action}", action=action) if self.copies else action

    def __reduce__(self) -> tuple[object, ...]:
        return _move, (self.strength, self.copies.strength if self.copies else 0, self.number, self.aside)


@cache
def _move(strength: int, copied: int, number: int, aside: bool) -> Move:
    animal, copies = BY_STRENGTH[strength], BY_STRENGTH.get(copied)
    words = ["set aside" * aside, animal.name, copies.name if copies else "", str(number or "")]
    facts = {"animal": animal, "copies": copies, "number": number, "aside": aside, "strength": strength}
    return Move(" ".join(filter(None, words)), byte=bytes([strength]), **facts)


def set_aside(strength: int) -> Move:
    return _move(strength, 0, 0, True)


@cache
def _with_numbers(strength: int, copied: int, queuing: int, off: frozenset[str]) -> tuple[Move, ...]:
    acting = BY_STRENGTH[copied or strength]
    most = 0
    if acting is KANGAROO and "kangaroo-jumps" not in off:
        most = min(queuing, 2)
    elif acting is PARROT and "parrot-shoos" not in off:
        most = queuing
    return tuple(_move(strength, copied, number, False) for number in range(1, most + 1) or [0])


def moves_of(strength: int, species: Sequence[int], off: frozenset[str]) -> tuple[Move, ...]:
    """Every way to play one animal on a queue of these species, all given by their strengths."""
    moves: tuple[Move, ...] = ()
    if strength == CHAMELEON.strength and "chameleon-copies" not in off:
        for copied in dict.fromkeys(species):
            if copied != strength:
                moves += _with_numbers(strength, copied, len(species), off)
    return moves or _with_numbers(strength, 0, len(species), off)
