"""Moves: an animal, with the choices that it needs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from ...core.token import Token
from ...text.language import Text, Word
from ..animals.animal import Animal
from .cards import Card

if TYPE_CHECKING:
    from .state import State

#: The name of a move whose card the reader may not see.
SET_ASIDE_UNSEEN = Word("move", "set a card aside")


class Move(Token):
    """A move is its full spelling."""

    __slots__ = ("animal", "aside", "byte", "copies", "number", "rank", "word")
    animal: Animal
    #: The species that it acts as, if it copies one.
    copies: Animal | None
    #: The option of its `Choice`. 0 for none.
    number: int
    #: What was chosen from its `menu`, if anything.
    word: str
    aside: bool
    #: The rank of the card that it plays, and the same as a byte.
    rank: int
    byte: bytes

    @property
    def acting(self) -> Animal:
        return self.copies or self.animal

    @property
    def head(self) -> str:
        """The spelling without its number or word."""
        return self.animal.name + (f" {self.copies.name}" if self.copies else "")

    @property
    def text(self) -> Text:
        if self.aside:
            return Word("move", "set aside {animal}", animal=self.animal.text)
        action, choice, copying = self.acting.text, self.acting.choice, self.animal.copying
        if choice and self.number:
            action = choice.name(action, self.number)
        if self.word:
            action = Word("move", "{animal}: {choice}", animal=action, choice=self.word)
        return copying.name(action) if copying and self.copies else action


@lru_cache(maxsize=4096)
def move_of(animal: Animal, rank: int, copies: Animal | None, number: int, aside: bool, word: str = "") -> Move:
    words = ["set aside" * aside, animal.name, copies.name if copies else "", str(number or ""), word]
    facts = {"animal": animal, "copies": copies, "number": number, "aside": aside, "rank": rank, "word": word}
    return Move(" ".join(filter(None, words)), byte=bytes([rank]), **facts)


def choices_told(state: State, move: Move) -> list[Text]:
    copying, choice = move.animal.copying, move.acting.choice
    said = [copying.told(move.copies)] if copying and move.copies else []
    return [*said, choice.told(state.queue, move.number)] if choice and move.number else said


def set_aside(card: Card) -> Move:
    return move_of(card.animal, card.rank, None, 0, True)


@lru_cache(maxsize=4096)
def _numbered(animal: Animal, rank: int, copies: Animal | None, numbers: tuple[int, ...]) -> tuple[Move, ...]:
    return tuple(move_of(animal, rank, copies, number, False) for number in numbers or [0])


def _acting_as(card: Card, copies: Animal | None, queue: Sequence[Card], off: frozenset[str]) -> tuple[Move, ...]:
    acting = copies or card.animal
    if acting.menu and acting.action_rule not in off and (words := acting.menu(queue, card)):
        return tuple(move_of(card.animal, card.rank, copies, 0, False, word) for word in words)
    numbers = acting.choice.options(queue) if acting.choice and acting.action_rule not in off else ()
    return _numbered(card.animal, card.rank, copies, tuple(numbers))


def moves_of(card: Card, queue: Sequence[Card], off: frozenset[str] = frozenset()) -> tuple[Move, ...]:
    """Every way to play a card on this queue."""
    moves: tuple[Move, ...] = ()
    if card.animal.copying and card.animal.action_rule not in off:
        for species in dict.fromkeys(other.animal for other in queue):
            if not species.copying:
                moves += _acting_as(card, species, queue, off)
    return moves or _acting_as(card, None, queue, off)
