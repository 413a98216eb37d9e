"""The street that the live board and the still pictures share."""

from __future__ import annotations

from pathlib import Path

from ...drawing import theme
from ...drawing.art import Art, art_in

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
