"""The lion."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text.language import N_, Text
from .animal import Animal, AnimalRule, Sign, Variant

if TYPE_CHECKING:
    from ..engine.cards import Card
    from ..engine.turn import Turn


def lion(turn: Turn, card: Card) -> None:
    """A second lion is out. Otherwise every monkey is out, and the lion goes to the front."""
    if not turn.apply("lion-rival", card):
        turn.apply("lion-leads", card, turn.apply("lion-scares-monkeys", card))


def lion_rival(turn: Turn, card: Card) -> bool:
    """If a lion is already queuing, the new lion is out."""
    rival = next((other for other in turn.all("lion") if other is not card), None)
    if rival:
        turn.throw_out(card)
        message = N_("The {actor} is here already, and one lion is enough. The {other} is out.")
        turn.tell("lion-rival", "out", message, rival, card)
    return rival is not None


def lion_scares_monkeys(turn: Turn, card: Card) -> int | None:
    """Every monkey is out. Gives the place where the foremost stood."""
    monkeys = turn.all("monkey")
    if not monkeys:
        return None
    place = turn.queue.index(monkeys[0])
    turn.throw_out(*monkeys)
    turn.tell("lion-scares-monkeys", "out", N_("The {actor} roars and scares {others} out."), card, *monkeys)
    return place


def lion_leads(turn: Turn, card: Card, monkey_place: int | None) -> None:
    """The lion goes to the front."""
    if turn.ahead_of(card):
        turn.put(card, 0)
        turn.tell("lion-leads", "slide", N_("The {actor} marches to the front."), card)


def lion_takes_monkeys_place(turn: Turn, card: Card, monkey_place: int | None) -> None:
    """In the fan translation, the lion takes the foremost monkey's place, or else stays at the back."""
    if monkey_place is not None:
        turn.put(card, monkey_place)
        turn.tell("lion-leads", "slide", N_("The {actor} takes the place of the first monkey."), card)
    elif turn.ahead_of(card):
        turn.refuse("lion-leads", N_("The {actor} has no monkey's place to take, so it stays."), card)


_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M32 2l7 5 9-1 3 8 8 3-1 9 4 7-5 7 1 9-9 3-4 8-8-2-5 4-5-4-8 2-4-8-9-3 1-9-5-7 4-7-1-9 8-3 3-8 9 1z"
  fill="#d52"/>
<path d="M17 25c-9-7 2-16 8-8q7-3 14 0c6-8 17 1 8 8q8 24-15 29Q9 49 17 25z" fill="#fb3"/>
<path d="M26 45q6 12 12 0" fill="#f67"/>
<path d="M32 38c-14-5-14 14 0 7 14 7 14-12 0-7v7" fill="#fff"/>
<path d="M28 36h8l-4 4z" fill="#323"/>
<path d="M20 26l10 2c-1 8-11 7-10-2zm24 0-10 2c1 8 11 7 10-2z" fill="#fff"/>
<path d="M25 29v1m14-1v1" stroke-width="4"/>
<path d="M20 22l8 2m16-3q-4-2-8 1"/>
<path d="M24 15L22 4l6 4 4-6 4 6 6-4-2 11z" fill="#fe5"/>
</g>
"""

LION = Animal(
    name="lion",
    strength=12,
    points=2,
    text=Text("lion"),
    other_names=("ライオン", "獅子", "狮子"),
    says=Text("Scares every monkey out and goes to the front. If a lion is there already, the new lion is out."),
    art=_ART,
    sign=Sign("M2 2v12M43 6Q26-4 8 10m0-5v5h5", others="M19 12h0m8 0h0m8 0h0", me="M44 12h0"),
    action=lion,
    variant=Variant(
        "lion",
        Text(
            "Scares every monkey out and takes the first one's place. If a lion is there already, the new lion is out."
        ),
        {"lion-leads": lion_takes_monkeys_place},
    ),
    rules=(
        AnimalRule(
            "lion-leads",
            name=Text("The lion goes first"),
            reminder=Text("The first lion goes straight to the front."),
            without=Text("Lions stay at the back"),
            effect=lion_leads,
        ),
        AnimalRule(
            "lion-scares-monkeys",
            name=Text("Lions and monkeys"),
            reminder=Text("A lion scares every monkey out."),
            without=Text("Lions do not scare monkeys"),
            effect=lion_scares_monkeys,
        ),
        AnimalRule(
            "lion-rival",
            name=Text("The second lion"),
            reminder=Text("If a lion is already queuing, the new lion is out."),
            without=Text("A second lion may stay"),
            effect=lion_rival,
        ),
    ),
)
