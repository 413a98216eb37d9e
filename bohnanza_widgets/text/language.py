"""Sentences that are translated when they are shown, not when they are made.

The engine builds a `Text` without knowing who will read it. `tools/catalogues.py` finds the messages by the names
`Text`, `Plural`, `Word` and `N_`.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from .persons import PERSONS, PLAYER_FIELDS, fitted

if TYPE_CHECKING:
    from gettext import NullTranslations

LANGUAGES = {"en": "English", "ja": "日本語", "zh-TW": "繁體中文"}
LOCALES = os.path.join(os.path.dirname(os.path.dirname(__file__)), "locales")  # noqa: PTH118, PTH120 - slow to import
#: What seats are called on the screen that is being drawn, where that is not their id.
NICKNAMES: ContextVar[Mapping[str, Text] | None] = ContextVar("nicknames", default=None)


@contextmanager
def nicknamed(names: Mapping[str, Text]) -> Iterator[None]:
    earlier = NICKNAMES.set(names)
    try:
        yield
    finally:
        NICKNAMES.reset(earlier)


def N_(message: str) -> str:
    """Mark a message that becomes a `Text` later."""
    return message


@cache
def catalogue(lang: str) -> NullTranslations:
    import gettext

    return gettext.translation("messages", LOCALES, [lang.replace("-", "_")], fallback=True)


@lru_cache(maxsize=4096)
def _split(template: str) -> tuple[tuple[str, str | None], ...]:
    from string import Formatter

    return tuple((words, field) for words, field, _, _ in Formatter().parse(template))


class Text:
    """A whole sentence with named fields. A field is another `Text`, a thing with a `.text`, or a plain value."""

    __slots__ = ("fields", "message")

    def __init__(self, message: str, /, **fields: object) -> None:
        self.message = message
        self.fields = fields

    def template(self, lang: str) -> str:
        return catalogue(lang).gettext(self.message)

    def parts(self, lang: str) -> Iterator[tuple[str, object]]:
        """The sentence in pieces, each with the thing that it names (a card, say) or `None`."""
        return _numbers_apart(self._pieces(lang)) if lang == "zh-TW" else self._pieces(lang)

    def _pieces(self, lang: str) -> Iterator[tuple[str, object]]:
        template, fields = self.template(lang), self.fields
        if not PLAYER_FIELDS.isdisjoint(fields):
            template, fields = _with_players(template, fields, lang)
        for words, name in _split(template):
            if words:
                yield words, None
            if name is not None:
                yield from _field_parts(fields[name], lang)

    def say(self, lang: str = "en") -> str:
        return "".join(words for words, _ in self.parts(lang))

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"Text({self.say()!r})"


def _numbers_apart(parts: Iterable[tuple[str, object]]) -> Iterator[tuple[str, object]]:
    """Chinese has a space between a character and a number. A message cannot know that its field starts with one."""
    last = ""
    for words, thing in parts:
        if "\u4e00" <= last <= "\u9fff" and "0" <= words[:1] <= "9":
            yield " ", None
        yield words, thing
        last = words[-1:] or last


def _with_players(template: str, given: dict[str, object], lang: str) -> tuple[str, dict[str, object]]:
    """Players go by their nicknames, and in English "Me" and "You" become pronouns."""
    fields = dict(given)
    for name in sorted(PLAYER_FIELDS.intersection(given)):
        before, field, after = template.partition(f"{{{name}}}")
        value = given[name]
        players = list(value.items) if isinstance(value, Joined) else [value]
        pronouns = [player for player in players if lang == "en" and field and _called(player) in PERSONS]
        shown = [_nickname(player) for player in players if player not in pronouns]
        for player in sorted(pronouns, key=lambda player: _called(player) != "you"):
            # "Ann, you and I": a pronoun goes at the end of a list.
            before, word, after = fitted(PERSONS[_called(player)], before, after)
            word = word.lower() if word and shown and word != "I" else word
            shown.append(_Pronoun(str(player), word) if word else _nickname(player))
        template = before + field + after
        fields[name] = Joined(shown, value.separator, value.last) if isinstance(value, Joined) else shown[0]
    return template, fields


def _called(player: object) -> str:
    if isinstance(player, str):
        return str((NICKNAMES.get() or {}).get(player, player)).lower()
    if isinstance(player, Word):
        player = player.nickname or player
    return player.message.lower() if isinstance(player, Verbatim | Word) else ""


def _nickname(player: object) -> object:
    return (NICKNAMES.get() or {}).get(player, player) if type(player) is str else player


def _field_parts(value: object, lang: str) -> Iterator[tuple[str, object]]:
    if isinstance(value, Text):
        yield from value.parts(lang)
    elif isinstance(name := getattr(value, "text", None), Text):
        yield name.say(lang), value
    else:
        yield str(value), None


class Plural(Text):
    """A sentence whose form depends on the number `n`."""

    __slots__ = ("many", "n")

    def __init__(self, one: str, many: str, n: int, /, **fields: object) -> None:
        super().__init__(one, n=n, **fields)
        self.many = many
        self.n = n

    def template(self, lang: str) -> str:
        return catalogue(lang).ngettext(self.message, self.many, self.n)


class Word(Text):
    """A short message that needs a context to be translated: the colour red is not the red bean."""

    __slots__ = ("context",)

    def __init__(self, context: str, message: str, /, **fields: object) -> None:
        super().__init__(message, **fields)
        self.context = context

    def template(self, lang: str) -> str:
        return catalogue(lang).pgettext(self.context, self.message)

    @property
    def nickname(self) -> Text | None:
        """A word for a seat, such as "Red", gives way to the name of its player."""
        return (NICKNAMES.get() or {}).get(self.message.lower()) if self.context == "seat" else None

    def parts(self, lang: str) -> Iterator[tuple[str, object]]:
        return name.parts(lang) if (name := self.nickname) else super().parts(lang)


class Verbatim(Text):
    """A user's own words, shown as they are in every language."""

    __slots__ = ()

    def parts(self, lang: str) -> Iterator[tuple[str, object]]:
        yield self.message, None


class Sentence(Text):
    """Words that may begin with a card's name, given their capital."""

    __slots__ = ("words",)
    _case = staticmethod(str.upper)

    def __init__(self, words: Text) -> None:
        super().__init__("")
        self.words = words

    def parts(self, lang: str) -> Iterator[tuple[str, object]]:
        (first, thing), *rest = self.words.parts(lang)
        yield self._case(first[:1]) + first[1:], thing
        yield from rest


class Clause(Sentence):
    """A sentence that goes on from other words, and so has no capital."""

    __slots__ = ()
    _case = staticmethod(str.lower)


class Nicknamed(Text):
    """Words about one game's players, which keep those names on whatever screen they are shown."""

    __slots__ = ("names", "words")

    def __init__(self, words: Text, names: Mapping[str, str]) -> None:
        super().__init__("")
        self.words = words
        self.names = {seat: Verbatim(name) for seat, name in names.items()}

    def parts(self, lang: str) -> Iterator[tuple[str, object]]:
        with nicknamed(self.names):
            return iter(list(self.words.parts(lang)))


class Name(str):
    """A player's name as a field, which a sentence shows as it shows a card: in bold, and marked if it is the actor."""

    __slots__ = ()

    @property
    def text(self) -> Text:
        return (NICKNAMES.get() or {}).get(self) or Verbatim(str(self))


class _Pronoun(str):
    """A player's name that is said as another word."""

    text: Text

    def __new__(cls, name: str, word: str) -> _Pronoun:
        pronoun = super().__new__(cls, name)
        pronoun.text = Verbatim(word)
        return pronoun


class Prose(Text):
    """Words from a lesson file. They have no fields, and are translated if the catalogue knows them."""

    __slots__ = ()

    def parts(self, lang: str) -> Iterator[tuple[str, object]]:
        yield self.message and self.template(lang), None


class Joined(Text):
    """Several items with a separator between them, and another before the last."""

    __slots__ = ("items", "last", "separator")

    def __init__(self, items: Iterable[object], separator: Text, last: Text) -> None:
        super().__init__("")
        self.items = tuple(items)
        self.separator = separator
        self.last = last

    def _pieces(self, lang: str) -> Iterator[tuple[str, object]]:
        for index, item in enumerate(self.items):
            if index:
                yield from (self.last if index == len(self.items) - 1 else self.separator).parts(lang)
            yield from _field_parts(item, lang)


_COMMA = Word("between the items of a list", ", ")


def all_of(items: Iterable[object]) -> Text:
    return Joined(items, _COMMA, Word("before the last item of a list", " and "))


def in_turn(items: Iterable[object]) -> Text:
    then = Word("between moves that follow each other", ", then ")
    return Joined(items, then, then)


def one_of(items: Iterable[object]) -> Text:
    return Joined(items, _COMMA, Word("before the last item of a list", " or "))


def sentences(items: Iterable[Text]) -> Text:
    space = Word("between sentences", "{nothing} ", nothing="")
    return Joined(items, space, space)
