"""The blue bean."""

from ...text.language import Word
from .bean import Bean

_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M34 13C35-2 59-1 61 20 63 47 39 64 18 61-1 58-1 34 15 32q18-1 19-19z" fill="#38e"/>
<path d="M9 47q0-7 7-8" stroke="#bdf" stroke-width="3"/>
<path d="M35 39a6 6 0 1 0-1 0zm14-6a6 6 0 1 0-1 0z" fill="#fff"/>
<path d="M35 32h0m14-6h0" stroke-width="5"/>
<path d="M32 45l18-8c2 13-12 18-18 8z" fill="#f68"/>
</g>
"""

BLUE = Bean(
    "blue",
    cards=20,
    prices=(4, 6, 8, 10),
    text=Word("bean", "blue"),
    other_names=("青豆", "藍豆", "蓝豆"),
    colour="#38e",
    art=_ART,
)
