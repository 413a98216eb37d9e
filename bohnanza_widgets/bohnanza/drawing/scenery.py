"""The farm that the live board and the still pictures share, and the CSS that brings it to the board."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from ...drawing import theme
from ...drawing.art import Art, art_in
from ..beans import BEANS
from ..beans.bean import Beans
from ..engine.rules import Rules

#: The coin and the deck.
SCENERY = art_in(Path(__file__).parent / "art")
#: It repeats sideways.
HILLS = Art.of(
    "hills",
    f"""
    <path d="M52 16h34m-24-6h14M250 22h40m-28-6h14" stroke="#fff" stroke-width="11" stroke-linecap="round"/>
    <path d="M0 50Q60 22 130 44T270 42T400 50V80H0z" fill="{theme.HILL}"/>
    <path d="M186 56V42l11-8 11 8v14z" fill="#d9604c"/><path d="M193 56v-9h8v9z" fill="#fff"/>
    <path d="M30 32v6m14-8v6M330 28v6" stroke="#5aab55" stroke-width="12" stroke-linecap="round"/>
    <path d="M0 66Q90 46 200 64T400 66V80H0z" fill="{theme.GRASS}"/>
    """,
    (400, 80),
)
SPROUT = Art.of(
    "sprout",
    f"""
    <g stroke="#1d5c22" stroke-width="1.2" stroke-linejoin="round" fill="{theme.LEAF}">
    <path d="M9 28V11h2v17z"/><path d="M10 15Q1 16 1 7q9-1 9 8zm0-4Q10 1 19 2q0 9-9 9z"/></g>
    """,
    (20, 28),
)


_FOLDER = Path(__file__).parent


def style(rules: Rules) -> str:
    return _style((*BEANS.values(), *rules.new_beans))


@lru_cache(maxsize=16)
def _style(beans: Beans) -> str:
    colours = "".join(f".bw-b-{bean}{{--c:{bean.colour}}}" for bean in beans)
    sheets = "".join(
        (_FOLDER / f"{name}.css").read_text("utf-8") for name in ("beans", "fields", "market", "board", "glance")
    )
    pictures = (*SCENERY.values(), HILLS, SPROUT, *(bean.picture for bean in beans))
    return colours + sheets + "".join(art.css for art in pictures)
