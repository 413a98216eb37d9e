"""The CSS that the board needs, with its art."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from ...drawing.art import art_in
from ..engine.cards import Pack
from ..engine.rules import Rules

_FOLDER = Path(__file__).parent
#: The gate, the exit and the bar.
SCENERY = art_in(_FOLDER / "art")


def style(rules: Rules) -> str:
    return _style(rules.pack)


@lru_cache(maxsize=16)
def _style(pack: Pack) -> str:
    pictures = (*SCENERY.values(), *(animal.picture for animal in pack.animals))
    return (_FOLDER / "board.css").read_text("utf-8") + "".join(art.css for art in pictures)
