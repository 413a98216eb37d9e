"""The kangaroo."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text.language import N_, Text, Word
from .animal import Animal, AnimalRule, Choice, Sign

if TYPE_CHECKING:
    from ..engine.cards import Card
    from ..engine.turn import Turn


def kangaroo(turn: Turn, card: Card) -> None:
    """Jumps over the last one or the last two animals, as the player chooses."""
    if turn.move.number:
        place = len(turn.queue) - 1 - turn.move.number
        jumped = turn.queue[place:-1]
        turn.put(card, place)
        turn.tell("kangaroo-jumps", "hop", N_("The {actor} jumps over {others}."), card, *reversed(jumped))


_JUMP = Choice(
    options=lambda queue: range(1, min(len(queue), 2) + 1),
    place=lambda queue, number: len(queue) - number,
    prompt=Text("How far does it jump? It lands in front of the one you pick."),
    badge=lambda number: Text("Jump {n}", n=number),
    name=lambda action, number: Word("move", "{animal} over {number}", animal=action, number=number),
    told=lambda queue, number: Text("It jumps over one animal.") if number == 1 else Text("It jumps over two animals."),
    refusal=lambda queue, number: Text(
        "A kangaroo jumps over one or two animals, and the queue has {count}.", count=len(queue)
    ),
)
_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M44 42q9 13 18 7-2 15-22 9" fill="#c73"/>
<path d="M25 14Q17 5 22 2q7 2 8 11" fill="#c73"/>
<path d="M26 26Q6 27 7 19l13-5q4-4 11-3 1-9 10-9 3 7-5 13 1 8 3 11 15 10 11 27l-4 9H17q0-6 15-5C17 53 19 38 26 26z"
  fill="#e95"/>
<path d="M14 37q-6-8-1-8 3 1 4 6 1-8 5-6 1 3-1 7 5 5 2 11H13v-3C2 44 6 38 14 37z" fill="#fb7"/>
<path d="M12 46q10 2 19-3 2 14-8 13-10 0-11-10z" fill="#fed"/>
<path d="M46 44c-9-8-17 4-8 12M14 23q5 1 8-1M38 32q0 7-8 6"/>
<path d="M26 14a1 1 0 0 0 0 8 1 1 0 0 0 0-8" fill="#fff"/>
<path d="M25 18h0M8 18h1" stroke-width="4"/>
<path d="M17 40h0M8 41h0" stroke-width="3"/>
</g>
"""

KANGAROO = Animal(
    name="kangaroo",
    strength=3,
    points=4,
    text=Text("kangaroo"),
    other_names=("roo", "カンガルー", "袋鼠"),
    says=Text("Jumps over the last one or two animals. You choose."),
    art=_ART,
    sign=Sign("M42 6Q34 0 27 8m0-4v4h4M42 6Q24-6 9 10m0-5v5h5", others="M20 12h0m14 0h0", me="M44 12h0"),
    action=kangaroo,
    choice=_JUMP,
    rules=(
        AnimalRule(
            "kangaroo-jumps",
            name=Text("The kangaroo jumps"),
            reminder=Text("A kangaroo jumps over the last one or two animals."),
            without=Text("Kangaroos do not jump"),
        ),
    ),
)
