"""Don't be last."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..animals.kangaroo import KANGAROO
from .comparison import BROAD, SLIGHT, Comparison, comparing
from .idea import QueueIdea, badge
from .plays import Play
from .questions import asking, the_last
from .words import named


def dont_be_last(both: Comparison) -> Cause | None:
    """The other move opens the gate with the seat's animal at the back."""
    this, that = both.this, both.that
    lost = that.own(that.last)
    if not lost or this.own(this.last) or both.gain < SLIGHT:
        return None
    # Were the last animal to stay, at least half of the gain would go.
    if that.standing(lost) - this.standing(this.last) < both.gain / 2:
        return None
    if this.last and (deeds := this.done("action")):
        said = Text("When the gate opens, {card} is last, and is out.", card=named(this.last[0], both.seat))
        cause = both.account(this, deeds, [said], BROAD * both.gain)
        return cause._replace(cards=(this.played, *this.last), arrows=((this.last[0], "out"),))
    said = Text("{card} is last when the gate opens, so it is out.", card=named(lost[0], both.seat))
    return both.turn(that, [said], (), BROAD * both.gain)._replace(cards=(*lost,), arrows=((lost[0], "out"),))


def habit(play: Play) -> float:
    return -play.standing(play.last)


DONT_BE_LAST = QueueIdea(
    id="beasty/dont-be-last",
    name=Text("Don't be last"),
    sentence=Text("When the gate opens, the last animal is out. Make sure that it is a rival's."),
    picture=badge("dont-be-last", KANGAROO, "M16 7h5v14h-5M6 14h10m-3-3 3 3-3 3"),
    is_tactic=True,
    test=comparing(dont_be_last),
    questions=asking(the_last),
    lesson="beasty/play-well-places",
    habit=habit,
)
