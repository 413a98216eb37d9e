"""Matching the names on the work with the names on the roster."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ...text.spelling import fold

#: A whole name in a script that needs no space between the family name and the given name.
_UNSPACED = re.compile(r"[\u3005\u3040-\u30ff\u3400-\u9fff]{2,}")


class Roll(NamedTuple):
    #: Those on the roster with no work, and those with work who are not on it.
    missing: list[str]
    strangers: list[str]
    #: For each name that is only like one on the roster, that one.
    matched: dict[str, str]


def roll_call(roster: Sequence[str], names: Sequence[str]) -> Roll:
    waiting, strangers = dict(enumerate(roster)), []
    places: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for place, name in waiting.items():
        for turn, spelling in enumerate(_spellings(name)):
            places[spelling].append((turn, place))
    for name in names:
        fits = [fit for spelling in _spellings(name)[:1] for fit in places[spelling] if fit[1] in waiting]
        if fits:
            del waiting[min(fits)[1]]
        elif roster:
            strangers.append(name)
    matched = {name: waiting.pop(place) for name, place in _alike(roster, strangers).items() if place in waiting}
    return Roll(list(waiting.values()), [name for name in strangers if name not in matched], matched)


def _words(name: str) -> list[str]:
    """They leave out the name's number."""
    return re.sub(r" \(\d+\)$", "", fold(name)).replace(",", " ").split()


def _spellings(name: str) -> list[str]:
    """A name without its spaces, with each of its words in turn coming first."""
    words = _words(name)
    return ["".join(words[start:] + words[:start]) for start in range(len(words))]


def _bare(name: str) -> set[str]:
    return {re.sub(r"[.'’]", "", word) for word in _words(name)} - {""}


def _alike(roster: Sequence[str], names: Sequence[str]) -> dict[str, int]:
    """The place on the roster of each name that fits only there, unless another of the names fits there too."""
    listed = list(map(_bare, roster))
    fits = [
        [place for place, full in enumerate(listed) if _is_part(words, full) or _is_part(full, words)]
        for words in map(_bare, names)
    ]
    claims = Counter(place for places in fits for place in places)
    return {name: its[0] for name, its in zip(names, fits, strict=True) if len(its) == 1 and claims[its[0]] == 1}


def _is_part(short: set[str], full: set[str]) -> bool:
    """As "Ben" and "Ben O." are of "Ben O'Neill", and "花子" is of "山田花子"."""
    if short & full:
        return short - full <= {word[0] for word in full - short}
    if not len(short) == len(full) == 1:
        return False
    (part,), (whole,) = short, full
    return bool(_UNSPACED.fullmatch(part)) and (whole.startswith(part) or whole.endswith(part))
