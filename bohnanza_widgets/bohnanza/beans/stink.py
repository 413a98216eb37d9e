"""The stink bean."""

from ...text.language import Word
from .bean import Bean

_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M15 19c-8-7 6-9 0-16m17 14c-8-6 6-8 0-14m17 16c-8-7 6-9 0-16" stroke="#8b2" stroke-width="3"/>
<path d="M3 42C2 21 21 23 32 25s30-8 29 16Q60 61 32 61T3 42z" fill="#983"/>
<path d="M17 35h12c0 10-12 10-12 0zm18 0h12c0 10-12 10-12 0z" fill="#fff"/>
<path d="M25 37h0m18 0h0" stroke-width="4"/>
<path d="M33 51c0 10 10 9 9-2z" fill="#f68"/>
<path d="M22 49q12 5 24-2M35 30l10-1"/>
</g>
"""

STINK = Bean(
    "stink",
    cards=16,
    prices=(3, 5, 7, 8),
    text=Word("bean", "stink"),
    other_names=("そらまめ", "そら豆", "臭豆"),
    colour="#873",
    art=_ART,
)
