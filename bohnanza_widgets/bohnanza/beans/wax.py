"""The wax bean."""

from ...text.language import Word
from .bean import Bean

_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M33 2c15 13 4 17 0 17S21 14 33 2z" fill="#f82"/>
<path d="M16 32c0-15 32-15 32 0q-3 12 4 19c5 14-42 18-37-8z" fill="#fe2"/>
<path d="M16 29c2-11 30-11 32 0 3 10-6 11-6 2q-4-5-8-2-6-4-12 0c-2 9-9 7-6 0z" fill="#ffc"/>
<path d="M26 45a5 5 0 1 0-1 0zm13 0a5 5 0 1 0-1 0z" fill="#fff"/>
<path d="M26 39h0m13 0h0" stroke-width="4"/>
<path d="M26 49h14c-1 10-13 10-14 0z" fill="#f68"/>
<path d="M33 21v-7"/>
</g>
"""

WAX = Bean(
    "wax",
    cards=22,
    prices=(4, 7, 9, 11),
    text=Word("bean", "wax"),
    other_names=("ワックス豆", "蠟豆", "蜡豆"),
    colour="#db0",
    art=_ART,
)
