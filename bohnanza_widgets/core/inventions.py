"""Cards that a user has invented. They hold code, so a file has only their names, and opens only if they are given."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import fold, listed, quoted

_LONGEST_NAME = 20
_given: ContextVar[tuple[Invention, ...]] = ContextVar("inventions", default=())


class Invention:
    """The base of a kind of card that users can make more of."""

    name: str


class Reference(str):
    """In a position's plain data it is the invention's name, and so that is all that a file gets."""

    invention: Invention

    @classmethod
    def to(cls, invention: Invention) -> Reference:
        reference = cls(invention.name)
        reference.invention = invention
        return reference

    def __repr__(self) -> str:
        """In `as_python`, it is the variable that probably holds the invention."""
        return self.replace("-", "_")


def read_inventions(value: Any) -> tuple[Invention, ...]:
    inventions = tuple([value] if isinstance(value, Invention) else listed("animals", value, 24))
    for one in inventions:
        if not isinstance(one, Invention):
            raise InvalidInput(Text("{value} is not an animal made with beasty.Animal.", value=quoted(one)))
    return inventions


@contextmanager
def given(inventions: Iterable[Invention]) -> Iterator[None]:
    """Files that are read inside this may name these."""
    token = _given.set((*inventions, *_given.get()))
    try:
        yield
    finally:
        _given.reset(token)


def resolved(named: object) -> object:
    """The invention that a name stands for. Anything else is left as it is."""
    if isinstance(named, Reference):
        return named.invention
    if not isinstance(named, str):
        return named
    if found := next((one for one in _given.get() if one.name == named), None):
        return found
    problem = Text(
        "{name} is an invented animal, and a file never holds its code. Define it, and pass it as animals=[...].",
        name=quoted(named),
    )
    raise InvalidInput(problem)


def read_card_name(typed: object, taken: Collection[str]) -> str:
    """The id of a new animal or bean. It is a single word, so "sea lion" becomes "sea-lion"."""
    fold(typed)
    name = "-".join(unicodedata.normalize("NFKC", str(typed)).casefold().replace("_", " ").split())
    if len(name) > _LONGEST_NAME or not re.fullmatch(r"[^\W\d_]\w*(-\w+)*", name):
        raise InvalidInput(
            Text(
                "{value} cannot be a card's name. Use up to {limit} letters, digits and spaces, a letter first.",
                value=quoted(typed),
                limit=_LONGEST_NAME,
            )
        )
    if fold(name) in taken or fold(name.replace("-", " ")) in taken:
        raise InvalidInput(
            Text("{value} already means something else in this game. Pick another name.", value=quoted(typed))
        )
    return name
