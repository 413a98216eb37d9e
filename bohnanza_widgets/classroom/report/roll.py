"""Matching the names on the work with the names on the roster."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from unicodedata import normalize

from ...text.language import Text
from ...text.spelling import fold

#: A whole name in a script that needs no space between the family name and the given name.
_UNSPACED = re.compile(r"[\u3005\u3040-\u30ff\u3400-\u9fff]{2,}")
#: Accents, and the selectors that choose a character's shape. The marks that voice kana make another name, and stay.
_MARKS = re.compile("[\u0300-\u036f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
#: Letters that have no accent to take off, and forms of kanji that are common in names. Each group is one.
_FORMS = (
    "oø lł dđð iı 高髙 崎﨑嵜碕 辺邊邉 斎齋斉齊 浜濱濵 沢澤 島嶋嶌 吉𠮷 広廣 国國 桜櫻 徳德 恵惠 瀬瀨 柳栁 富冨 "
    "真眞 黒黑 関關 横橫 条條 蔵藏 寿壽 栄榮 実實 万萬 亀龜 浅淺 桧檜 峰峯 舘館 杉杦 松枩 土圡 野埜 淵渕 曽曾 薮藪 "
    "増增 穂穗 稲稻 塩鹽 礼禮 弥彌 来來 与與 会會 円圓 学學 豊豐 内內 呉吳 黄黃 温溫 頼賴 荘莊 凛凜 遥遙 涼凉 晋晉 "
    "竜龍 滝瀧"
)
_USUAL_FORM = str.maketrans({form: group[0] for group in _FORMS.split() for form in group[1:]})
_MOST_DOUBLES = 3


class Roll(NamedTuple):
    #: Those on the roster with no work, and those with work who are not on it.
    missing: list[str]
    strangers: list[str]
    #: For each name that is only like one on the roster, that one.
    matched: dict[str, str]
    #: See `doubles`.
    doubles: Mapping[str, list[str]] = {}

    def absent(self, lang: str) -> list[str]:
        """The `missing`. One who may have given a shorter name is not flatly called so."""
        fuller = doubles([*self.missing, *self.strangers], ())
        shorter = {full: name for name in reversed(self.strangers) for full in fuller.get(name, ())}
        return [
            Text("{name} (unless that is “{other}”)", name=name, other=other).say(lang)
            if (other := shorter.get(name))
            else name
            for name in self.missing
        ]


def roll_call(roster: Sequence[str], names: Sequence[str], idle: Sequence[str] = ()) -> Roll:
    """The `idle` have joined and done nothing. They are still missing, and take no place from one who has worked."""
    if not roster:
        return Roll([], [], {})
    waiting = dict(enumerate(roster))
    strangers, matched = _call(roster, waiting, names)
    missing = list(waiting.values())
    return Roll(missing, strangers, _call(roster, waiting, idle, respell=True)[1] | matched)


def _call(
    roster: Sequence[str], waiting: dict[int, str], names: Sequence[str], respell: bool = False
) -> tuple[list[str], dict[str, str]]:
    """The strangers and the matches. With `respell`, a name that is only ordered or spaced otherwise is a match too."""
    strangers, matched = [], {}
    places = _places(roster)
    for name in names:
        fits = places.get("".join(_words(name)), [])
        while fits and fits[-1] not in waiting:
            fits.pop()
        if not fits:
            strangers.append(name)
        elif fold(listed := waiting.pop(fits.pop())) != fold(name) and respell:
            matched[name] = listed
    for fitting in (_respelt, _alike):
        for name, place in _beyond_doubt(strangers, fitting(roster, strangers)):
            if place in waiting:
                matched[name] = waiting.pop(place)
        strangers = [name for name in strangers if name not in matched]
    return strangers, matched


def doubles(rows: Sequence[str], roster: Sequence[str]) -> dict[str, list[str]]:
    """For each name that is a part of other rows' names, a few of those. Only the teacher can tell who is who.

    Two names that are both on the roster are two people.
    """
    by_words, listed = defaultdict(list), set(map(_bare, roster))
    for name in dict.fromkeys(rows):
        by_words[_bare(name)].append(name)
    fuller: dict[frozenset[str], list[str]] = defaultdict(list)
    for short, full in _parts(list(by_words), list(by_words)):
        if short != full and not {short, full} <= listed:
            fuller[short] += by_words[full]
    return {name: others[:_MOST_DOUBLES] for short, others in fuller.items() for name in by_words[short]}


def _places(roster: Sequence[str]) -> dict[str, list[int]]:
    """For each spelling, the places that have it. The best fit is last."""
    turns = [(turn, place, one) for place, name in enumerate(roster) for turn, one in enumerate(_spellings(name))]
    places = defaultdict(list)
    for _, place, spelling in sorted(turns, reverse=True):
        places[spelling].append(place)
    return places


def unnumbered(name: str) -> str:
    return re.sub(r" \(\d+\)$", "", fold(name))


def _words(name: str) -> list[str]:
    return unnumbered(name).replace(",", " ").split()


def _loose(name: str) -> str:
    return normalize("NFC", _MARKS.sub("", normalize("NFD", fold(name)))).translate(_USUAL_FORM)


def _spellings(name: str) -> list[str]:
    """A name without its spaces, with each of its words in turn coming first."""
    words = _words(name)
    return ["".join(words[start:] + words[:start]) for start in range(len(words))]


def _bare(name: str) -> frozenset[str]:
    return frozenset(re.sub(r"[.'’]", "", word) for word in _words(_loose(name))) - {""}


def _beyond_doubt(names: Sequence[str], fits: list[frozenset[int]]) -> Iterator[tuple[str, int]]:
    """The place on the roster of each name that fits only there, unless another of the names fits there too."""
    claims = Counter[int]()
    for places, count in Counter(fits).items():
        claims.update(dict.fromkeys(places, count))
    for name, places in zip(names, fits, strict=True):
        if len(places) == 1 and claims[min(places)] == 1:
            yield name, min(places)


def _respelt(roster: Sequence[str], names: Sequence[str]) -> list[frozenset[int]]:
    """Where each name fits but for accents and the forms of its characters."""
    places = {spelling: frozenset(its) for spelling, its in _places(list(map(_loose, roster))).items()}
    return [places.get("".join(_words(_loose(name))), frozenset()) for name in names]


def _alike(roster: Sequence[str], names: Sequence[str]) -> list[frozenset[int]]:
    """Where each name is a part of the roster's, or the roster's a part of it."""
    listed: dict[frozenset[str], list[int]] = defaultdict(list)
    for place, name in enumerate(roster):
        listed[_bare(name)].append(place)
    given = list(map(_bare, names))
    fits = {words: set[int]() for words in given}
    for words, full in _parts(list(fits), list(listed)):
        fits[words].update(listed[full])
    for short, words in _parts(list(listed), list(fits)):
        fits[words].update(listed[short])
    frozen = {words: frozenset(places) for words, places in fits.items()}
    return [frozen[words] for words in given]


def _parts(
    shorts: list[frozenset[str]], fulls: list[frozenset[str]]
) -> Iterator[tuple[frozenset[str], frozenset[str]]]:
    """A short name is compared only with the full ones that have its rarest word."""
    having = defaultdict(list)
    for full in fulls:
        ends = {end for word in full for cut in range(2, len(word)) for end in (word[:cut], word[-cut:])}
        for piece in full | (set(filter(_UNSPACED.fullmatch, ends)) if len(full) == 1 else set()):
            having[piece].append(full)
    for short in shorts:
        whole_words = [having[word] for word in short if len(word) > 1]
        likely = min(whole_words, key=len) if whole_words else [full for word in short for full in having[word]]
        yield from ((short, full) for full in likely if _is_part(short, full))


def _is_part(short: frozenset[str], full: frozenset[str]) -> bool:
    """As "Ben" and "Ben O." are of "Ben O'Neill", and "花子" is of "山田花子"."""
    if short & full:
        return short - full <= {word[0] for word in full - short}
    if not len(short) == len(full) == 1:
        return False
    (part,), (whole,) = short, full
    return bool(_UNSPACED.fullmatch(part)) and (whole.startswith(part) or whole.endswith(part))
