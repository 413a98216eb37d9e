"""The browser's side of every widget: one ES module and one stylesheet, joined from small files."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from ..core.markup import squeeze

_STATIC = Path(__file__).parent / "static"


def _read(pattern: str) -> str:
    return "\n".join(path.read_text("utf-8") for path in sorted(_STATIC.glob(pattern)))


def module() -> str:
    """anywidget loads a module from a blob, where relative imports fail. So the imports go, with the comments."""
    source = re.sub(r"^import .*$|^export (?!default)|^ *(//.*|/\*\*.*\*/)$", "", _read("*.js"), flags=re.MULTILINE)
    return re.sub(r"\n\s+", "\n", source)


@cache
def styles(*names: str) -> str:
    return squeeze("".join(_read(f"{name}.css") for name in names))
