"""The giraffe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text.language import N_, Text
from .animal import Animal, AnimalRule, Sign, recur

if TYPE_CHECKING:
    from ..engine.cards import Card
    from ..engine.turn import Turn


def giraffe(turn: Turn, card: Card) -> None:
    """Passes the animal directly ahead if that one is weaker, a zebra too."""
    ahead = turn.ahead_of(card)
    if ahead and ahead.strength < turn.acting.strength:
        turn.put(card, turn.queue.index(ahead))
        turn.tell("giraffe-passes", "hop", N_("The {actor} steps over the weaker {other}."), card, ahead)
    elif ahead:
        message = N_("The {actor} cannot step over the {other}, which is not weaker.")
        turn.refuse("giraffe-passes", message, card, ahead)


def giraffe_recurs(turn: Turn, card: Card) -> None:
    """It steps again on every turn but the one in which it is played."""
    if not (card is turn.played and turn.apply("giraffe-once", card)):
        recur(turn, card)


def giraffe_once(turn: Turn, card: Card) -> bool:
    """A new giraffe has no recurring effect in its own turn, whether it passed as its action or was blocked."""
    if (ahead := turn.ahead_of(card)) and ahead.strength < card.strength:
        turn.refuse("giraffe-once", N_("The {actor} was only just played, so it waits for the next turn."), card)
    return True


_ART = """
<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
<path d="M29 14l-2-9m10 9 3-9" stroke-width="4"/>
<path d="M27 2a1 1 0 0 0 0 6 1 1 0 0 0 0-6M40 2a1 1 0 0 0 0 6 1 1 0 0 0 0-6" fill="#b52"/>
<path d="M43 22l6 5 10 35H46" fill="#b52"/>
<path d="M24 18Q14 20 12 9q10-1 14 6m16 1q4-9 16-6-2 12-15 11" fill="#fc3"/>
<path d="M31 62l1-25-17-10 7-7c2-13 22-12 22 3l9 39z" fill="#fc3"/>
<path d="M36 38l7-3 2 8-8 2zm-4 11 7-1 2 8-9 2zm12-1 4-2 3 11-6-1zm-6 13 5-3 4 3zM38 29l5-2 1 5-5 2" fill="#b52"
  stroke="none"/>
<path d="M18 25C2 27 5 44 19 42q12-1 12-7-2-9-13-10z" fill="#fdb"/>
<path d="M25 15a1 1 0 0 0 0 10 1 1 0 0 0 0-10M35 16a1 1 0 0 0 0 10 1 1 0 0 0 0-10" fill="#fff"/>
<path d="M24 21h0m10 1h0" stroke-width="5"/>
<path d="M13 31h0m7 0h0m-5 6q7 2 11-3"/>
</g>
"""

GIRAFFE = Animal(
    name="giraffe",
    strength=8,
    points=3,
    text=Text("giraffe"),
    other_names=("キリン", "長頸鹿", "长颈鹿"),
    says=Text(
        "Steps over the animal ahead, if that one is weaker. It tries again every turn, except the turn it is played."
    ),
    art=_ART,
    sign=Sign("M36 6Q25-4 14 10m0-5v5h5", others="M26 12h0", me="M37 10v2"),
    action=giraffe,
    recurs=True,
    rules=(
        AnimalRule(
            "giraffe-passes",
            name=Text("The giraffe steps"),
            reminder=Text("A giraffe steps over one weaker animal."),
            without=Text("Giraffes do not pass"),
        ),
        AnimalRule(
            "giraffe-recurs",
            name=Text("The giraffe steps again"),
            reminder=Text("On every turn after the one in which it is played, a giraffe steps over one weaker animal."),
            without=Text("Giraffes pass only when played"),
            effect=giraffe_recurs,
        ),
        AnimalRule(
            "giraffe-once",
            name=Text("One step a turn"),
            reminder=Text("A new giraffe gets only its action. It starts to step again on the next turn."),
            without=Text("A new giraffe steps again in its own turn too"),
            effect=giraffe_once,
        ),
    ),
)
