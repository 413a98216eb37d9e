"""The skunk."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text.language import N_, Text
from .animal import Animal, AnimalRule, Sign

if TYPE_CHECKING:
    from ..engine.cards import Card
    from ..engine.turn import Turn


def skunk(turn: Turn, card: Card) -> None:
    """Every animal of the two strongest species is out. Skunks are never hit.

    Between two species of one strength, which the standard twelve do not have, it is the one nearer the gate.
    """
    others = [other for other in turn.queue if other is not card and other.animal.name != "skunk"]
    strongest = sorted(dict.fromkeys(other.animal for other in others), key=lambda animal: -animal.strength)[:2]
    if hit := [other for other in others if other.animal in strongest]:
        turn.throw_out(*hit)
        if len(strongest) == 2:
            message = N_("The {actor} stinks out the two strongest kinds: {others}.")
        else:
            message = N_("The {actor} stinks out the only other kind: {others}.")
        turn.tell("skunk-stinks", "out", message, card, *hit)
    elif len(turn.queue) > 1:
        turn.refuse("skunk-stinks", N_("The {actor} stinks, but skunks do not mind the smell."), card)


_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M42 58C70 52 59 34 61 22 64-4 22-4 26 17q9-5 12 3 2 6-3 18" fill="#445"/>
<path d="M49 52C62 37 50 34 55 20 56 4 34 2 30 12 52 4 44 30 46 36q4 8 3 16" fill="#fff" stroke="none"/>
<path d="M19 45l-3 17h9l2-5h8l1 5h11c7-20-6-28-22-24" fill="#445"/>
<path d="M11 29C3 19 16 16 19 26h5c6-11 17-2 8 5 9 22-17 23-29 13q6-5 8-15z" fill="#556"/>
<path d="M18 26h6L11 44l-4-1q8-8 11-17M35 38q11 2 11 13-4-7-11-8" fill="#fff" stroke="none"/>
<path d="M25 32a1 1 0 0 0 0 10 1 1 0 0 0 0-10" fill="#fff"/>
<path d="M24 38h0" stroke-width="5"/>
<circle cx="5" cy="43" r="3" fill="#f8a"/>
<path d="M14 47q5 2 9-1" stroke="#fff"/>
<path d="M6 17q-4-4 0-7t0-7m9 10q-3-3 0-5t0-5" stroke="#8c3" stroke-width="3"/>
</g>
"""

SKUNK = Animal(
    name="skunk",
    strength=1,
    points=4,
    text=Text("skunk"),
    other_names=("スカンク", "臭鼬"),
    says=Text("Stinks out every animal of the two strongest kinds. Skunks are safe."),
    art=_ART,
    sign=Sign(
        "M39 1q2 2 0 5m6-5q2 2 0 5",
        others="M7 4v9M19 6v7m12-2v2",
        me="M42 12h0",
        out="M3 4l8 8m0-8-8 8M15 5l8 8m0-8-8 8",
    ),
    action=skunk,
    rules=(
        AnimalRule(
            "skunk-stinks",
            name=Text("The skunk stinks"),
            reminder=Text("A skunk hits every animal of the two strongest kinds."),
            without=Text("Skunks do not stink"),
        ),
    ),
)
