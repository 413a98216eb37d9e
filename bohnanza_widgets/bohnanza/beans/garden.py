"""The garden bean."""

from ...text.language import Word
from .bean import Bean

_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M28 15C8 12 2 30 5 44s18 20 32 17 19-17 10-25-3-19-19-21z" fill="#d6c"/>
<path d="M11 44l1 3m5 5 2 2m22-2 2-2" stroke="#a3a" stroke-width="3"/>
<path d="M41 11c-3-12 15-12 12 0 12-1 12 15 1 14 2 12-15 13-14 1-13 2-13-16 1-15z" fill="#fdf"/>
<circle cx="46" cy="18" r="4" fill="#fc2"/>
<path d="M16 37a5 5 0 1 0-1 0zm13 0a5 5 0 1 0-1 0z" fill="#fff"/>
<path d="M17 32h0m13 0h0" stroke-width="4"/>
<path d="M19 42h14c-1 11-13 11-14 0z" fill="#a24"/>
</g>
"""

GARDEN = Bean(
    "garden",
    cards=6,
    prices=(0, 2, 3, 0),
    text=Word("bean", "garden"),
    other_names=("ゴガツササゲ", "花園豆", "花园豆"),
    colour="#c5b",
    art=_ART,
)
