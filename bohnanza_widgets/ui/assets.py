"""The browser's side of every widget: one ES module and one stylesheet, joined from small files."""

from __future__ import annotations

import json
import zlib
from base64 import b64encode
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from ..drawing import robots, theme

_STATIC = Path(__file__).parent / "static"


def _read(pattern: str) -> str:
    return "\n".join(path.read_text("utf-8") for path in sorted(_STATIC.glob(pattern)))


def _joined(*patterns: str) -> str:
    """anywidget loads a module from a blob, where relative imports fail. So the files are joined, without them."""
    lines = (line for pattern in patterns for line in _read(pattern).splitlines())
    return "\n".join(line for line in lines if not line.startswith("import "))


@lru_cache(maxsize=32)
def lean(code: str) -> str:
    """Every widget carries the script and the styles, so indents and lines that are only a comment stay behind."""
    lines = (line.strip() for line in code.splitlines())
    return "\n".join(
        line
        for line in lines
        if not (line.startswith("//") or (line.startswith("/*") and line.find("*/") == len(line) - 2))
    )


def _shared_style() -> str:
    return lean(theme.CSS + robots.CSS + styles("base", "icons", "page", "board", "cards"))


def source() -> str:
    """The widgets' script, with the styles that every widget needs."""
    return f"const SHARED_STYLE = {json.dumps(_shared_style())};\n{_joined('*.js')}"


def study_script() -> str:
    """For a study that is saved as a web page."""
    return _joined("dom.js", "morph.js", "motion.js", "pointers.js", "../export/page.js")


def study_style(games_style: str) -> str:
    return _shared_style() + games_style + styles("../export/page")


def source_for_a_page() -> str:
    """The class server and the site have no anywidget, so theirs also exports `mount`."""
    return f"{source()}\n{_read('mount.mjs')}"


def module() -> str:
    """Every widget carries the source, so it travels deflated inside a module that unpacks it."""
    return _read("loader.mjs").replace("DEFLATED", deflated(lean(source())))


@cache
def styles(*names: str) -> str:
    return "".join(_read(f"{name}.css") for name in names)


@lru_cache(maxsize=32)
def deflated(text: str) -> str:
    return b64encode(zlib.compress(text.encode(), 9)).decode()


def with_markup_deflated(screen: dict[str, Any]) -> dict[str, Any]:
    """A screen as a notebook is sent it. This runs at every press, so it takes one of zlib's quick levels."""
    rest = dict(screen)
    markup = json.dumps({name: rest.pop(name) for name in ("shell", "blocks", "frames")})
    return rest | {"markup": b64encode(zlib.compress(markup.encode(), 2)).decode()}
