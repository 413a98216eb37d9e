"""The text of a class list. Its encoding is a guess unless it is Unicode, so the teacher is told which one was used."""

from __future__ import annotations

import codecs

from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import unknown

#: What spreadsheets save in: chardet's name for each, and the name that a teacher sees.
ENCODINGS = {
    "utf-8": "utf-8",
    "utf-16-le": "utf-16-le",
    "utf-16-be": "utf-16-be",
    "cp932": "shift-jis",
    "euc_jis_2004": "euc-jp",
    "big5hkscs": "big5",
    "gb18030": "gb18030",
    "cp949": "euc-kr",
    "mac-roman": "mac-roman",
    **{f"cp{number}": f"windows-{number}" for number in range(1250, 1259)},
}
#: These need no choosing: plain English text, and Unicode with a byte order mark.
_EVIDENT = ("ascii", "utf-8-sig", "utf-16", "utf-32")
#: Excel writes these supersets, which have the rarer characters of names.
_WINDOWS = {"shift_jis": "cp932", "big5": "cp950", "gb2312": "gbk", "euc_kr": "cp949"}
#: Python's own. The first two take minutes over a large file.
_NOT_FOR_FILES = ("punycode", "idna", "unicode-escape", "raw-unicode-escape")


def likely_encoding(data: bytes, name: str) -> str:
    from chardet import detect

    among = [*ENCODINGS, *_EVIDENT]
    # Old programs end a file with Ctrl+Z, which chardet takes for a sign that it is no text.
    data = data.removesuffix(b"\x1a")
    found = detect(data, max_bytes=len(data) + 1, compat_names=False, include_encodings=among)["encoding"]
    if found is None:
        raise unsure_encoding(name)
    return ENCODINGS.get(found, found)


def is_unicode(encoding: str) -> bool:
    return codecs.lookup(encoding).name.startswith(("utf", "ascii"))


def text_in(encoding: str, data: bytes, name: str) -> str:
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
    raise unknown(Text("an encoding"), encoding, ENCODINGS.values())


def read_as(encoding: str) -> Text:
    return Text("It was read as {encoding}. If any letters are wrong, choose another (--encoding).", encoding=encoding)


def unsure_encoding(name: str) -> InvalidInput:
    return InvalidInput(
        Text(
            "The encoding of {file} cannot be told for sure. Choose the encoding (--encoding), such as shift-jis, "
            "big5, windows-1252 or utf-16-le, or save the list as .xlsx.",
            file=name,
        )
    )
