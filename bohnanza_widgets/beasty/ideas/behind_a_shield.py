"""Behind a shield."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..animals.crocodile import CROCODILE
from ..animals.zebra import ZEBRA
from ..engine.cards import SEAT_NAMES
from .comparison import Comparison, comparing
from .idea import QueueIdea, badge
from .plays import Play
from .words import gate, listed, named


def behind_a_shield(both: Comparison) -> Cause | None:
    return _in_this_turn(both) or _against_the_reply(both)


def _in_this_turn(both: Comparison) -> Cause | None:
    """A zebra stops a crocodile or a hippo short of the seat's animals."""
    this = both.this
    order = [*this.bar, *this.queue, *this.last]
    for eater, zebra in this.stopped.items():
        if zebra.animal.shield and zebra in order and both.that.stopped.get(eater) != zebra:
            safe = this.own(order[: order.index(zebra) + 1])
            if safe and this in both.decided_by("zebra-blocks"):
                said = Text("{shield} blocks {actor}.", shield=named(zebra, both.seat), actor=named(eater, both.seat))
                cause = both.account(this, this.done("action"), [said, *gate(this)])
                return cause._replace(cards=tuple(dict.fromkeys([zebra, eater, *safe])), arrows=((eater, zebra),))
    return None


def _against_the_reply(both: Comparison) -> Cause | None:
    """The next player's crocodile could eat the seat's animals after the other move. Now it is stopped short."""
    this = both.this
    for shielded, exposed in both.same_replies():
        reply, eater = shielded.play, shielded.play.played
        if (shield := reply.stopped.get(eater)) and exposed.play.done("action", "crocodile-eats"):
            unshielded = Play(reply.state, eater, reply.move, (shield,))
            safe = [card for card in this.own(unshielded.thrown) if card in exposed.play.thrown]
            if (safe := [card for card in safe if card not in reply.out]) and reply.move.acting is CROCODILE:
                said = Text(
                    "If {seat} plays the {animal}, {shield} blocks it, so it cannot eat {cards}.",
                    seat=SEAT_NAMES[eater.colour],
                    animal=reply.move.text,
                    shield=named(shield, both.seat),
                    cards=listed(safe, both.seat),
                )
                weight = exposed.chance * (shielded.change - exposed.change)
                cause = both.cause(this, [said], max(weight, both.gain_from_reply), [shield, *safe])
                return cause._replace(arrows=tuple((shield, card) for card in safe))
    return None


def habit(play: Play) -> float:
    """It likes its own animals at or ahead of a zebra."""
    shields = [place for place, card in enumerate(play.queue) if card.animal.shield]
    return 0.05 * play.count(play.queue[: shields[-1] + 1]) if shields and play.goes_on else 0.0


BEHIND_A_SHIELD = QueueIdea(
    id="beasty/behind-a-shield",
    name=Text("Behind a shield"),
    sentence=Text("A zebra, or anything too strong to eat, keeps the animals ahead of it safe from a crocodile."),
    unless=Text("A parrot or a skunk can remove the shield, and a seal turns it round."),
    picture=badge("behind-a-shield", ZEBRA, "M14 6l7 3q0 10-7 13-7-3-7-13z"),
    is_tactic=True,
    test=comparing(behind_a_shield),
    lesson="beasty/play-well-shields",
    rules=("zebra-blocks",),
    habit=habit,
)
