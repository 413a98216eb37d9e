"""The green bean."""

from ...text.language import Word
from .bean import Bean

_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M21 8q-2-6-10-4" stroke="#163" stroke-width="3"/>
<path d="M21 7C5 9 7 28 13 38q2 10 12 14 6 8 16 7 11 5 20-3-4-10-15-9-4-6-12-7-1-7-6-11C33 18 32 7 21 7z" fill="#183"/>
<path d="M24 44l2 2m9 5 2 1m11 2h2" stroke="#7d6" stroke-width="4"/>
<path d="M28 9q11-12 24-2-10 11-24 2z" fill="#6c4"/>
<path d="M15 25a5 5 0 1 0-1 0zm12 0a5 5 0 1 0-1 0z" fill="#fff"/>
<path d="M16 20h0m12 0h0" stroke-width="4"/>
<path d="M15 29h11c0 10-10 10-11 0z" fill="#fff"/>
</g>
"""

GREEN = Bean(
    "green",
    cards=14,
    prices=(3, 5, 6, 7),
    text=Word("bean", "green"),
    other_names=("いんげん豆", "いんげん", "四季豆"),
    colour="#183",
    art=_ART,
)
