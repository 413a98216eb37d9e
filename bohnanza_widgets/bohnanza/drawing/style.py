"""The CSS that the board needs, with its art."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from ...drawing.art import art_in
from ..beans import BEANS
from ..beans.bean import Beans
from ..engine.rules import Rules

_FOLDER = Path(__file__).parent


def style(rules: Rules) -> str:
    return _style((*BEANS.values(), *rules.new_beans))


@lru_cache(maxsize=16)
def _style(beans: Beans) -> str:
    colours = "".join(f".bw-b-{bean}{{--c:{bean.colour}}}" for bean in beans)
    pictures = (*art_in(_FOLDER / "art").values(), *(bean.picture for bean in beans))
    return colours + (_FOLDER / "board.css").read_text("utf-8") + "".join(art.css for art in pictures)
