"""The chili bean."""

from ...text.language import Word
from .bean import Bean

_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M28 23q-7-7 0-15l3 5q10-3 9-11 9 5 8 12l5-4q5 8-3 14z" fill="#f92"/>
<path d="M34 20q6-3 7-10 6 6 4 11z" fill="#fe5" stroke="#fe5"/>
<path d="M21 30c1-16 37-16 36 3C55 58 22 68 3 53q20 1 18-23z" fill="#f52"/>
<path d="M22 26q2-9 17-9t17 10l-9-3-8 3-8-4z" fill="#4a4"/>
<path d="M26 31l11 3c-1 9-13 6-11-3zm15 3 11-3c2 9-10 12-11 3z" fill="#fff"/>
<path d="M32 35h0m14 0h0" stroke-width="4"/>
<path d="M27 45q9 3 18 0c-4 11-17 10-18 0z" fill="#fff"/>
</g>
"""

CHILI = Bean(
    "chili",
    cards=18,
    prices=(3, 6, 8, 9),
    text=Word("bean", "chili"),
    other_names=("chilli", "chile", "chilis", "chilies", "chillies", "紅花インゲン", "辣椒豆"),
    colour="#f52",
    art=_ART,
)
