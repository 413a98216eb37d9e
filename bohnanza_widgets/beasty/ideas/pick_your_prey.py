"""Pick your prey."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..animals.skunk import SKUNK
from .comparison import BROAD, Comparison, comparing
from .idea import QueueIdea, badge
from .plays import Play
from .words import gate


def pick_your_prey(both: Comparison) -> Cause | None:
    """The move's action throws rivals out, or the other's throws out the seat's own."""
    for play, sign in (both.this, -1), (both.that, 1):
        deeds = [
            deed
            for deed in play.done("action")
            if deed.rule != "lion-rival" and deed.targets and set(deed.targets) <= set(play.thrown)
        ]
        prey = [card for deed in deeds for card in deed.targets]
        hit = play.rivals(prey) if play is both.this else play.own(prey)
        spared = both.that if play is both.this else both.this
        if set(hit) - set(spared.out) and sign * play.count(prey) >= 0 and both.turns_on(*(one.rule for one in deeds)):
            return both.account(play, deeds, gate(play), BROAD * BROAD * both.gain)
    return None


def habit(play: Play) -> float:
    return -play.standing(play.thrown)


PICK_YOUR_PREY = QueueIdea(
    id="beasty/pick-your-prey",
    name=Text("Pick your prey"),
    sentence=Text("Before you throw animals out, count whose they are: hit theirs, and spare yours."),
    picture=badge("pick-your-prey", SKUNK, "M14 8a6 6 0 1 0 .1 0M14 5v5m0 8v5M5 14h5m8 0h5"),
    is_tactic=True,
    test=comparing(pick_your_prey),
    lesson="beasty/play-well-places",
    habit=habit,
)
