"""The hippo."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text.language import N_, Text
from .animal import Animal, AnimalRule, Sign, recur

if TYPE_CHECKING:
    from ..engine.cards import Card
    from ..engine.turn import Turn


def hippo(turn: Turn, card: Card) -> None:
    """Pushes forward until the animal directly ahead is a zebra, or is not weaker."""
    while (ahead := turn.ahead_of(card)) and not turn.apply("zebra-blocks", ahead, card):
        if ahead.strength >= turn.acting.strength:
            message = N_("The {actor} cannot push past the {other}, which is not weaker.")
            turn.refuse("hippo-pushes", message, card, ahead)
            return
        turn.put(card, turn.queue.index(ahead))
        turn.tell("hippo-pushes", "slide", N_("The {actor} pushes past the {other}."), card, ahead)


_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M16 16C4 12 12-2 21 9m22 0C52-2 60 12 48 16" fill="#f9b"/>
<path d="M12 36C9-3 55-3 52 36" fill="#98d"/>
<path d="M32 29C-6 18-7 62 32 62S70 18 32 29z" fill="#baf"/>
<path d="M13 44q19 4 38 0c-4 17-34 17-38 0z" fill="#a35"/>
<path d="M24 55q8-9 16 0-8 3-16 0" fill="#f9b" stroke="none"/>
<path d="M19 45v6h6v-5m14 0v5h6v-6z" fill="#fff"/>
<path d="M24 15a1 1 0 0 0 0 10 1 1 0 0 0 0-10M40 15a1 1 0 0 0 0 10 1 1 0 0 0 0-10" fill="#fff"/>
<path d="M25 21h0m14 0h0M21 35v2m22-2v2" stroke-width="5"/>
</g>
"""

HIPPO = Animal(
    name="hippo",
    strength=11,
    points=2,
    text=Text("hippo"),
    other_names=("hippopotamus", "カバ", "河馬", "河马"),
    says=Text("Pushes past weaker animals, but not past a zebra. It tries again every turn."),
    art=_ART,
    sign=Sign("M37 8H13m4-4-4 4 4 4", others="M5 5v6M24 3h0m7 10h0", me="M43 8h0"),
    action=hippo,
    recurs=True,
    relentless=True,
    rules=(
        AnimalRule(
            "hippo-pushes",
            name=Text("The hippo pushes"),
            reminder=Text("A hippo keeps pushing until a lion, a hippo or a zebra stops it."),
            without=Text("Hippos do not push"),
        ),
        AnimalRule(
            "hippo-recurs",
            name=Text("The hippo pushes again"),
            reminder=Text("A hippo pushes again on every turn, before the gate opens."),
            without=Text("Hippos push only when played"),
            effect=recur,
        ),
    ),
)
