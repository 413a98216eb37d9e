"""Count the danger."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import N_, Text
from ..animals.hippo import HIPPO
from ..animals.lion import LION
from ..animals.seal import SEAL
from ..animals.skunk import SKUNK
from ..animals.snake import SNAKE
from ..engine.cards import HAND_SIZE, SEAT_NAMES
from .comparison import BROAD, SLIGHT, Comparison, comparing
from .idea import QueueIdea, badge
from .plays import FRONT, Play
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
    """With four left, it sees who would lose a front place to a seal, a snake or a lion that is still to come."""
    if (rival := play.next_seat) is None or not play.leaves_four:
        return 0.0
    coming, queue, risk = play.unplayed(rival), play.queue, 0.0
    for card in coming:
        if card.animal is SEAL:
            front = [card, queue[-1]]
        elif card.animal is SNAKE:
            front = sorted([*queue, card], key=lambda one: -one.strength)[:FRONT]
        elif card.animal in (LION, HIPPO) and all(one.strength < card.strength for one in queue):
            front = [card, queue[0]]
        else:
            continue
        risk += max(0.0, play.count(play.front) - play.count(front))
    return -0.2 * risk * min(1, HAND_SIZE / len(coming))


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
