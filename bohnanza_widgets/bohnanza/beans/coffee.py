"""The coffee bean."""

from ...text.language import Word
from .bean import Bean

_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M27 13c-6-5 5-6 1-11m9 11c-6-5 5-6 1-11" stroke="#a98" stroke-width="3"/>
<path d="M7 40c0-31 50-31 50 0 0 29-50 29-50 0z" fill="#632"/>
<path d="M33 19c-9 14 7 24-2 41" stroke="#d96" stroke-width="3"/>
<path d="M20 41a7 7 0 1 0-1 0zm24 0a7 7 0 1 0-1 0z" fill="#fff"/>
<path d="M20 34h0m23 0h0" stroke-width="4"/>
<path d="M23 46h18c-2 11-16 11-18 0z" fill="#fff"/>
</g>
"""

COFFEE = Bean(
    "coffee",
    cards=24,
    prices=(4, 7, 10, 12),
    text=Word("bean", "coffee"),
    other_names=("コーヒー豆", "コーヒー", "咖啡豆", "咖啡"),
    colour="#632",
    art=_ART,
)
