"""The black-eyed bean."""

from ...text.language import Word
from .bean import Bean

_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M32 3C2 3-1 56 29 61c24 4 35-10 25-22q-5-6-2-13C58 12 48 3 32 3z" fill="#fec"/>
<path d="M51 28q-1 6 3 11l3 5C36 58 31 25 51 28z" fill="#323"/>
<path d="M48 37l1 3" stroke="#fff" stroke-width="4"/>
<path d="M22 27a6 6 0 1 0-1 0zm15-2a6 6 0 1 0-1 0z" fill="#fff"/>
<path d="M23 22h0m15-2h0" stroke-width="5"/>
<path d="M17 33l15-1c0 13-14 13-15 1z" fill="#f68"/>
</g>
"""

BLACK_EYED = Bean(
    "black-eyed",
    cards=10,
    prices=(2, 4, 5, 6),
    text=Word("bean", "black-eyed"),
    other_names=("black eyed", "blackeyed", "black_eyed", "black eye", "ささげ", "黑眼豆"),
    colour="#434",
    art=_ART,
)
