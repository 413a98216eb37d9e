"""The street that the live board and the still pictures share, and the CSS that brings it to the board."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from ...drawing import theme
from ...drawing.art import Art, art_in
from ..engine.cards import Pack
from ..engine.rules import Rules

#: The gate, the exit and the bar's sign.
SCENERY = art_in(Path(__file__).parent / "art")
#: It repeats sideways.
SKYLINE = Art.of(
    "skyline",
    f"""
    <path d="M0 120V70h26V52l16-12 16 12v26h18V44h12v-9h8v9h20v40h22V62h36v12h16V38l20-12 20 12v44h20V56h30v14h40v50z"
      fill="{theme.ROOFS}"/>
    <path d="M36 62v5m12 10v5M86 54v5m18-5v5m-18 12v5m62-4v5m14 8v5m40-42v5m16 8v5m-16 10v5m58-12v5m38 10v5"
      stroke="{theme.LAMPLIGHT}" stroke-width="5" opacity=".35"/>
    <path d="M18 14h0m48 12h0m44-18h0m36 28h0m26-22h0m70-6h0m22 26h0m38-16h0" stroke="#fff" stroke-width="2"
      stroke-linecap="round" opacity=".8"/>
    """,
    (320, 120),
)


_FOLDER = Path(__file__).parent


def style(rules: Rules) -> str:
    return _style(rules.pack)


@lru_cache(maxsize=16)
def _style(pack: Pack) -> str:
    sheets = "".join((_FOLDER / f"{name}.css").read_text("utf-8") for name in ("street", "board"))
    pictures = [*SCENERY.values(), SKYLINE]
    pictures += filter(None, (art for animal in pack.animals for art in (animal.picture, animal.sign_picture)))
    return sheets + "".join(art.css for art in pictures)
