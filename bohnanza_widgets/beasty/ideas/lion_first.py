"""Lion first."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..animals.lion import LION
from ..engine.cards import SEAT_NAMES
from .comparison import SLIGHT, Comparison, comparing
from .idea import QueueIdea, badge
from .words import retold


def lion_first(both: Comparison) -> Cause | None:
    """The other move is a second lion. Or this one is the first, and makes the next player's useless."""
    this, that = both.this, both.that
    if (deeds := that.done("action", "lion-rival")) and both.turns_on("lion-rival"):
        return both.account(that, deeds, [])
    for useless, _, weight in both.threats:
        deeds = useless.done("action", "lion-rival")
        if deeds and deeds[0].actor is this.played and useless.played.animal is LION and both.gain_from_reply >= SLIGHT:
            said = Text(
                "{seat} has not played the lion yet. While yours is queuing, that one would be out at once.",
                seat=SEAT_NAMES[useless.seat],
            )
            deeds = this.done("action")[-1:]
            return both.turn(this, [*retold(this, deeds), said], deeds, weight)
    return None


LION_FIRST = QueueIdea(
    id="beasty/lion-first",
    name=Text("Lion first"),
    sentence=Text("While one lion is queuing, a second is out at once. So be the first, and never the second."),
    picture=badge("lion-first", LION, "M11 10l4-3v14"),
    is_tactic=True,
    test=comparing(lion_first),
    lesson="beasty/play-well-twins",
    foresees=("lion-rival",),
)
