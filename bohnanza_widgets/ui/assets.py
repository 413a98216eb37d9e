"""The browser's side of every widget: one ES module and one stylesheet, joined from small files."""

from __future__ import annotations

import re
import zlib
from base64 import b64encode
from functools import cache, lru_cache
from pathlib import Path

from ..drawing.markup import squeeze

#: A string, which is kept as it is, or a mark that needs no space around it.
_SPACING = re.compile(r"""("[^"\n]*"|`[^`]*`)|\s*([=,{}()?:;&|<>*!\[\]])\s*""")
_STATIC = Path(__file__).parent / "static"


def _read(pattern: str) -> str:
    return "\n".join(path.read_text("utf-8") for path in sorted(_STATIC.glob(pattern)))


def module() -> str:
    """anywidget loads a module from a blob, where relative imports fail. So the imports go, with the layout."""
    source = re.sub(r"^import .*$|^export (?!default)|^ *(//.*|/\*\*.*\*/)$", "", _read("*.js"), flags=re.MULTILINE)
    return _SPACING.sub(r"\1\2", source)


@cache
def styles(*names: str) -> str:
    return squeeze("".join(_read(f"{name}.css") for name in names))


@lru_cache(maxsize=32)
def deflated(css: str) -> str:
    """Every widget carries its game's art, so that travels compressed."""
    return b64encode(zlib.compress(css.encode(), 9)).decode()
