"""What the user last chose, such as the language. The browser remembers the speed."""

from __future__ import annotations

import json
from contextlib import suppress

from ..core.files import data_folder, read_bytes, write_atomically
from ..text.language import LANGUAGES

FILE_NAME, _FORMAT, _LARGEST = "preferences/language.json", 1, 20_000


class Default(str):
    """An argument that was left out. It gives way to what the user did last."""


#: The default of every `lang`: English, until the user picks another. Unlike `lang="en"`, it gives way.
USUAL: str = Default("en")


def remembered(file: str, key: str) -> str:
    """It is empty if the file has no such thing."""
    with suppress(ValueError, RecursionError, TypeError, LookupError):
        stored = json.loads(read_bytes(data_folder() / file, _LARGEST))
        if stored["format"] == _FORMAT:
            return str(stored[key])
    return ""


def remember(file: str, **chosen: str) -> None:
    """It takes a press or two to choose again, so a failure is not worth a warning."""
    with suppress(OSError, ValueError):
        (path := data_folder() / file).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, json.dumps({"format": _FORMAT, **chosen}).encode())


def remembered_language() -> str:
    return lang if (lang := remembered(FILE_NAME, "lang")) in LANGUAGES else "en"


def remember_language(lang: str) -> None:
    remember(FILE_NAME, lang=lang)
