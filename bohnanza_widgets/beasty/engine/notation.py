"""Reading the spellings of colours, cards and moves."""

from __future__ import annotations

from collections.abc import Sequence

from ...text.errors import AmbiguousMove, IllegalMove, InvalidInput
from ...text.language import Text, all_of, one_of, sentences
from ...text.spelling import Vocabulary, quoted, unknown
from .cards import ANIMALS, CARDS, CHAMELEON, COLOURS, KANGAROO, PARROT, SEAT_NAMES, Animal, Card
from .moves import Move

_COLOUR_NAMES = {
    "red": "red 赤 赤の 赤い 紅 紅色 红 红色",
    "blue": "blue 青 青の 青い 藍 藍色 蓝 蓝色",
    "green": "green 緑 緑の 綠 綠色 绿 绿色",
    "yellow": "yellow 黄 黄の 黄色 黄色の 黄色い 黃 黃色",
}
_ASIDE = "set aside"
_WORDS: Vocabulary[Animal | str] = Vocabulary(
    {name: animal for animal in ANIMALS for name in (animal.name, *animal.other_names.split())}
    | {name: colour for colour, names in _COLOUR_NAMES.items() for name in names.split()}
    | {_ASIDE: _ASIDE, "set-aside": _ASIDE}
)
Words = list[Animal | str | int]


def _read(text: object) -> Words:
    words = [word for word in _WORDS.read(text) if word != "as"]
    for word in words:
        if isinstance(word, str) and word not in COLOURS and word != _ASIDE:
            raise unknown(Text("an animal or a colour"), word, [*(animal.name for animal in ANIMALS), *COLOURS])
    return words


def read_colour(text: object) -> str:
    match _WORDS.read(text):
        case [str(colour)] if colour in COLOURS:
            return colour
    raise unknown(Text("a colour in Beasty Bar"), text, COLOURS)


def read_card(text: object, owner: str | None = None) -> Card:
    """A card such as "red zebra". Among the cards of `owner`, the colour may be left out."""
    match _read(text):
        case [Animal() as animal] if owner:
            return CARDS[owner][animal.strength]
        case [Animal() as animal]:
            raise InvalidInput(
                Text('Whose {animal} is it? Add a colour, as in "red {name}".', animal=animal, name=animal.name)
            )
        case [str(colour), Animal() as animal] if colour in COLOURS:
            card = CARDS[colour][animal.strength]
            if owner and colour != owner:
                raise InvalidInput(
                    Text(
                        "{seat} cannot hold the {card}: each has only its own colour.",
                        seat=SEAT_NAMES[owner],
                        card=card,
                    )
                )
            return card
    raise InvalidInput(Text('{value} is not a card. Write a colour and an animal: "red zebra".', value=quoted(text)))


def read_move(text: object, seat: str, queue: Sequence[Card], legal: Sequence[Move]) -> Move:
    """The one of `legal` that `text` spells."""
    words = _read(text)
    aside = words[:1] == [_ASIDE]
    match words[aside:]:
        case [Animal() as animal, *rest]:
            pass
        case [str(colour), Animal() as animal, *rest] if colour == seat:
            pass
        case [str(colour), Animal(), *_] if colour in COLOURS:
            raise IllegalMove(Text("{seat} is to move, and plays only its own colour.", seat=SEAT_NAMES[seat]))
        case _:
            raise _not_a_move(text, legal)
    if aside != legal[0].aside:
        if aside:
            raise IllegalMove(
                Text("Cards are set aside only at the start of the advanced game. Play {moves}.", moves=_spelt(legal))
            )
        raise IllegalMove(
            Text('{seat} must first set four cards aside, as in "{move}".', seat=SEAT_NAMES[seat], move=str(legal[0]))
        )
    moves = [move for move in legal if move.animal is animal]
    if not moves:
        held = all_of(dict.fromkeys(move.animal for move in legal))
        raise IllegalMove(
            Text("{seat} has no {animal} in hand, only: {held}.", seat=SEAT_NAMES[seat], animal=animal, held=held)
        )
    acting = animal
    if animal is CHAMELEON and not aside:
        match rest:
            case [Animal() as acting, *rest] | [str(), Animal() as acting, *rest]:
                moves = _copying(acting, moves)
    if rest:
        moves = _choosing(text, acting, rest, queue, moves)
    if len(moves) > 1:
        raise AmbiguousMove(Text("The {animal} needs a choice: {moves}.", animal=acting, moves=_spelt(moves)))
    return moves[0]


def _copying(species: Animal, moves: list[Move]) -> list[Move]:
    if matching := [move for move in moves if move.copies is species]:
        return matching
    if species is CHAMELEON:
        raise _refusal(Text("A chameleon cannot copy a chameleon."), moves)
    raise _refusal(Text("There is no {animal} in the queue that the chameleon can copy.", animal=species), moves)


def _choosing(text: object, acting: Animal, words: Words, queue: Sequence[Card], moves: list[Move]) -> list[Move]:
    """Those of `moves` that make the choice in `words`."""
    numbers: list[int]
    match words:
        case [int(number)] if acting is KANGAROO:
            numbers = [number]
            why = Text("A kangaroo jumps over one or two animals, and the queue has {count}.", count=len(queue))
        case [int(number)] if acting is PARROT:
            numbers = [number]
            why = Text("The parrot finds no other animal at place {place}.", place=number)
        case [Animal() as animal] if acting is PARROT:
            numbers = [place for place, card in enumerate(queue, 1) if card.animal is animal]
            why = Text("There is no {animal} in the queue.", animal=animal)
        case [str(colour), Animal() as animal] if acting is PARROT and colour in COLOURS:
            wanted = CARDS[colour][animal.strength]
            numbers = [place for place, card in enumerate(queue, 1) if card is wanted]
            why = Text("There is no {animal} in the queue.", animal=wanted)
        case _:
            raise _not_a_move(text, moves)
    if matching := [move for move in moves if move.number and move.number in numbers]:
        return matching
    raise _refusal(why, moves)


def _spelt(moves: Sequence[Move]) -> Text:
    return one_of(f'"{move}"' for move in moves)


def _refusal(why: Text, moves: Sequence[Move]) -> IllegalMove:
    return IllegalMove(sentences([why, Text("Try {moves}.", moves=_spelt(moves))]))


def _not_a_move(text: object, moves: Sequence[Move]) -> InvalidInput:
    return InvalidInput(Text("{value} is not a move. Try {moves}.", value=quoted(text), moves=_spelt(moves)))
