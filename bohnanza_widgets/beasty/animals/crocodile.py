"""The crocodile."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text.language import N_, Text
from .animal import Animal, AnimalRule, Sign, recur

if TYPE_CHECKING:
    from ..engine.cards import Card
    from ..engine.turn import Turn


def crocodile(turn: Turn, card: Card) -> None:
    """Eats the animal directly ahead, again and again, while that one is weaker and is not a zebra."""
    while (ahead := turn.ahead_of(card)) and not turn.apply("zebra-blocks", ahead, card):
        if ahead.strength >= turn.acting.strength:
            message = N_("The {actor} cannot eat the {other}, which is not weaker.")
            turn.refuse("crocodile-eats", message, card, ahead)
            return
        turn.throw_out(ahead)
        if turn.same_team(ahead, card):
            message = N_("The {actor} eats the {other}, even though they are on the same team.")
        else:
            message = N_("The {actor} eats the {other}.")
        turn.tell("crocodile-eats", "bite", message, card, ahead)


_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 17l9-1-2 8 5 4-3 6 3 6-6 5" fill="#163"/>
<path d="M13 25l3 22 29-2V28" fill="#c35"/>
<path d="M5 24l4 11 5-7 5 8 5-7 5 7 4-7M10 48l4-9 5 7 5-7 5 6 6-7 3 6" fill="#fff"/>
<path d="M3 24C0 12 10 10 14 16l14 2C26 4 39 3 41 11c8-9 16 1 12 9q8 14 7 42H34v-6Q4 58 4 46q37 2 42-13Q22 31 3 24z"
  fill="#394"/>
<path d="M8 53q26 2 34-3 7 4 6 12H32v-4Q14 58 8 53z" fill="#fe5"/>
<path d="M29 13l10 3c-1 8-11 6-10-3zm13 3 10-3c2 10-10 11-10 3z" fill="#fe5"/>
<path d="M33 16v2m13-1v2M8 18h1" stroke-width="3"/>
<path d="M44 30q5 1 5 6"/>
</g>
"""

CROCODILE = Animal(
    name="crocodile",
    strength=10,
    points=3,
    text=Text("crocodile"),
    other_names=("croc", "ワニ", "鰐", "鱷魚", "鳄鱼"),
    says=Text("Eats the weaker animals ahead, one by one, but never a zebra. It tries again every turn."),
    art=_ART,
    sign=Sign("M33 2l7 6-7 6", others="M5 5v6M16 8h0m11 0h0", me="M44 8h0", out="M12 4l8 8m0-8-8 8M23 4l8 8m0-8-8 8"),
    action=crocodile,
    recurs=True,
    relentless=True,
    rules=(
        AnimalRule(
            "crocodile-eats",
            name=Text("The crocodile eats"),
            reminder=Text("A crocodile keeps eating until something stops it."),
            without=Text("Crocodiles do not eat"),
        ),
        AnimalRule(
            "crocodile-recurs",
            name=Text("The crocodile eats again"),
            reminder=Text("A crocodile eats again on every turn, before the gate opens."),
            without=Text("Crocodiles eat only when played"),
            effect=recur,
        ),
    ),
)
