"""The monkey."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text.language import N_, Text, sentences
from .animal import Animal, AnimalRule, Sign, Variant

if TYPE_CHECKING:
    from ..engine.cards import Card
    from ..engine.turn import Turn


def monkey(turn: Turn, card: Card) -> None:
    """Alone, does nothing. With another monkey, every hippo and crocodile is out and the gang goes to the front."""
    gang = [other for other in turn.all("monkey") if other is not card]
    if gang:
        turn.apply("monkeys-chase", card)
        turn.apply("monkeys-lead", card, gang)
    elif len(turn.queue) > 1:
        turn.refuse("monkeys-lead", N_("The {actor} finds no other monkey, so it does nothing."), card)


def monkeys_chase(turn: Turn, card: Card) -> None:
    """The gang throws out every hippo and crocodile."""
    if chased := turn.all("hippo", "crocodile"):
        turn.throw_out(*chased)
        turn.tell("monkeys-chase", "out", N_("The {actor} and its gang chase {others} out."), card, *chased)


def monkeys_lead(turn: Turn, card: Card, gang: list[Card]) -> None:
    """The new monkey goes to the front, and the others line up behind it in the reverse of their order."""
    for member in (*gang, card):
        turn.put(member, 0)
    message = N_("The {actor} swings to the front, followed by {others}.")
    turn.tell("monkeys-lead", "hop", message, card, *reversed(gang))


def monkeys_lead_by_arrival(turn: Turn, card: Card, gang: list[Card]) -> None:
    """In the fan translation, the gang lines up by arrival in the queue, newest first."""
    monkeys_lead(turn, card, list(turn.arrived) or gang)


_GANG = Text("With another monkey in the queue: hippos and crocodiles are out, and the monkeys go to the front.")
_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M13 24C-2 18-2 44 13 41m38 0c15 3 15-23 0-17" fill="#fdb"/>
<path d="M27 9l-2-6 8 3 5-4v7C62 13 60 61 32 61S2 15 27 9z" fill="#953"/>
<path d="M32 21C20 8 8 27 19 37 7 50 22 58 32 58s25-8 13-21c11-10-1-29-13-16z" fill="#fdb"/>
<path d="M25 24a1 1 0 0 0 0 10 1 1 0 0 0 0-10" fill="#fff"/>
<path d="M26 29h0" stroke-width="5"/>
<path d="M35 30q4-5 9 0M30 38h0m4 0h0"/>
<path d="M21 42q11 3 22-1c-2 15-20 15-22 1z" fill="#a24"/>
<path d="M28 48q5-2 10 0c2 13-11 13-10 0z" fill="#f78"/>
</g>
"""

MONKEY = Animal(
    name="monkey",
    strength=4,
    points=3,
    text=Text("monkey"),
    other_names=("サル", "猿", "猴子"),
    says=sentences([_GANG, Text("The new one leads; the others reverse their order.")]),
    art=_ART,
    sign=Sign("M2 2v12M34 6Q22-4 8 10m0-5v5h5", others="M23 12h0", me="M36 12h0m8 0h0", out="M20 9l6 6m0-6-6 6"),
    action=monkey,
    variant=Variant(
        "monkeys",
        sentences([_GANG, Text("The newest monkey stands first.")]),
        {"monkeys-lead": monkeys_lead_by_arrival},
        by_arrival=True,
    ),
    rules=(
        AnimalRule(
            "monkeys-lead",
            name=Text("The monkeys go first"),
            reminder=Text("A second monkey takes all the monkeys to the front."),
            without=Text("Monkeys do not go to the front"),
            effect=monkeys_lead,
        ),
        AnimalRule(
            "monkeys-chase",
            name=Text("The monkeys chase"),
            reminder=Text("A second monkey chases out every hippo and crocodile."),
            without=Text("Monkeys chase nobody out"),
            effect=monkeys_chase,
        ),
    ),
)
