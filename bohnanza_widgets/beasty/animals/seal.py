"""The seal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text.language import N_, Text
from .animal import Animal, AnimalRule, Sign

if TYPE_CHECKING:
    from ..engine.cards import Card
    from ..engine.turn import Turn


def seal(turn: Turn, card: Card) -> None:
    """Swaps the gate and the exit, which reverses the queue."""
    if len(turn.queue) > 1:
        turn.queue.reverse()
        message = N_("The {actor} swaps the gate and the exit. Now the back of the queue is the front!")
        turn.tell("seal-swaps", "swap", message, card)


_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M47 47q-5-10-2-16l8 6 9-5q1 11-6 15" fill="#47b"/>
<path d="M18 52l-12 9q12 3 20-3" fill="#47b"/>
<path d="M12 34C3 7 42 3 41 29q0 17 11 12 8 2 3 11-6 10-26 9Q8 59 12 34z" fill="#6ae"/>
<path d="M15 40q-2 17 14 19-1-12-3-19" fill="#fff" stroke="none"/>
<path d="M31 46q-1 15 15 16-1-8-7-15" fill="#47b"/>
<path d="M22 31c-13-5-12 13 0 6 12 7 13-11 0-6v6" fill="#fff"/>
<path d="M19 30h6l-3 3z" fill="#323"/>
<path d="M16 24v1m14-1v1" stroke-width="6"/>
<path d="M15 23h0m14 0h0" stroke="#fff"/>
<path d="M13 34l-10-2m10 5-9 3m27-6 8-2m-8 5 8 2"/>
<circle cx="52" cy="13" r="10" fill="#f54"/>
<path d="M45 6q12 2 15 13Q48 18 45 6" fill="#fd4"/>
</g>
"""

SEAL = Animal(
    name="seal",
    strength=6,
    points=2,
    text=Text("seal"),
    other_names=("アザラシ", "海豹"),
    says=Text("Swaps the gate and the exit, so the back of the queue becomes the front."),
    art=_ART,
    sign=Sign("M3 2v12M45 2v12M10 5h28l-4-3M38 11H10l4 3"),
    action=seal,
    rules=(
        AnimalRule(
            "seal-swaps",
            name=Text("The seal swaps"),
            reminder=Text("A seal turns the whole queue round."),
            without=Text("Seals do not swap the gate"),
        ),
    ),
)
