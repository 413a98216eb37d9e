"""The red bean."""

from ...text.language import Word
from .bean import Bean

_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M21 53l-2 8h-6m30-8 2 8h6" stroke-width="3"/>
<path d="M3 31C3-5 61-5 61 31 61 65 3 65 3 31z" fill="#b23"/>
<path d="M49 17q7 10 4 21" stroke="#fff" stroke-width="4"/>
<path d="M18 32a6 6 0 1 0-1 0zm16 0a6 6 0 1 0-1 0zM16 38q12 3 24-2c-2 15-20 16-24 2z" fill="#fff"/>
<path d="M19 26h0m16 0h0" stroke-width="5"/>
<path d="M14 16l7-1m9-1 8 2M28 39v4"/>
</g>
"""

RED = Bean(
    "red",
    cards=8,
    prices=(2, 3, 4, 5),
    text=Word("bean", "red"),
    other_names=("赤豆", "紅豆", "红豆"),
    colour="#b23",
    art=_ART,
)
