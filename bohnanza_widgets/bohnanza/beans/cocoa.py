"""The cocoa bean."""

from ...text.language import Word
from .bean import Bean

_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M33 6q11-8 27 2-14 10-27-2z" fill="#5a4"/>
<path d="M32 3C6 13 4 42 32 62 60 42 58 13 32 3z" fill="#846"/>
<path d="M28 9q-7 7-9 13M36 9q7 7 9 13M32 10v11M18 39q3 9 9 15m19-15q-3 9-9 15m-5-3v5" stroke="#c8a"/>
<path d="M25 35a5 5 0 1 0-1 0zm15 0a5 5 0 1 0-1 0z" fill="#fff"/>
<path d="M26 30h0m13 0h0" stroke-width="4"/>
<path d="M25 39h14c-1 10-13 10-14 0z" fill="#fff"/>
</g>
"""

COCOA = Bean(
    "cocoa",
    cards=4,
    prices=(0, 2, 3, 4),
    text=Word("bean", "cocoa"),
    other_names=("cacao", "カカオ豆", "カカオ", "可可豆", "可可"),
    colour="#846",
    art=_ART,
)
