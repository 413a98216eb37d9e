"""Reading what people type: forgiving about form, and helpful when it fails."""

from __future__ import annotations

import re
import reprlib
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from operator import index
from typing import Any, Generic, TypeVar

from .errors import InvalidInput
from .language import LANGUAGES, Text, one_of, sentences

T = TypeVar("T")

LONGEST_SPELLING = 400
#: Stands for a card that the user does not know.
UNKNOWN = "?"
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


class _Brief(reprlib.Repr):
    def repr_int(self, number: int, level: int) -> str:
        """Python refuses to write out thousands of digits."""
        return super().repr_int(number, level) if number.bit_length() < 2000 else "..."


def encodable(text: str) -> str:
    """JSON and file names can hold half a character, which no terminal or browser can be sent."""
    return text.encode(errors="replace").decode()


def printable(text: str) -> str:
    """Control characters can steer a terminal, and XML cannot hold them."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def quoted(value: object) -> str:
    """A user's value as it appears in a message, cut short if it is long."""
    if isinstance(value, str):
        return '"' + encodable(value if len(value) <= 60 else value[:57] + "...") + '"'
    shown = _Brief().repr(value)
    return shown if len(shown) <= 200 else shown[:197] + "..."


def string(value: object, longest: int | None = None) -> str:
    if not isinstance(value, str):
        raise InvalidInput(Text("Expected text in quotes, but got {value}.", value=quoted(value)))
    if longest and len(value) > longest:
        raise InvalidInput(
            Text("{value} is too long: the limit is {limit} characters.", value=quoted(value), limit=longest)
        )
    return value


def fold(text: object) -> str:
    """Drop the differences that do not matter: case, width, spacing, and hiragana against katakana."""
    return _folded(string(text, LONGEST_SPELLING))


@lru_cache(maxsize=1024)
def _folded(text: str) -> str:
    narrow = unicodedata.normalize("NFKC", text)
    return " ".join(narrow.casefold().translate(_KATAKANA).split())


def plain(name: str) -> str:
    """A name, folded, with no difference between spaces, hyphens and underscores."""
    return fold(name).replace("_", "-").replace(" ", "-")


def bare(text: object) -> str:
    """Only the letters and digits, folded."""
    return re.sub(r"[\W_]", "", fold(text))


def read_name(typed: object, longest: int, may_be_blank: bool = False) -> str:
    """A person's name, with its spacing tidied."""
    if isinstance(typed, str) and len(composed := unicodedata.normalize("NFC", typed[:LONGEST_SPELLING])) <= longest:
        name = " ".join(composed.split())
        visible = name.isprintable() and any(unicodedata.category(letter)[0] not in "MZ" for letter in name)
        if visible or (may_be_blank and not name):
            return name
    raise InvalidInput(
        Text("{value} cannot be a name. Use 1 to {limit} printable characters.", value=quoted(typed), limit=longest)
    )


def is_unknown(card: object) -> bool:
    return fold(card) == UNKNOWN


def face_up(name: str, cards: Sequence[object]) -> Sequence[object]:
    """The cards of the argument `name`, none of which may be unknown."""
    if any(map(is_unknown, cards)):
        raise InvalidInput(
            Text(
                'Everyone has seen the cards in {name}. "{mark}" belongs in a hand or a deck.', name=name, mark=UNKNOWN
            )
        )
    return cards


def unknown(what: Text, value: object, choices: Iterable[str], meant: str | None = None) -> InvalidInput:
    """The error for a name that is not one of `choices`, with `meant` if that is one, or else any that is near."""
    from difflib import get_close_matches

    known = {choice.casefold(): choice for choice in choices}
    near = get_close_matches(value[:60].casefold(), known, n=1) if isinstance(value, str) else []
    if meant in known:
        near = [meant]
    said = [Text("{value} is not {what}.", value=quoted(value), what=what)]
    if near:
        said.append(Text("Did you mean {guess}?", guess=quoted(known[near[0]])))
    elif known:
        said.append(Text("Choose from {choices}.", choices=one_of(known.values())))
    return InvalidInput(sentences(said), value)


def pick(what: Text, value: object, choices: Iterable[str]) -> str:
    """The one of `choices` that `value` spells."""
    names = list(choices)
    if isinstance(value, str):
        if value in names:
            return names[names.index(value)]
        wanted = plain(value)
        for name in names:
            if plain(name) == wanted:
                return name
    raise unknown(what, value, names)


def language(lang: object) -> str:
    return pick(Text("one of the languages"), lang, LANGUAGES)


def listed(name: str, value: object, longest: int = 200) -> Sequence[Any]:
    """The argument `name` as a list, where `None` is an empty one."""
    if value is None:
        return ()
    if not isinstance(value, list | tuple):
        raise InvalidInput(Text("{name} must be a list in [brackets], not {value}.", name=name, value=quoted(value)))
    if len(value) > longest:
        raise InvalidInput(Text("{name} is too long: the limit is {limit} entries.", name=name, limit=longest))
    return value


def one_or_more(name: str, value: object) -> Sequence[Any]:
    return [value] if isinstance(value, str) else listed(name, value)


def mapped(name: str, value: object) -> Mapping[Any, Any]:
    """The argument `name` as a mapping, where `None` is an empty one."""
    if value is None:
        return {}
    if not isinstance(value, Mapping):
        raise InvalidInput(
            Text("{name} must be a dictionary of names and values, not {value}.", name=name, value=quoted(value))
        )
    return value


def integer(value: Any) -> int | None:
    """A plain `int` from any kind of whole number, such as numpy's. True and False are not numbers."""
    if not isinstance(value, bool) and getattr(value, "dtype", None) != "bool":
        with suppress(TypeError):
            return index(value)
    return None


def whole(name: str, value: object, low: int, high: int) -> int:
    number = integer(value)
    if number is None or not low <= number <= high:
        raise InvalidInput(
            Text(
                "{name} must be a whole number from {low} to {high}, not {value}.",
                name=name,
                low=low,
                high=high,
                value=quoted(value),
            )
        )
    return number


def truth(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise InvalidInput(Text("{name} must be True or False, not {value}.", name=name, value=quoted(value)))
    return value


class Vocabulary(Generic[T]):
    """Splits a spelling into known words, numbers and the rest. Japanese and Chinese need no spaces."""

    def __init__(self, meanings: Mapping[str, T]) -> None:
        self._meanings = {fold(name): meaning for name, meaning in meanings.items()}
        self._pattern: re.Pattern[str] | None = None
        self._split = lru_cache(maxsize=512)(self._words)

    def read(self, text: object) -> list[T | int | str]:
        return list(self._split(fold(text)))

    def _words(self, folded: str) -> list[T | int | str]:
        if self._pattern is None:
            names = sorted(self._meanings, key=len, reverse=True)
            known = "|".join(re.escape(name) + ("(?![a-z])" if name.isascii() else "") for name in names)
            self._pattern = re.compile(rf"({known})|(-?[0-9]{{1,9}})|([@,?]|[^\s0-9@,?]+)")
        return [
            self._meanings[name] if name else int(number) if number else other
            for name, number, other in self._pattern.findall(folded)
        ]
