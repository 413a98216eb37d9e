"""The snake."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text.language import N_, Text
from .animal import Animal, AnimalRule, Sign

if TYPE_CHECKING:
    from ..engine.cards import Card
    from ..engine.turn import Turn


def snake(turn: Turn, card: Card) -> None:
    """Sorts the queue, strongest first. Equal animals keep their order."""
    order = sorted(turn.queue, key=lambda other: -(turn.acting.strength if other is card else other.strength))
    if order != turn.queue:
        turn.queue = order
        turn.tell("snake-sorts", "slide", N_("The {actor} sorts the queue, strongest first."), card)
    elif len(order) > 1:
        turn.refuse("snake-sorts", N_("The {actor} finds the queue sorted already, so nobody moves."), card)


_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M47 51q9-1 10-15 11 21-9 25" fill="#e48"/>
<path d="M16 48c-13 0-13 14 0 14h30c13 0 13-14 0-14z" fill="#e48"/>
<path d="M21 38c-11 0-11 12 0 12h22c11 0 11-12 0-12z" fill="#e48"/>
<path d="M15 22l-7 6-6-1m6 1v6" stroke="#d12"/>
<path d="M29 43q-2-6 6-12 6-6 0-6C4 33 4 11 20 9 34-4 55 6 53 22q-1 9-11 21" fill="#e48"/>
<path d="M42 20l5-5 4 6-4 5zM36 35l6-5 3 4-6 6zM13 55l5-5 5 5-5 5zm14 0 5-5 5 5-5 5zm14 0 5-5 5 5-5 5zM18 44l4-4 4 4-4
  4" fill="#fd4" stroke="none"/>
<path d="M21 3a1 1 0 0 0 0 12 1 1 0 0 0 0-12M32 5a1 1 0 0 0 0 12 1 1 0 0 0 0-12" fill="#fff"/>
<path d="M20 9v1m11 1v1" stroke-width="5"/>
<path d="M13 22q13 3 22-2"/>
</g>
"""

SNAKE = Animal(
    name="snake",
    strength=9,
    points=2,
    text=Text("snake"),
    other_names=("ヘビ", "蛇"),
    says=Text("Sorts the queue, strongest first."),
    art=_ART,
    sign=Sign("M2 2v12M44 3H28m3-2-3 2 3 2", others="M10 4v9M30 10v3m10 0h0", me="M20 7v5"),
    action=snake,
    rules=(
        AnimalRule(
            "snake-sorts",
            name=Text("The snake sorts"),
            reminder=Text("A snake sorts the strongest to the gate."),
            without=Text("Snakes do not sort"),
        ),
    ),
)
