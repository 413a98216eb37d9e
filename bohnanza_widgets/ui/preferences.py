"""The language that the user last chose. The browser remembers the speed."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path

from ..core.files import data_folder, read_bytes, write_atomically
from ..text.language import LANGUAGES

FILE_NAME, _FORMAT = "preferences/language.json", 1


class Default(str):
    """An argument that was left out. It gives way to what the user did last."""


#: The default of every `lang`: English, until the user picks another. Unlike `lang="en"`, it gives way.
USUAL: str = Default("en")


def _file() -> Path:
    return data_folder() / FILE_NAME


def remembered_language() -> str:
    with suppress(ValueError, RecursionError, TypeError, LookupError):
        stored = json.loads(read_bytes(_file(), 1000))
        if stored["format"] == _FORMAT and stored["lang"] in LANGUAGES:
            return str(stored["lang"])
    return "en"


def remember_language(lang: str) -> None:
    """It takes one click to choose again, so a failure is not worth a warning."""
    with suppress(OSError, ValueError):
        _file().parent.mkdir(parents=True, exist_ok=True)
        write_atomically(_file(), json.dumps({"format": _FORMAT, "lang": lang}).encode())
