"""Let them ring."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..animals.hippo import HIPPO
from ..engine.cards import SEAT_NAMES
from .comparison import SLIGHT, Comparison, comparing
from .idea import QueueIdea, badge
from .plays import WAITING, Play
from .questions import asking, the_danger
from .words import listed


def let_them_ring(both: Comparison) -> Cause | None:
    """The move leaves four with the seat's animals in front, and the next card is likelier to let them in."""
    this = both.this
    if not this.leaves_four or not (waiting := this.own(this.front)):
        return None
    after_this, after_that = (
        sum(reply.chance * len(this.own(reply.play.bar)) for reply in side) for side in both.replies
    )
    welcome = [reply for reply in both.replies[0] if set(waiting) & set(reply.play.bar)]
    gain = after_this - after_that - len(this.own(both.that.bar))
    if gain < 2 * SLIGHT or 2 * len(welcome) < len(both.replies[0]):
        return None
    said = Text(
        "That leaves four, with {cards} in line for the gate. Unless {seat} can stop it, you get in.",
        cards=listed(waiting, both.seat),
        seat=SEAT_NAMES[welcome[0].play.seat],
    )
    return both.cause(this, [said], WAITING * gain, waiting)


def habit(play: Play) -> float:
    return WAITING * play.count(play.front) * play.leaves_four


LET_THEM_RING = QueueIdea(
    id="beasty/let-them-ring",
    name=Text("Let them ring"),
    sentence=Text("With your animals in front, make it four. The next card may open the gate for you."),
    picture=badge("let-them-ring", HIPPO, "M8 21V12a6 6 0 0 1 12 0v9M14 20v-8m-3 3 3-3 3 3"),
    is_tactic=False,
    test=comparing(let_them_ring),
    questions=asking(the_danger),
    lesson="beasty/play-well-planning",
    habit=habit,
)
