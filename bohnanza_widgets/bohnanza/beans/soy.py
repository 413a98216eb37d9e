"""The soy bean."""

from ...text.language import Word
from .bean import Bean

_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M53 11q1-7 8-8" stroke="#683" stroke-width="4"/>
<path d="M2 62q3-5 1-12-2-13 11-16 1-18 19-19C37 0 56 3 59 12s0 18-9 20Q49 49 32 50 29 62 15 60z" fill="#cd6"/>
<path d="M15 48h0M48 17h0" stroke="#efb" stroke-width="13"/>
<path d="M26 34a5 5 0 1 0-1 0zm12-2a5 5 0 1 0-1 0z" fill="#fff"/>
<path d="M27 29h0m12-2h0" stroke-width="4"/>
<path d="M27 39l13-3c1 10-10 12-13 3z" fill="#f68"/>
<path d="M14 34q2 14 18 16M33 15q15 2 17 17"/>
</g>
"""

SOY = Bean(
    "soy",
    cards=12,
    prices=(2, 4, 6, 7),
    text=Word("bean", "soy"),
    other_names=("soya", "soybean", "soybeans", "大豆", "黃豆", "黄豆"),
    colour="#9a3",
    art=_ART,
)
