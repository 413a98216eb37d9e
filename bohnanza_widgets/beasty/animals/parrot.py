"""The parrot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text.language import N_, Text, Word
from .animal import Animal, AnimalRule, Choice, Sign

if TYPE_CHECKING:
    from ..engine.cards import Card
    from ..engine.turn import Turn


def parrot(turn: Turn, card: Card) -> None:
    """One other animal of the player's choice is out."""
    if turn.move.number:
        chosen = turn.queue[turn.move.number - 1]
        turn.throw_out(chosen)
        turn.tell("parrot-shoos", "out", N_("The {actor} squawks and shoos the {other} out."), card, chosen)


_VICTIM = Choice(
    options=lambda queue: range(1, len(queue) + 1),
    place=lambda queue, number: number - 1,
    prompt=Text("Which animal is shooed out?"),
    badge=lambda number: Text("Shoo"),
    name=lambda action, number: Word("move", "{animal} on place {number}", animal=action, number=number),
    told=lambda queue, number: Text("It picks the {card}.", card=queue[number - 1]),
    refusal=lambda queue, number: Text("The parrot finds no other animal at place {place}.", place=number),
    picks_card=True,
)
_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M41 45l16 17H43L33 50" fill="#28e"/>
<path d="M8 56h31" stroke="#953" stroke-width="5"/>
<path d="M24 7l12-5-2 5 9-2-4 7q5 7 5 15C50 59 14 61 17 30 8 20 14 9 24 7z" fill="#e33"/>
<path d="M32 29c14-9 25 10 25 26Q28 50 32 29z" fill="#28e"/>
<path d="M32 29c10-7 18 3 21 11l-7-2-1 6-6-4-3 3q-5-6-4-14z" fill="#fd3"/>
<path d="M18 14c16-10 22 15 1 15" fill="#fff"/>
<path d="M10 25q3 9 11 4v-7" fill="#323"/>
<path d="M17 13C3 11 0 25 6 33q2-9 15-9 0-7-4-11z" fill="#fd3"/>
<path d="M26 18v1" stroke-width="5"/>
<path d="M24 53v5m6-5v5" stroke="#fd3" stroke-width="3"/>
</g>
"""

PARROT = Animal(
    name="parrot",
    strength=2,
    points=4,
    text=Text("parrot"),
    other_names=("オウム", "鸚鵡", "鹦鹉"),
    says=Text("Shoos one animal out. You choose."),
    art=_ART,
    sign=Sign("M40 5Q32-1 25 4m1-3-1 3 4 1", others="M8 11h0m12 0h0m12 0h0", me="M44 11h0", out="M16 7l8 8m0-8-8 8"),
    action=parrot,
    choice=_VICTIM,
    rules=(
        AnimalRule(
            "parrot-shoos",
            name=Text("The parrot shoos"),
            reminder=Text("A parrot shoos out any one animal that you choose."),
            without=Text("Parrots shoo nobody out"),
        ),
    ),
)
