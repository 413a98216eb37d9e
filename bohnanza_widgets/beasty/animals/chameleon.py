"""The chameleon."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text.language import N_, Text, Word
from .animal import Animal, AnimalRule, Copying, Sign

if TYPE_CHECKING:
    from ..engine.cards import Card
    from ..engine.turn import Turn


def chameleon(turn: Turn, card: Card) -> None:
    """Performs the action of a species in the queue, with the strength of that species."""
    if species := turn.move.copies:
        message = N_("The {actor} copies the {species} and acts with its strength, {strength}.")
        turn.tell("chameleon-copies", "glow", message, card, species=species.text, strength=species.strength)
        turn.act(card, species)
        if card in turn.queue:
            turn.mention("chameleon-copies", N_("The {actor} is itself again, with strength 5."), card)
    elif len(turn.queue) > 1:
        turn.refuse("chameleon-copies", N_("The {actor} cannot copy another chameleon."), card)


def _refusal(species: Animal) -> Text:
    if species.copying:
        return Text("A chameleon cannot copy a chameleon.")
    return Text("There is no {animal} in the queue that the chameleon can copy.", animal=species)


_COPYING = Copying(
    prompt=Text("Which animal does the chameleon copy?"),
    badge=Text("Copy"),
    name=lambda action: Word("move", "chameleon as {action}", action=action),
    told=lambda species: Text("It copies the {species}.", species=species.text),
    refusal=_refusal,
)
_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M3 50l35-3" stroke="#953" stroke-width="5"/>
<path d="M27 18C48 3 64 22 62 44c-1 23-28 22-26 6q2-9 11-6 6 5 0 9 7 2 7-7 0-10-12-6H24z" fill="#2cb"/>
<path d="M34 16l5-1q3 8-1 17-1-9-4-16m11 0 5 3q0 9-6 14 3-9 1-17m10 7 3 6q-3 5-8 6 5-5 5-12" fill="#f93" stroke="none"/>
<path d="M26 35l-3 9-4 5h10l3-12" fill="#2cb"/>
<path d="M42 34l-7 8-4 6h7l7-10" fill="#2cb"/>
<path d="M2 32Q4 18 16 14L30 4q7 20-2 31Q12 44 2 32z" fill="#2cb"/>
<circle cx="19" cy="23" r="8" fill="#fd4"/>
<circle cx="18" cy="23" r="4" fill="#fff"/>
<path d="M17 23h0" stroke-width="5"/>
<path d="M3 32q12 5 21 1M47 53q-5 1-5-3"/>
</g>
"""

CHAMELEON = Animal(
    name="chameleon",
    strength=5,
    points=3,
    text=Text("chameleon"),
    other_names=("カメレオン", "變色龍", "变色龙"),
    says=Text("Copies the action and the strength of an animal in the queue. Then it is a 5 again."),
    art=_ART,
    sign=Sign("M20 6h8m-8 4h8", others="M11 5v6", me="M37 5v6"),
    action=chameleon,
    copying=_COPYING,
    rules=(
        AnimalRule(
            "chameleon-copies",
            name=Text("The chameleon copies"),
            reminder=Text("A chameleon borrows the action of an animal in the queue."),
            without=Text("Chameleons do not copy"),
        ),
    ),
)
