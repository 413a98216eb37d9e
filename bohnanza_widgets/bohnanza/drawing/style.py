"""The CSS that the board needs, with its art."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from ..beans import BEANS
from ..beans.bean import Beans
from ..engine.rules import Rules
from .scenery import HILLS, SCENERY, SPROUT

_FOLDER = Path(__file__).parent


def style(rules: Rules) -> str:
    return _style((*BEANS.values(), *rules.new_beans))


@lru_cache(maxsize=16)
def _style(beans: Beans) -> str:
    colours = "".join(f".bw-b-{bean}{{--c:{bean.colour}}}" for bean in beans)
    sheets = "".join((_FOLDER / f"{name}.css").read_text("utf-8") for name in ("beans", "fields", "market", "board"))
    pictures = (*SCENERY.values(), HILLS, SPROUT, *(bean.picture for bean in beans))
    return colours + sheets + "".join(art.css for art in pictures)
