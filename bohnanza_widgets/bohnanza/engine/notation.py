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
from .moves import LARGEST_COUNT, Move, Words, offer_move, simple
from .phases import VERBS
from .verbs import Verb

_SPELLINGS = {word: verb.word for verb in VERBS.values() for word in (verb.word, *verb.other_words)}
#: As in "Ann plants soy".
_TOLD = {f"{word}s": verb for word, verb in _SPELLINGS.items() if word.isascii()}
_TRADING = re.compile("give|gave|gift|trade|swap")
_TIMES, _BETWEEN = ("x", "×"), ("and", ",", "、", "+")
_FILLERS = ("bean", "beans", "field", *_TIMES, *_BETWEEN)
#: What a new bean cannot be called.
KEYWORDS = {*_SPELLINGS, *_FILLERS, "for", "to", "empty"}


@lru_cache(maxsize=16)
def _vocabulary(new: Beans) -> Vocabulary[Bean | str]:
    """`new` are the beans that a rule set adds, here and below."""
    return Vocabulary(
        _TOLD
        | {name: bean for bean in (*BEANS.values(), *new) for name in (bean, *bean.other_names)}
        | _SPELLINGS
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
    return list(_remembered(text, new)) if type(text) is str else _words(text, new)


def _words(text: object, new: Beans) -> Words:
    words = _counts_first(text, [word for word in _vocabulary(new).read(text) if word not in ("bean", "beans")])
    words = [word for word in words if word not in _FILLERS]
    for word in words:
        if type(word) is str and word not in (*VERBS, "for", "@", "empty"):
            if _TRADING.match(word):
                example = "Ann: offer red for soy; Ben: accept"
                raise InvalidInput(Text('Write a trade as an offer and its answer: "{line}".', line=example))
            raise unknown(Text("a bean or a move"), word, [*BEANS, *new, *VERBS])
    return words


_remembered = lru_cache(maxsize=512)(_words)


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
        case [int(count), Bean() as bean] | [Bean() as bean, int(count)] if 0 < count <= LARGEST_COUNT:
            return field_of(bean, count)
    raise InvalidInput(Text('{value} is not a field. Write "3 soy", or "" for an empty one.', value=quoted(text)), text)


def read_move(text: object, seats: Sequence[str], new: Beans = ()) -> Move:
    """The move as it is spelt. A planting's field may be left out."""
    spelling, to = _addressee(fold(text), seats)
    match _read(spelling, new):
        case ["plant" | "discard", int(), Bean(), *_] if not to:
            raise _one_at_a_time()
        case [str(word), *rest] if word in VERBS and (move := _read_as(VERBS[word], rest)):
            if not to:
                return move
            if word == "offer":
                return offer_move(move.picks, move.wants, to)
    examples = '"plant", "plant soy 2", "harvest 1", "buy", "next", "offer 1 soy for 2 red", "accept 1", "remove 1"'
    raise InvalidInput(
        Text("{value} is not a move. Moves look like {examples}.", value=quoted(text), examples=examples)
    )


def _read_as(verb: Verb, words: Words) -> Move | None:
    beans = [word for word in words if isinstance(word, Bean)]
    numbers = [word for word in words if isinstance(word, int) and word > 0]
    form = " ".join("BEAN" if word in beans else "N" if word in numbers else "?" for word in words)
    if form and form not in verb.forms:
        return verb.read(words)
    return simple(verb.word, beans[0] if beans else None, numbers[0] if numbers else 0)


def _addressee(spelling: str, seats: Sequence[str]) -> tuple[str, str | None]:
    """A seat may have any name, so it is cut off before the rest is read."""
    if found := re.search(r" to (.+)", spelling):
        return spelling[: found.start()], pick(Text("a seat in this game"), found[1], seats)
    return spelling, None
