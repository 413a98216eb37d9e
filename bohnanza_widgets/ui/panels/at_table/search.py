"""Finding rules by what people type: any case, a part of a word, a plural, or a small slip."""

from __future__ import annotations

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from ....core.companion import RuleEntry
from ....text.language import Text
from ....text.spelling import fold

_WORD = re.compile(r"\w+")
#: Chinese and Japanese have no spaces. A word there is a run of Chinese characters, or of kana.
_TERM = re.compile(r"[\u3400-\u9fff]+|[\u30a0-\u30ff]+|[^\W\u30a0-\u30ff\u3400-\u9fff]+")
_ENDING = re.compile(r"(?<=...)(ies|es|s|ing|ed)$")
_ALIKE = 0.77


def _has(text: str, term: str) -> bool:
    """A short word must begin a word: "tie" is not in "penalties"."""
    return bool(re.search(rf"\b{term}", text)) if term.isascii() and len(term) < 4 else term in text.replace("-", "")


def _has_stem(text: str, term: str) -> bool:
    return _has(text, term.removesuffix("s") or term) or _has(text, _ENDING.sub("", term))


def _has_nearly(text: str, term: str) -> bool:
    if len(term) < 4 and term.isascii():
        return False
    if 5 < len(stem := _ENDING.sub("", term)) < len(term) and _has_nearly(text, stem):
        return True
    if term.isascii():
        words = {part for word in _WORD.findall(text) for part in (word, word[: len(term)])}
        swaps = {term[:n] + term[n + 1] + term[n] + term[n + 2 :] for n in range(len(term) - 1)}
        return bool(words & swaps) or any(SequenceMatcher(None, term, word).ratio() >= _ALIKE for word in words)
    pairs = [term[n : n + 2] for n in range(len(term) - 1)]
    shared = sum(pair in text for pair in pairs)
    return bool(shared) and 2 * shared >= len(pairs)


def _folded(texts: Sequence[Text], lang: str) -> str:
    return " ".join(fold(text.say(lang)) for text in texts)


def found(entries: Sequence[RuleEntry], query: str, lang: str, elsewhere: Sequence[RuleEntry] = ()) -> list[RuleEntry]:
    """Those that have the most of the words, and at least half. Those with a word in their title come first."""
    if not fold(query):
        return list(entries)
    terms = list(dict.fromkeys(_TERM.findall(fold(query))))[:12]
    # One letter or one kana beside other words is only grammar.
    terms = [term for term in terms if len(term) > 1 or term >= "\u3400"] or terms
    bodies = [_folded(entry.sentences, lang) for entry in entries] + [""] * len(elsewhere)
    entries = [*entries, *elsewhere]
    titles = [_folded([entry.title, *entry.keywords], lang) for entry in entries]
    texts = [f"{title} {body}" for title, body in zip(titles, bodies, strict=True)]
    hits, in_title = [0] * len(entries), [0] * len(entries)
    for term in terms:
        has = _has_stem if any(_has_stem(text, term) for text in texts) else _has_nearly
        for index, (title, text) in enumerate(zip(titles, texts, strict=True)):
            hits[index] += has(text, term)
            in_title[index] += has(title, term)
    needed = max(*hits, len(terms) / 2, 1)
    best = [index for index, count in enumerate(hits) if count >= needed]
    return [entries[index] for index in sorted(best, key=lambda index: -in_title[index])]
