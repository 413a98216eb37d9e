"""Reading the spellings of beans, fields and moves. Whether a move is allowed is for `referee` to say."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import Vocabulary, fold, pick, quoted, unknown
from ..beans import BEANS
from ..beans.bean import Bean, Beans
from .amounts import EMPTY, Field, field_of
from .moves import Move, Pick, accept_move, discard_move, offer_move, simple

_VERBS = {
    "plant": "plant 植える 種植",
    "harvest": "harvest sell 売る 収穫 收成",
    "buy": "buy 買う 購買",
    "next": "next",
    "offer": "offer",
    "accept": "accept",
    "remove": "remove",
    "discard": "discard",
}
_TIMES, _BETWEEN = ("x", "×"), ("and", ",", "、", "+")
_FILLERS = ("bean", "beans", "field", *_TIMES, *_BETWEEN)
#: What a new bean cannot be called.
KEYWORDS = {*" ".join(_VERBS.values()).split(), *_FILLERS, "for", "to", "empty"}
_LARGEST = 30
Words = list[Bean | str | int]


@lru_cache(maxsize=16)
def _vocabulary(new: Beans) -> Vocabulary[Bean | str]:
    """`new` are the beans that a rule set adds, here and below."""
    return Vocabulary(
        {name: bean for bean in (*BEANS.values(), *new) for name in (bean, *bean.other_names)}
        | {name: verb for verb, names in _VERBS.items() for name in names.split()}
        | {word: word for word in (*_FILLERS, "for", "@", "empty")}
    )


def _counts_first(text: object, words: Words) -> Words:
    """A count after its bean, as in "soy x2" or "soy 2, red", is put before it. It is never taken for a field."""
    for at in range(len(words)):
        match [None, *words][at : at + 4]:
            case [int() | "x" | "×", Bean(), *_]:
                pass
            case [_, Bean() as bean, "x" | "×" as times, int(count)]:
                words[at : at + 3] = count, times, bean
            case [_, Bean() as bean, int(count), after] if after in (*_BETWEEN, "for"):
                words[at : at + 2] = count, bean
            case [_, Bean(), int(), Bean()]:
                raise InvalidInput(
                    Text('In {value}, a count could belong to either bean. Write "2 soy, 1 red".', value=quoted(text))
                )
            case [before, "x" | "×", int(), *after] if not isinstance(before, Bean) and not after:
                raise _one_at_a_time()
    return words


def _one_at_a_time() -> InvalidInput:
    return InvalidInput(Text("That cannot take a count. Write the move once for each time that it is made."))


def _read(text: object, new: Beans) -> Words:
    words = _counts_first(text, [word for word in _vocabulary(new).read(text) if word not in ("bean", "beans")])
    words = [word for word in words if word not in _FILLERS]
    for word in words:
        if type(word) is str and word not in (*_VERBS, "for", "@", "empty"):
            raise unknown(Text("a bean or a move"), word, [*BEANS, *new, *_VERBS])
    return words


def read_bean(text: object, new: Beans = ()) -> Bean:
    if isinstance(text, str) and text in BEANS:
        return BEANS[text]
    match [word for word in _vocabulary(new).read(text) if word not in _FILLERS]:
        case [Bean() as bean]:
            return bean
    raise unknown(Text("a bean"), text, [*BEANS, *new])


def read_field(text: object, new: Beans = ()) -> Field:
    match [] if text is None else _read(text, new):
        case [] | ["empty"] | [0] | [0, Bean()]:
            return EMPTY
        case [Bean() as bean]:
            return field_of(bean, 1)
        case [int(count), Bean() as bean] | [Bean() as bean, int(count)] if 0 < count <= _LARGEST:
            return field_of(bean, count)
    raise InvalidInput(Text('{value} is not a field. Write "3 soy", or "" for an empty one.', value=quoted(text)), text)


def read_move(text: object, seats: Sequence[str], new: Beans = ()) -> Move:
    """The move as it is spelt. A planting's field may be left out."""
    spelling, to = _addressee(fold(text), seats)
    match _read(spelling, new):
        case ["offer", *rest]:
            cut = rest.index("for") if "for" in rest else len(rest)
            wants = _picks(text, rest[cut + 1 :])
            if cut < len(rest) and not wants:
                raise InvalidInput(Text('Say which beans you want after "for". For a gift, leave out "for".'))
            if any(wanted.place for wanted in wants):
                raise InvalidInput(Text('Only the giver picks a copy. Leave out the "@" after "for".'))
            return offer_move(_picks(text, rest[:cut]), (wanted.bean for wanted in wants), to)
        case _ if to:
            pass
        case ["accept", int(number), *rest] if number > 0:
            return accept_move(number, _picks(text, rest))
        case ["plant" | "next" | "buy" | "harvest" | "accept" | "remove" as verb]:
            return simple(verb)
        case ["plant" | "harvest" | "remove" as verb, int(number)] if number > 0:
            return simple(verb, None, number)
        case ["plant" | "harvest" | "discard" as verb, Bean() as bean]:
            return simple(verb, bean)
        case ["plant", Bean() as bean, int(number)] if number > 0:
            return simple("plant", bean, number)
        case ["discard"]:
            return simple("discard")
        case ["plant" | "discard", int(), Bean(), *_]:
            raise _one_at_a_time()
        case ["discard", Bean() as bean, "@", int(place)] if place > 0:
            return discard_move(Pick(bean, place))
    raise _not_a_move(text)


def _addressee(spelling: str, seats: Sequence[str]) -> tuple[str, str | None]:
    """A seat may have any name, so it is cut off before the rest is read."""
    if found := re.search(r" to (.+)", spelling):
        return spelling[: found.start()], pick(Text("a seat in this game"), found[1], seats)
    return spelling, None


def _picks(text: object, words: Words) -> list[Pick]:
    picks: list[Pick] = []
    while words:
        match words:
            case [int(count), Bean() as bean, *words] if 0 < count <= _LARGEST:
                pass
            case [Bean() as bean, *words]:
                count = 1
            case _:
                raise _not_a_move(text)
        for _ in range(count):
            match words:
                case ["@", int(place), *rest] if place > 0:
                    picks.append(Pick(bean, place))
                    words = rest
                case _:
                    picks.append(Pick(bean))
    return picks


def _not_a_move(text: object) -> InvalidInput:
    examples = '"plant", "plant soy 2", "harvest 1", "buy", "next", "offer 1 soy for 2 red", "accept 1", "remove 1"'
    return InvalidInput(
        Text("{value} is not a move. Moves look like {examples}.", value=quoted(text), examples=examples)
    )
