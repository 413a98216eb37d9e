"""Behind a shield."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..animals.crocodile import CROCODILE
from ..animals.zebra import ZEBRA
from ..engine.cards import SEAT_NAMES, Card
from .comparison import Comparison, comparing
from .idea import QueueIdea, badge
from .plays import Play
from .questions import asking, the_danger
from .words import listed, named


def behind_a_shield(both: Comparison) -> Cause | None:
    return _in_this_turn(both) or _against_the_reply(both)


def _in_this_turn(both: Comparison) -> Cause | None:
    """A zebra stops a crocodile or a hippo short of the played card, or of those that it gets after the other move."""
    this, that = both.this, both.that
    if this not in both.decided_by("zebra-blocks"):
        return None
    unshielded = Play.of(both.state, this.move, ("zebra-blocks",))
    for eater, zebra in this.stopped.items():
        safe = (_reached(unshielded, eater) - _reached(this, eater)) & {this.played, *_reached(that, eater)}
        if zebra.animal.shield and (cards := this.own(sorted(safe))):
            said = Text(
                "{shield} blocks {actor}, which cannot get at {cards}.",
                shield=named(zebra, both.seat),
                actor=named(eater, both.seat),
                cards=listed(cards, both.seat),
            )
            cause = both.account(this, this.done("action"), [said])
            return cause._replace(cards=tuple(dict.fromkeys([zebra, eater, *cards])), arrows=((eater, zebra),))
    return None


def _reached(play: Play, eater: Card) -> set[Card]:
    return {card for deed in play.deeds if deed.actor is eater for card in deed.targets}


def _against_the_reply(both: Comparison) -> Cause | None:
    """The next player's crocodile could eat the seat's animals after the other move. Now it is stopped short."""
    for shielded, exposed, weight in both.threats:
        eater = shielded.played
        if eater.animal is CROCODILE and (shield := shielded.stopped.get(eater)):
            unshielded = Play(shielded.state, eater, shielded.move, (shield,))
            eaten = _reached(exposed, eater) & _reached(unshielded, eater)
            if safe := [card for card in both.this.own(shielded.before) if card in eaten - set(shielded.out)]:
                said = Text(
                    "If {seat} plays the crocodile, {shield} blocks it, so it cannot eat {cards}.",
                    seat=SEAT_NAMES[eater.colour],
                    shield=named(shield, both.seat),
                    cards=listed(safe, both.seat),
                )
                cause = both.cause(
                    both.this, [said], max(weight, min(2 * weight, both.gain_from_reply)), [shield, *safe]
                )
                return cause._replace(arrows=tuple((shield, card) for card in safe))
    return None


def habit(play: Play) -> float:
    """It likes its own animals to be shielded by a zebra."""
    shields = [place for place, card in enumerate(play.queue) if card.animal.shield]
    return 0.05 * play.count(play.queue[: shields[-1] + 1]) if shields and play.goes_on else 0.0


BEHIND_A_SHIELD = QueueIdea(
    id="beasty/behind-a-shield",
    name=Text("Behind a shield"),
    sentence=Text("A zebra, or anything too strong to eat, keeps the animals ahead of it safe from a crocodile."),
    picture=badge("behind-a-shield", ZEBRA, "M14 6l7 3q0 10-7 13-7-3-7-13z"),
    is_tactic=True,
    test=comparing(behind_a_shield),
    questions=asking(the_danger),
    lesson="beasty/play-well-shields",
    habit=habit,
)
