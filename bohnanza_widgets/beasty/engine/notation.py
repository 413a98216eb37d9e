"""Reading the spellings of colours, cards and moves."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from ...text.errors import AmbiguousMove, IllegalMove, InvalidInput
from ...text.language import LANGUAGES, Text, all_of, one_of, sentences
from ...text.spelling import Vocabulary, bare, quoted, unknown
from ..animals.animal import Animal
from .cards import COLOURS, FULL_QUEUE, SEAT_NAMES, STANDARD, Card, Pack
from .moves import SET_ASIDE_UNSEEN, Move, move_of

_COLOUR_NAMES = {
    "red": "red 赤 赤の 赤い 紅 紅色 红 红色",
    "blue": "blue 青 青の 青い 藍 藍色 蓝 蓝色",
    "green": "green 緑 緑の 綠 綠色 绿 绿色",
    "yellow": "yellow 黄 黄の 黄色 黄色の 黄色い 黃 黃色",
}
_ASIDE = "set aside"
#: What an animal cannot be called.
KEYWORDS = {_ASIDE, "as", *(name for names in _COLOUR_NAMES.values() for name in names.split())}
_FILLERS = ("as", "on", "over", "the", ":")
Words = list[Animal | str | int]


@lru_cache(maxsize=16)
def _vocabulary(pack: Pack) -> Vocabulary[Animal | str]:
    return Vocabulary(
        {name: animal for animal in pack.animals for name in animal.other_names}
        | pack.named
        | {name: colour for colour, names in _COLOUR_NAMES.items() for name in names.split()}
        | {_ASIDE: _ASIDE, "set-aside": _ASIDE}
    )


@lru_cache(maxsize=16)
def _spellings(pack: Pack) -> dict[str, str]:
    """Each move's spelling, by the names that the screen gives it."""
    moves = [move_of(animal, 0, None, 0, True) for animal in pack.animals]
    for animal in pack.animals:
        for copies in (None, *(pack.animals if animal.copying else ())):
            numbers = range(FULL_QUEUE) if (copies or animal).choice else [0]
            moves += [move_of(animal, 0, copies, number, False) for number in numbers]
    names = [(move.text, str(move)) for move in moves] + [(SET_ASIDE_UNSEEN, _ASIDE)]
    return {bare(name.say(lang)): spelling for name, spelling in names for lang in LANGUAGES}


def spelling_named(name: object, pack: Pack) -> str | None:
    """The spelling of the move that the screen calls `name`, as "kangaroo 1" is called "kangaroo over 1"."""
    return _spellings(pack).get(bare(name))


def _words(text: object, pack: Pack) -> Words:
    words = _vocabulary(pack).read(text)
    if any(isinstance(word, str) and word not in (*COLOURS, _ASIDE) for word in words):
        words = _vocabulary(pack).read(spelling_named(text, pack) or text)
    return [word for word in words if word not in _FILLERS]


def _read(text: object, pack: Pack) -> Words:
    if (words := _words(text, pack)) == [_ASIDE]:
        raise InvalidInput(Text('Say which card it is, as in "{move}".', move=f"{_ASIDE} {pack.animals[0].name}"))
    for word in words:
        if isinstance(word, str) and word not in COLOURS and word != _ASIDE:
            if word in STANDARD.named:
                raise InvalidInput(
                    Text(
                        "This game has no {animal}: an invented animal has taken its place.",
                        animal=STANDARD.named[word],
                    )
                )
            raise unknown(Text("an animal or a colour"), word, [*pack.named, *COLOURS])
    return words


def read_colour(text: object) -> str:
    match _vocabulary(STANDARD).read(text):
        case [str(colour)] if colour in COLOURS:
            return colour
    raise unknown(Text("a colour in Beasty Bar"), text, COLOURS)


def read_card(text: object, owner: str | None = None, pack: Pack = STANDARD) -> Card:
    """A card such as "red zebra". Among the cards of `owner`, the colour may be left out."""
    return (_remembered if type(text) is str else _card)(text, owner, pack)


def _card(text: object, owner: str | None, pack: Pack) -> Card:
    match _read(text, pack):
        case [Animal() as animal] if owner:
            return pack.card(owner, animal)
        case [Animal() as animal]:
            raise InvalidInput(
                Text('Whose {animal} is it? Add a colour, as in "red {name}".', animal=animal, name=animal.name)
            )
        case [str(colour), Animal() as animal] if colour in COLOURS:
            card = pack.card(colour, animal)
            if owner and colour != owner:
                raise InvalidInput(
                    Text(
                        "{seat} cannot hold the {card}: each has only its own colour.",
                        seat=SEAT_NAMES[owner],
                        card=card,
                    )
                )
            return card
    raise InvalidInput(
        Text('{value} is not a card. Write a colour and an animal: "red zebra".', value=quoted(text)), text
    )


_remembered = lru_cache(maxsize=256)(_card)


def colour_in(move: str) -> str:
    """The colour that a spelling begins with, or nothing."""
    return next((str(word) for word in _vocabulary(STANDARD).read(move)[:1] if word in COLOURS), "")


def sets_aside(move: str) -> bool:
    return _ASIDE in _words(move, STANDARD)[:2]


def animal_in(move: str, pack: Pack) -> Animal:
    """The animal whose card a spelling plays, whatever the hand holds."""
    words = [word for word in _words(move, pack) if word not in (*COLOURS, _ASIDE)]
    if words and isinstance(words[0], Animal):
        return words[0]
    _read(move, pack)
    raise unknown(Text("an animal or a colour"), move, pack.named)


def is_move(text: str) -> bool:
    """Whether the words are those of a move, in some position."""
    with suppress(InvalidInput):
        return any(isinstance(word, Animal) for word in _read(text, STANDARD))
    return False


def read_move(text: object, seat: str, queue: Sequence[Card], legal: Sequence[Move], pack: Pack) -> Move:
    """The one of `legal` that `text` spells."""
    if chosen := _from_menu(text, legal, pack):
        return chosen
    words = _read(text, pack)
    aside = words[:1] == [_ASIDE]
    match words[aside:]:
        case [Animal() as animal, *rest]:
            pass
        case [str(colour), Animal() as animal, *rest] if colour == seat:
            pass
        case [str(colour), Animal(), *_] if colour in COLOURS:
            raise IllegalMove(Text("{seat} is to move, and cannot play another colour.", seat=SEAT_NAMES[seat]))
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
    if animal.copying and not aside:
        match rest:
            case [Animal() as acting, *rest] | [str(), Animal() as acting, *rest]:
                if not (copying := [move for move in moves if move.copies is acting]):
                    raise _refusal(animal.copying.refusal(acting), moves)
                moves = copying
    if rest:
        moves = _choosing(text, acting, rest, queue, moves, pack)
    if len(moves) > 1:
        raise AmbiguousMove(Text("The {animal} needs a choice: {moves}.", animal=acting, moves=_spelt(moves)))
    return moves[0]


def _from_menu(text: object, legal: Sequence[Move], pack: Pack) -> Move | None:
    """A word of a menu may be anything, so it is compared whole. `None` if the move is not one with a menu."""
    words = _words(text, pack)
    words = words[1:] if words and words[0] in COLOURS else words
    for head in dict.fromkeys(move.head for move in legal if move.word):
        named = [pack.named[name] for name in head.split()]
        if words[: len(named)] == named:
            moves, rest = [move for move in legal if move.head == head], words[len(named) :]
            if matching := [move for move in moves if not rest or _words(move.word, pack) == rest]:
                if len(matching) == 1:
                    return matching[0]
                raise AmbiguousMove(
                    Text("The {animal} needs a choice: {moves}.", animal=named[-1], moves=_spelt(moves))
                )
            raise _refusal(Text("The {animal} has no such choice here.", animal=named[-1]), moves)
    return None


def _choosing(
    text: object, acting: Animal, words: Words, queue: Sequence[Card], moves: list[Move], pack: Pack
) -> list[Move]:
    """Those of `moves` that make the choice in `words`."""
    if not (choice := acting.choice):
        raise _not_a_move(text, moves)
    named: Animal | Card
    match words:
        case [int(number)]:
            if matching := [move for move in moves if number and move.number == number]:
                return matching
            raise _refusal(choice.refusal(queue, number), moves)
        case [Animal() as animal] if choice.picks_card:
            named = animal
        case [str(colour), Animal() as animal] if choice.picks_card and colour in COLOURS:
            named = pack.card(colour, animal)
        case _:
            raise _not_a_move(text, moves)
    picked = {move: queue[choice.place(queue, move.number)] for move in moves if move.number}
    if matching := [move for move, card in picked.items() if named in (card, card.animal)]:
        return matching
    raise _refusal(Text("There is no {animal} in the queue.", animal=named), moves)


def _spelt(moves: Sequence[Move]) -> Text:
    return one_of(f'"{move}"' for move in moves)


def _refusal(why: Text, moves: Sequence[Move]) -> IllegalMove:
    return IllegalMove(sentences([why, Text("Try {moves}.", moves=_spelt(moves))]))


def _not_a_move(text: object, moves: Sequence[Move]) -> InvalidInput:
    return InvalidInput(Text("{value} is not a move. Try {moves}.", value=quoted(text), moves=_spelt(moves)))
