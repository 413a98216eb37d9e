"""Push in."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..animals.hippo import HIPPO
from .comparison import BROAD, Comparison, comparing
from .idea import QueueIdea, badge
from .plays import FRONT, STRONG, Play, strong
from .questions import asking, the_gate
from .words import gate, in_front


def push_in(both: Comparison) -> Cause | None:
    """The card's action takes the seat's animals to the first two places."""
    this, that = both.this, both.that
    leading, deeds = this.bar or this.front, this.done("action")
    arrived = [card for card in this.own(leading) if card not in this.before[:FRONT]]
    if this.count(leading) <= that.count(that.bar if this.bar else that.bar or that.front):
        return None
    if not arrived or not deeds or not (this.bar or this.goes_on):
        return None
    moving = [deed.rule for deed in deeds if set(this.thrown).isdisjoint(deed.targets)]
    if not moving or not both.turns_on(*moving):
        return None
    return both.account(this, deeds, gate(this) or [in_front(this, arrived)], BROAD * both.gain)


def habit(play: Play) -> float:
    """A strong animal is likely to win a place in front, and to keep it."""
    return STRONG * play.count(strong([play.played])) * play.goes_on


PUSH_IN = QueueIdea(
    id="beasty/push-in",
    name=Text("Push in"),
    sentence=Text("Only the first two get in, so play a card that takes your animal there."),
    picture=badge("push-in", HIPPO, "M22 14H7m5-5-5 5 5 5"),
    is_tactic=True,
    test=comparing(push_in),
    questions=asking(the_gate),
    lesson="beasty/play-well-places",
    habit=habit,
)
