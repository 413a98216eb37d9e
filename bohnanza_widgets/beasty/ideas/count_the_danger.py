"""Count the danger."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import N_, Text
from ..animals.hippo import HIPPO
from ..animals.lion import LION
from ..animals.seal import SEAL
from ..animals.skunk import SKUNK
from ..animals.snake import SNAKE
from ..engine.cards import HAND_SIZE, SEAT_NAMES, Card
from .comparison import BROAD, SLIGHT, Comparison, Threat, comparing
from .idea import QueueIdea, badge
from .plays import FRONT, Play
from .questions import asking, the_danger
from .words import listed

_EATS = N_("{seat} has not played the {animal} yet. After “{other}”, it could eat {cards}.")
_OPENS = N_("{seat} has not played the {animal} yet. After “{other}”, it could open the gate for {cards}.")
_PUTS_OUT = N_("{seat} has not played the {animal} yet. After “{other}”, it could put {cards} out.")


def count_the_danger(both: Comparison) -> Cause | None:
    """A card that the next player has not played could do harm after the other move, and less after this one."""
    if both.gain_from_reply < SLIGHT:
        return None
    for threat in both.threats:
        if harm := _loses_animals(both, threat) or _loses_the_gate(both, threat):
            message, cards, pile = harm
            said = Text(
                message,
                seat=SEAT_NAMES[threat.worse.seat],
                animal=threat.worse.played.animal.text,
                other=both.that.move.text,
                cards=listed(cards, both.seat),
            )
            return both.cause(both.that, [said], BROAD * min(2 * threat.weight, both.gain_from_reply), cards, pile)
    return None


def _loses_animals(both: Comparison, threat: Threat) -> tuple[str, list[Card], str] | None:
    this, (milder, worse, _) = both.this, threat
    hit = {card: deed.rule for deed in worse.done("action") for card in deed.targets if card in worse.thrown}
    lost = this.own(list(hit))
    if not lost or len(this.own([*both.that.out, *lost])) <= len(this.own([*this.out, *milder.out])):
        return None
    return _EATS if hit[lost[0]] == "crocodile-eats" else _PUTS_OUT, lost, "out"


def _loses_the_gate(both: Comparison, threat: Threat) -> tuple[str, list[Card], str] | None:
    """Both moves leave four, so what counts is which four."""
    this, (milder, worse, _) = both.this, threat
    if not this.leaves_four or not worse.bar or this.count(worse.bar) >= min(0, this.count(milder.bar)):
        return None
    return _OPENS, worse.bar, "gate"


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
    sentence=Text("Remember what the next player has not played yet, and look at what those cards could do."),
    picture=badge("count-the-danger", SKUNK, "M5 14q9-11 18 0-9 11-18 0zm9 0h0"),
    is_tactic=False,
    test=comparing(count_the_danger),
    questions=asking(the_danger),
    lesson="beasty/play-well-shields",
    habit=habit,
)
