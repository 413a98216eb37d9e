"""What one move does better than another, where no idea names it."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..engine.cards import SEAT_NAMES
from .comparison import SLIGHT, Comparison, comparing
from .endings import share
from .words import gate, listed


@comparing
def difference(both: Comparison) -> Cause | None:
    found = [cause for cause in (_in_the_end(both), _at_once(both), _after_the_reply(both)) if cause]
    return max(found, key=lambda cause: cause.weight, default=None)


def _at_once(both: Comparison) -> Cause | None:
    this, that = both.this, both.that
    if both.gain < SLIGHT:
        return None
    if this.count(this.bar) > max(0, that.count(that.bar)) or this.count(this.thrown) < min(0, that.count(that.thrown)):
        return both.account(this, this.deeds[:1], gate(this))
    if that.count(that.bar) < this.count(this.bar) or that.count(that.thrown) > this.count(this.thrown):
        play = that if that.bar or that.thrown else this
        return both.account(play, play.deeds[:1], gate(play))
    if ahead := [card for card in this.own(this.front) if card not in (*that.front, *that.bar)]:
        said = Text("That puts {cards} in the first two places, nearest the gate.", cards=listed(ahead, both.seat))
        return both.account(this, this.deeds[:1], [said])
    return None


def _after_the_reply(both: Comparison) -> Cause | None:
    if both.gain_from_reply < SLIGHT:
        return None
    for milder, worse in both.same_replies():
        reply = worse.play
        if guests := [card for card in both.this.rivals(reply.bar) if card not in (*both.this.bar, *milder.play.bar)]:
            said = Text(
                "After “{other}”, {seat} could play the {animal}, and open the gate for {cards}.",
                other=both.that.move.text,
                seat=SEAT_NAMES[reply.seat],
                animal=reply.played.animal.text,
                cards=listed(guests, both.seat),
            )
            return both.cause(both.that, [said], both.gain_from_reply, guests)
    return None


def _in_the_end(both: Comparison) -> Cause | None:
    if not both.endings:
        return None
    seat, (this, that) = both.seat, (ending.end for ending in both.endings)
    if share(this, seat) <= share(that, seat):
        return None
    other = both.that.move.text
    if this.scores()[seat] > that.scores()[seat]:
        cards = [card for card in both.this.own(this.bar) if card not in that.bar]
        said = Text(
            "With best play, the gate opens for {cards}. After “{other}”, it does not.",
            cards=listed(cards, seat),
            other=other,
        )
        return both.cause(both.this, [said], len(cards), cards)
    if cards := [
        card for card in that.bar if card.colour in that.winners() and card.colour != seat and card not in this.bar
    ]:
        said = Text(
            "With best play after “{other}”, the gate opens for {cards}.", cards=listed(cards, seat), other=other
        )
        return both.cause(both.that, [said], len(cards), cards)
    return None
