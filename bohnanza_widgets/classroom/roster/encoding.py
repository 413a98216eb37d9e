"""The text of a class list. An older encoding is taken only if it alone gives words that could be names."""

from __future__ import annotations

import codecs
import re
from collections.abc import Callable, Mapping
from contextlib import suppress

from ...core.files import decode
from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import unknown
from .words import CHINESE_SURNAMES, kind_of

_NAMES = ("utf-8", "utf-16", "shift-jis", "big5", "windows-1252")
#: Excel writes these supersets, which have the rarer characters of names.
_WINDOWS = {"shift_jis": "cp932", "big5": "cp950", "gb2312": "gbk"}
#: Python's own. The first two take minutes over a large file.
_NOT_FOR_FILES = ("punycode", "idna", "unicode-escape", "raw-unicode-escape")
_WORD = re.compile(r"[A-Za-z\x80-\u2fff\u3001-\U0010ffff]+")
_JAPANESE = re.compile(r"[A-Z]?[\u3001-\u30ff\u4e00-\u9fff\uf900-\ufaff\uff01-\uff5e]+|[A-Z]組")
_WESTERN = re.compile(r"[A-ZÀ-ÖØ-ÞŠŽŒ]+|(?:[A-ZÀ-ÖØ-ÞŠŽŒ]?[a-zß-öø-ÿšžœ]+)(?:[A-Z][a-zß-öø-ÿšžœ]+)*")


def roster_text(data: bytes, name: str, encoding: str | None, limit: int) -> str:
    if encoding is not None:
        return decode(_as_told(data, name, encoding).encode("utf-8", "replace"), name, 4 * limit)
    if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) or b"\0" in data[:2] or _read(data, "utf-8") is not None:
        return decode(data, name, limit)
    readings = {codec: text for codec in _LIKELY if (text := _read(data, codec)) and "\0" not in text}
    headed = [text for text in readings.values() if any(map(_is_heading, _foreign_words(text)))]
    likely = headed or [text for codec, text in readings.items() if _LIKELY[codec](_foreign_words(text))]
    if len(likely) != 1:
        raise unsure_encoding(name)
    return decode(likely[0].encode(), name, 4 * limit)


def unsure_encoding(name: str) -> InvalidInput:
    return InvalidInput(
        Text(
            "The encoding of {file} cannot be told for sure. Choose the encoding (--encoding), such as shift-jis, "
            "big5, windows-1252 or utf-16-le, or save the list as .xlsx.",
            file=name,
        )
    )


def _as_told(data: bytes, name: str, encoding: str) -> str:
    try:
        codec = codecs.lookup(encoding).name
        if codec not in _NOT_FOR_FILES:
            return data.decode(_WINDOWS.get(codec, codec))
    except UnicodeDecodeError:
        raise InvalidInput(
            Text("{file} is not in {encoding}. Choose another encoding (--encoding).", file=name, encoding=encoding)
        ) from None
    except (LookupError, ValueError):
        pass
    raise unknown(Text("an encoding"), encoding, _NAMES)


def _read(data: bytes, codec: str) -> str | None:
    with suppress(UnicodeDecodeError):
        return data.decode(codec)
    return None


def _foreign_words(text: str) -> list[str]:
    """The words that have a character beyond ASCII."""
    words = _WORD.findall(re.sub("[’‘“”–—\u00a0]", " ", text))
    return [word for word in words if not word.isascii()]


def _is_heading(word: str) -> bool:
    return min(word) > "z" and 1 < len(word) < 20 and kind_of(word) is not None


def _japanese(words: list[str]) -> bool:
    return any(len(word) > 1 and word[0] > "z" for word in words) and all(map(_JAPANESE.fullmatch, words))


def _chinese(words: list[str]) -> bool:
    """Korean and simplified Chinese are valid Big5 too, but then they do not begin with surnames."""
    return 3 * sum(word[0] in CHINESE_SURNAMES and word[-1] > "z" for word in words) > len(words)


def _western(words: list[str]) -> bool:
    return all(_WESTERN.fullmatch(word) and re.search("[A-Za-z]", word) for word in words)


_LIKELY: Mapping[str, Callable[[list[str]], bool]] = {"cp932": _japanese, "cp950": _chinese, "cp1252": _western}
