"""The second monkey."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..animals.monkey import MONKEY
from ..engine.cards import SEAT_NAMES
from .comparison import SLIGHT, Comparison, comparing
from .idea import QueueIdea, badge
from .words import gate

_GANG = "monkeys-lead", "monkeys-chase"


def the_second_monkey(both: Comparison) -> Cause | None:
    """The move completes a gang. Or the other leaves a monkey for the next player's to join."""
    this, that = both.this, both.that
    if (deeds := this.done("action", *_GANG)) and this in both.decided_by(*_GANG):
        return both.account(this, deeds, gate(this))
    if that.played.animal is not MONKEY or that.done("action") or both.gain_from_reply < SLIGHT:
        return None
    for alone, gang, weight in both.threats:
        if gang.done("action", "monkeys-lead") and gang.played.animal is MONKEY and not alone.done("action", *_GANG):
            said = Text(
                "After “{other}”, {seat} could play the second monkey, and swing to the front ahead of yours.",
                other=that.move.text,
                seat=SEAT_NAMES[gang.seat],
            )
            return both.cause(that, [said], weight, [that.played], "queue")
    return None


THE_SECOND_MONKEY = QueueIdea(
    id="beasty/the-second-monkey",
    name=Text("The second monkey"),
    sentence=Text(
        "One monkey does nothing. The second takes the gang to the front, and chases hippos and crocodiles out."
    ),
    picture=badge("the-second-monkey", MONKEY, "M10 11a4 4 0 1 1 7 3l-7 7h9"),
    is_tactic=True,
    test=comparing(the_second_monkey),
    lesson="beasty/play-well-twins",
    foresees=("monkeys-lead", "monkeys-chase"),
)
