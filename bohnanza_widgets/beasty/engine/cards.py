"""The twelve animals, the four colours, and the 48 cards that they make."""

from __future__ import annotations

from ...core.record import Record
from ...core.token import Token
from ...text.language import Text, Word

HAND_SIZE = 4
SET_ASIDE = 4
FULL_QUEUE = 5


class Animal(Record):
    name: str
    strength: int
    points: int
    text: Text
    other_names: str
    recurs: bool = False

    def __repr__(self) -> str:
        return self.name


LION = Animal("lion", 12, 2, Text("lion"), "ライオン 獅子 狮子")
HIPPO = Animal("hippo", 11, 2, Text("hippo"), "hippopotamus カバ 河馬 河马", recurs=True)
CROCODILE = Animal("crocodile", 10, 3, Text("crocodile"), "croc ワニ 鰐 鱷魚 鳄鱼", recurs=True)
SNAKE = Animal("snake", 9, 2, Text("snake"), "ヘビ 蛇")
GIRAFFE = Animal("giraffe", 8, 3, Text("giraffe"), "キリン 長頸鹿 长颈鹿", recurs=True)
ZEBRA = Animal("zebra", 7, 4, Text("zebra"), "シマウマ 斑馬 斑马", recurs=True)
SEAL = Animal("seal", 6, 2, Text("seal"), "アザラシ 海豹")
CHAMELEON = Animal("chameleon", 5, 3, Text("chameleon"), "カメレオン 變色龍 变色龙")
MONKEY = Animal("monkey", 4, 3, Text("monkey"), "サル 猿 猴子")
KANGAROO = Animal("kangaroo", 3, 4, Text("kangaroo"), "roo カンガルー 袋鼠")
PARROT = Animal("parrot", 2, 4, Text("parrot"), "オウム 鸚鵡 鹦鹉")
SKUNK = Animal("skunk", 1, 4, Text("skunk"), "スカンク 臭鼬")

#: Strongest first.
ANIMALS = (LION, HIPPO, CROCODILE, SNAKE, GIRAFFE, ZEBRA, SEAL, CHAMELEON, MONKEY, KANGAROO, PARROT, SKUNK)
BY_STRENGTH = {animal.strength: animal for animal in ANIMALS}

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
    """A card is its name, such as "red zebra". There is one object for each."""

    __slots__ = ("animal", "bit", "colour", "strength", "text")
    animal: Animal
    colour: str
    strength: int
    #: Piles have no order, so a pile is the sum of its cards' bits.
    bit: int
    text: Text

    def __reduce__(self) -> tuple[object, ...]:
        return _card, (self.colour, self.strength)


def _card(colour: str, strength: int) -> Card:
    return CARDS[colour][strength]


#: By colour, then by strength.
CARDS = {
    colour: {
        animal.strength: Card(
            f"{colour} {animal.name}",
            animal=animal,
            colour=colour,
            strength=animal.strength,
            bit=1 << (12 * row + column),
            text=Word("card", "{colour} {animal}", colour=word, animal=animal.text),
        )
        for column, animal in enumerate(ANIMALS)
    }
    for row, (colour, word) in enumerate(COLOURS.items())
}
ALL_CARDS = tuple(card for cards in CARDS.values() for card in cards.values())
COLOUR_BITS = {colour: sum(card.bit for card in cards.values()) for colour, cards in CARDS.items()}


def pile(bits: int) -> tuple[Card, ...]:
    """The cards whose bits are set, by colour and then strongest first."""
    cards = []
    while bits:
        lowest = bits & -bits
        cards.append(ALL_CARDS[lowest.bit_length() - 1])
        bits ^= lowest
    return tuple(cards)


def bits_of(cards: tuple[Card, ...] | list[Card]) -> int:
    return sum([card.bit for card in cards])
