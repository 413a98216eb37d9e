"""The zebra."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text.language import N_, Text
from .animal import Animal, AnimalRule, Sign

if TYPE_CHECKING:
    from ..engine.cards import Card
    from ..engine.turn import Turn


def zebra(turn: Turn, card: Card) -> None:
    """Has no action."""
    if card.animal.name != "zebra":
        turn.refuse("chameleon-copies", N_("A zebra has no action, so the {actor} does nothing."), card)


def zebra_blocks(turn: Turn, ahead: Card, card: Card) -> bool:
    """No hippo passes a zebra, and no crocodile eats one."""
    if ahead.animal.name == "zebra":
        turn.refuse("zebra-blocks", N_("The {actor} stops the {other}."), ahead, card)
    return ahead.animal.name == "zebra"


_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M24 15l-2-8 10-3Q61 4 62 46l-7 4" fill="#323"/>
<path d="M51 14l-3 3m9 7-4 2m7 9-4 1" stroke="#fff"/>
<path d="M29 62l3-21-12 8L6 36l17-20q3-4 10-4 19 2 24 50z" fill="#fff"/>
<path d="M51 29l-12 8 14-3zm4 12-15 7 16-2zm2 12-13 6h14zM30 53l11 0-11 4zm2-12 5-10-1 11zM14 27l10 5-7-8zM46 21l-6 6
  8-3z" fill="#323"/>
<path d="M11 30C-5 42 5 57 18 51l7-5Q24 34 11 30z" fill="#667"/>
<path d="M29 18a1 1 0 0 0 0 10 1 1 0 0 0 0-10" fill="#fff"/>
<path d="M28 24h0" stroke-width="5"/>
<path d="M9 39v1m2 7q6 0 9-5"/>
<path d="M35 18Q31 6 42 2q7 11-2 17" fill="#fff"/>
<path d="M40 9l-2 6" stroke="#f9b" stroke-width="3"/>
</g>
"""

ZEBRA = Animal(
    name="zebra",
    strength=7,
    points=4,
    text=Text("zebra"),
    other_names=("シマウマ", "斑馬", "斑马"),
    says=Text("No hippo can pass it and no crocodile can eat it, so it shields those ahead of it too."),
    art=_ART,
    sign=Sign("M25 1v14M46 8H31m4-4-4 4 4 4", others="M4 8h0m7 0h0", me="M19 8h0", out="M28 2v12"),
    action=zebra,
    recurs=True,
    shield="zebra-blocks",
    rules=(
        AnimalRule(
            "zebra-blocks",
            name=Text("The zebra blocks"),
            reminder=Text("No hippo passes a zebra, and no crocodile eats one."),
            without=Text("Zebras do not block"),
            effect=zebra_blocks,
        ),
    ),
)
