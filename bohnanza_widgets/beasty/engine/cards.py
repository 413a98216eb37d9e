"""The four colours, and the cards that they make of a pack of animals."""

from __future__ import annotations

from collections.abc import Iterable
from weakref import WeakValueDictionary

from ...core.token import Token
from ...text.language import Text, Word
from ..animals import ANIMALS
from ..animals.animal import Animal

HAND_SIZE = 4
SET_ASIDE = 4
FULL_QUEUE = 5

COLOURS = {
    "red": Word("colour", "red"),
    "blue": Word("colour", "blue"),
    "green": Word("colour", "green"),
    "yellow": Word("colour", "yellow"),
}
SEAT_NAMES = {
    "red": Word("seat", "Red"),
    "blue": Word("seat", "Blue"),
    "green": Word("seat", "Green"),
    "yellow": Word("seat", "Yellow"),
}


class Card(Token):
    """A card is its name, such as "red zebra". A pack has one object for each."""

    __slots__ = ("animal", "bit", "colour", "pack", "rank", "strength", "text")
    animal: Animal
    colour: str
    strength: int
    pack: Pack
    #: Its animal's number in the pack, from 1 for the weakest. Unlike a strength, no two animals share one.
    rank: int
    #: Piles have no order, so a pile is the sum of its cards' bits.
    bit: int
    text: Text

    @property
    def species(self) -> str:
        return self.animal.name

    def with_strength(self, strength: int) -> Card:
        """An equal card, as it counts while it acts for another species."""
        if strength == self.strength:
            return self
        return Card(self, **{name: getattr(self, name) for name in self.__slots__} | {"strength": strength})


class Pack:
    """The animals that a game is played with. Made by `pack_of`, so that equal packs are one object."""

    def __init__(self, animals: tuple[Animal, ...]) -> None:
        #: Strongest first, and their ranks in that order.
        self.animals, self.ranks = animals, bytes(range(len(animals), 0, -1))
        self.named = {animal.name: animal for animal in animals}
        #: By colour, then by rank.
        self.cards = {colour: {rank: self._card(colour, rank) for rank in self.ranks} for colour in COLOURS}
        self.colour_bits = {colour: bits_of(cards.values()) for colour, cards in self.cards.items()}
        self._by_bit = tuple(card for cards in self.cards.values() for card in cards.values())

    def _card(self, colour: str, rank: int) -> Card:
        animal, size = self.animals[-rank], len(self.animals)
        return Card(
            f"{colour} {animal.name}",
            animal=animal,
            colour=colour,
            strength=animal.strength,
            pack=self,
            rank=rank,
            bit=1 << (size * list(COLOURS).index(colour) + size - rank),
            text=Word("card", "{colour} {animal}", colour=COLOURS[colour], animal=animal.text),
        )

    def card(self, colour: str, animal: Animal) -> Card:
        return self.cards[colour][self.ranks[self.animals.index(animal)]]

    def pile(self, bits: int) -> tuple[Card, ...]:
        """The cards whose bits are set, by colour and then strongest first."""
        cards = []
        while bits:
            lowest = bits & -bits
            cards.append(self._by_bit[lowest.bit_length() - 1])
            bits ^= lowest
        return tuple(cards)


def bits_of(cards: Iterable[Card]) -> int:
    return sum([card.bit for card in cards])


_packs: WeakValueDictionary[tuple[Animal, ...], Pack] = WeakValueDictionary()


def pack_of(animals: Iterable[Animal]) -> Pack:
    ordered = tuple(sorted(animals, key=lambda animal: -animal.strength))
    return _packs.get(ordered) or _packs.setdefault(ordered, Pack(ordered))


STANDARD = pack_of(ANIMALS)
