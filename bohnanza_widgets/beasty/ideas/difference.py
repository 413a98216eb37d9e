"""What one move does better than another, where no idea names it."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..engine.cards import SEAT_NAMES
from .comparison import SLIGHT, Comparison, comparing
from .endings import share
from .words import gate, in_front, listed


@comparing
def difference(both: Comparison) -> Cause | None:
    found = [cause for cause in (_in_the_end(both), _at_once(both), _after_the_reply(both)) if cause]
    return max(found, key=lambda cause: cause.weight, default=None)


def _at_once(both: Comparison) -> Cause | None:
    """Who gets in, who is out, or else who is left in front."""
    this, that = both.this, both.that
    if both.gain < SLIGHT:
        return None
    if this.count(this.bar) > that.count(that.bar):
        play = this if this.count(this.bar) > 0 or not that.bar else that
        return both.account(play, play.done("action"), gate(play))
    for play, hit, other in (this, this.rivals(this.thrown), that), (that, that.own(that.thrown), this):
        if deeds := [deed for deed in play.deeds if set(deed.targets) & set(hit) - set(other.out)]:
            return both.account(play, deeds, gate(play))
    ahead = [card for card in this.own(this.front) if card not in (*that.front, *that.bar)]
    if ahead and this.goes_on and this.deeds:
        return both.account(this, this.done("action"), [in_front(this, ahead)])
    return None


def _after_the_reply(both: Comparison) -> Cause | None:
    if both.gain_from_reply < SLIGHT:
        return None
    for milder, worse, weight in both.threats:
        if guests := [card for card in both.this.rivals(worse.bar) if card not in (*both.this.bar, *milder.bar)]:
            said = Text(
                "After “{other}”, {seat} could play the {animal}, and open the gate for {cards}.",
                other=both.that.move.text,
                seat=SEAT_NAMES[worse.seat],
                animal=worse.played.animal.text,
                cards=listed(guests, both.seat),
            )
            return both.cause(both.that, [said], weight, guests)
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
            "Count to the end: the gate should open for {cards}. After “{other}”, it may not.",
            cards=listed(cards, seat),
            other=other,
        )
        return both.cause(both.this, [said], len(cards), cards)
    if cards := [
        card for card in that.bar if card.colour in that.winners() and card.colour != seat and card not in this.bar
    ]:
        said = Text(
            "Count to the end: after “{other}”, the gate could open for {cards}.",
            cards=listed(cards, seat),
            other=other,
        )
        return both.cause(both.that, [said], len(cards), cards)
    return None
