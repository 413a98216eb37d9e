"""The CSS that the board needs, with its art."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from ..engine.cards import Pack
from ..engine.rules import Rules
from .scenery import SCENERY, SKYLINE

_FOLDER = Path(__file__).parent


def style(rules: Rules) -> str:
    return _style(rules.pack)


@lru_cache(maxsize=16)
def _style(pack: Pack) -> str:
    sheets = "".join((_FOLDER / f"{name}.css").read_text("utf-8") for name in ("street", "board"))
    pictures = [*SCENERY.values(), SKYLINE]
    pictures += filter(None, (art for animal in pack.animals for art in (animal.picture, animal.sign_picture)))
    return sheets + "".join(art.css for art in pictures)
