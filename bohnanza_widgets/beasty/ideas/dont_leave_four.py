"""Don't leave four."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Plural, Text
from ..animals.snake import SNAKE
from ..engine.cards import SEAT_NAMES
from .comparison import SLIGHT, Comparison, comparing
from .idea import QueueIdea, badge
from .plays import Play
from .questions import asking, the_danger


def dont_leave_four(both: Comparison) -> Cause | None:
    """The other move leaves four, and the next player has a card that would get their own in."""
    that = both.that
    if not that.leaves_four or both.this.leaves_four or both.gain_from_reply < SLIGHT:
        return None
    for reply in (one.play for one in both.replies[1] if one.chance):
        if len(guests := reply.own(reply.bar)) > len(that.own(reply.bar)):
            said = Plural(
                "“{other}” leaves four queuing. With the {animal}, {seat} could open the gate and get {n} animal in.",
                "“{other}” leaves four queuing. With the {animal}, {seat} could open the gate and get {n} animals in.",
                len(guests),
                other=that.move.text,
                animal=reply.played.animal.text,
                seat=SEAT_NAMES[reply.seat],
            )
            return both.cause(that, [said], both.gain_from_reply, guests)
    return None


def habit(play: Play) -> float:
    return -0.3 / (len(play.state.seats) - 1) if play.leaves_four and play.next_seat else 0.0


DONT_LEAVE_FOUR = QueueIdea(
    id="beasty/dont-leave-four",
    name=Text("Don't leave four"),
    sentence=Text("With four in the queue, the next player chooses who gets in."),
    picture=badge("dont-leave-four", SNAKE, "M16 21V7l-7 10h10"),
    is_tactic=False,
    test=comparing(dont_leave_four),
    questions=asking(the_danger),
    lesson="beasty/play-well-planning",
    habit=habit,
)
