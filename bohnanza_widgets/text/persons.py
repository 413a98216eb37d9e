"""English for a player called "Me" or "You": "I plant", "your hand", "to me"."""

from __future__ import annotations

import re
from typing import NamedTuple


class Person(NamedTuple):
    subject: str
    object: str
    possessive: str
    be: str


_FIRST = Person("I", "me", "my", "am")
PERSONS = {"me": _FIRST, "i": _FIRST, "you": Person("you", "you", "your", "are")}
#: The fields of a message that hold a player, or a list of players.
PLAYER_FIELDS = frozenset(("seat", "seats", "to", "maker", "other", "names", "tied"))
_VERBS = "accept|buy|discard|draw|end|get|give|harvest|leave|offer|plant|remove|reveal|trade|turn|win"
_FOLLOWING_VERB = re.compile(rf" (is|has|(?:{_VERBS})s|can|cannot|could|would|may|must|have|share|earn|played)\b")
_LATER_VERB = re.compile(rf"\b(and|then|so) ({_VERBS})s\b")
_BEFORE_AN_OBJECT = re.compile(r"\b(to|from|by|for|of|with|offers?|Offer) $")
_SENTENCE_START = re.compile(r"(^|[.!?] )$")


def fitted(person: Person, before: str, after: str) -> tuple[str, str | None, str]:
    """The template before a player's field, the pronoun, and the template after it. A mere label has no pronoun."""
    if after.startswith("'s"):
        word, after = person.possessive, after[2:]
    elif verb := _FOLLOWING_VERB.match(after):
        plain = {"is": person.be, "has": "have"}.get(verb[1], verb[1].removesuffix("s"))
        rest, stop, later = after[verb.end() :].partition(". ")
        word, after = person.subject, f" {plain}" + _LATER_VERB.sub(r"\1 \2", rest) + stop + later
        before = re.sub(r"\bdoes $", "do ", before)
    elif _BEFORE_AN_OBJECT.search(before):
        word = person.object
    else:
        return before, None, after
    return before, word[0].upper() + word[1:] if _SENTENCE_START.search(before) else word, after
