"""Count the danger."""

from __future__ import annotations

from itertools import takewhile

from ...core.ideas import Cause
from ...text.language import N_, Text
from ..animals.crocodile import CROCODILE
from ..animals.skunk import SKUNK
from ..engine.cards import SEAT_NAMES
from .comparison import BROAD, SLIGHT, Comparison, comparing
from .idea import QueueIdea, badge
from .plays import Play
from .words import listed

_EATS = N_("{seat} has not played the {animal} yet. After “{other}”, it could eat {cards}.")
_PUTS_OUT = N_("{seat} has not played the {animal} yet. After “{other}”, it could put {cards} out.")


def count_the_danger(both: Comparison) -> Cause | None:
    """A card that the next player has not played could put more of the seat's animals out after the other move."""
    this, that = both.this, both.that
    if both.gain_from_reply < SLIGHT:
        return None
    for milder, worse in both.same_replies():
        lost = that.own(worse.play.thrown)
        if len(lost) > len(this.own([*this.out, *milder.play.out])) - len(that.own(that.out)) and lost:
            eaten = [card for deed in worse.play.done("action", "crocodile-eats") for card in deed.targets]
            said = Text(
                _EATS if set(lost) <= set(eaten) else _PUTS_OUT,
                seat=SEAT_NAMES[worse.play.seat],
                animal=worse.play.played.animal.text,
                other=that.move.text,
                cards=listed(lost, both.seat),
            )
            cause = both.cause(that, [said], BROAD * both.gain_from_reply, lost)
            return cause._replace(arrows=tuple((card, "out") for card in lost))
    return None


def habit(play: Play) -> float:
    """It looks for its own animals where a crocodile or a skunk that is still to come would get them."""
    if (rival := play.next_seat) is None or not play.goes_on:
        return 0.0
    coming, risk = {card.animal for card in play.unplayed(rival)}, 0.0
    if CROCODILE in coming:
        edible = takewhile(lambda card: card.strength < CROCODILE.strength and not card.animal.shield, play.queue[::-1])
        risk += max(0.0, play.count(list(edible)))
    if SKUNK in coming:
        strongest = sorted({card.strength for card in play.queue if card.animal is not SKUNK})[-2:]
        risk += max(0.0, play.count([card for card in play.queue if card.strength in strongest]))
    return -0.15 * risk


COUNT_THE_DANGER = QueueIdea(
    id="beasty/count-the-danger",
    name=Text("Count the danger"),
    sentence=Text("Remember what the next player has not played yet, and keep your animals out of its way."),
    unless=Text("Once their crocodile or skunk has gone, a place that was risky is safe from it."),
    picture=badge("count-the-danger", SKUNK, "M5 14q9-11 18 0-9 11-18 0zm9 0h0"),
    is_tactic=False,
    test=comparing(count_the_danger),
    lesson="beasty/play-well-shields",
    rules=("crocodile-eats", "skunk-stinks"),
    habit=habit,
)
