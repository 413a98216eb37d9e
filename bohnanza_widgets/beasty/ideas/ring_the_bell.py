"""Ring the bell."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..animals.zebra import ZEBRA
from .comparison import BROAD, Comparison, comparing
from .idea import QueueIdea, badge
from .plays import FRONT, Play
from .questions import asking, the_gate
from .words import listed


def ring_the_bell(both: Comparison) -> Cause | None:
    """The seat's animals wait in front. The move lets them in, and the other move does not."""
    this, that = both.this, both.that
    waiting = [card for card in this.own(this.bar) if card in this.before[:FRONT] and card not in that.bar]
    if not waiting or len(this.own(this.bar)) <= len(that.own(that.bar)) or not both.turns_on("gate-opens"):
        return None
    deeds = this.done("action") if this.played in this.bar else []
    said = Text(
        "That makes five, so the gate opens for {cards}.",
        cards=listed(this.bar, both.seat),
    )
    return both.account(this, deeds, [said], BROAD * both.gain)


def habit(play: Play) -> float:
    guests = play.own(play.bar)
    return play.count(guests) - play.standing(guests)


RING_THE_BELL = QueueIdea(
    id="beasty/ring-the-bell",
    name=Text("Ring the bell"),
    sentence=Text("When your animals are in front, be the fifth and open the gate."),
    picture=badge("ring-the-bell", ZEBRA, "M7 19q2-2 2-7a5 5 0 0 1 10 0q0 5 2 7zm6 3h2"),
    is_tactic=True,
    test=comparing(ring_the_bell),
    questions=asking(the_gate),
    lesson="beasty/play-well-gate",
    habit=habit,
)
