"""Keep a buffer."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.ideas import Cause
from ...text.language import Text
from ..engine.fields import fitting
from ..strategy.contrast import LEAST, BeanIdea, Contrast, Spot
from ..strategy.plans import grows
from ..strategy.upshots import Upshot
from .facts import in_hand
from .pictures import arrow, card, picture
from .questions import asking, card_that_holds_back, card_with_no_field, field_to_sell


def causes(both: Contrast) -> Iterator[Cause]:
    """The better move keeps a card that fits ahead of one that does not. Without the second, its gain would go."""
    good, bad = both.good, both.bad
    if not both.turns or good.farm.given or len(good.hand) <= len(bad.hand):
        return
    buffer, strangers = good.hand[0], [bean for bean in bad.hand[:2] if not fitting(bad.fields, bean)]
    if strangers and fitting(good.fields, buffer) and good.hand.index(strangers[0]) > bad.hand.index(strangers[0]):
        facts = {"buffer": buffer, "stranger": strangers[0]}
        if strangers[0] is bad.hand[0]:
            what = Text("your next turn starts with the {buffer}, so the {stranger} cannot force a sale yet", **facts)
        else:
            what = Text("one more card stays ahead of the {stranger}, which has no field", **facts)
        arrow = both.mark("hand"), both.plot(buffer if grows(good.fields, buffer) else None, good.fields)
        yield both.tell(what, max(LEAST, both.owed_to(strangers[0])), arrow, cards=[buffer, strangers[0]])


def habit(spot: Spot, upshot: Upshot) -> float:
    """It would rather not end its planting with a front card that has no field."""
    planting = spot.table.phase.from_hand and spot.turns
    return -0.25 if planting and upshot.hand and not fitting(upshot.fields, upshot.hand[0]) else 0.0


KEEP_A_BUFFER = BeanIdea(
    id="bohnanza/keep-a-buffer",
    name=Text("Keep a buffer"),
    sentence=Text("Stop after one planting, so that the second card holds back a bad third."),
    picture=picture("keep-a-buffer", card(42, 20, "#36c"), card(14, 20, "#9a3"), arrow("M37 10v44")),
    is_tactic=True,
    lesson="bohnanza/play-well-hand",
    questions=asking(card_with_no_field, card_that_holds_back, field_to_sell(in_hand)),
    causes=causes,
    habit=habit,
)
