"""Clear the way."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.ideas import Cause
from ...text.language import Text
from ..engine.fields import fitting
from ..strategy.contrast import LEAST, BeanIdea, Contrast, Spot, crop_name
from ..strategy.plans import grows
from ..strategy.upshots import Upshot
from .facts import leaves
from .pictures import arrow, card, picture
from .questions import asking, card_with_no_field, offer_to_take

#: How far into the hand a card is a threat.
_NEAR = 4


def causes(both: Contrast) -> Iterator[Cause]:
    """The better move gets rid of a card with no field. Were that card not there, its gain would go."""
    good, bad = both.good, both.bad
    for bean in dict.fromkeys(good.farm.given):
        away = both.table.seats[good.farm.swap.partner] if good.farm.swap else "discard"
        if bean in bad.farm.due and bean not in good.farm.due and not grows(both.fields, bean):
            for crop in both.cut_short(bad, good):
                facts = {"bean": bean, "beans": crop_name(crop)}
                what = Text("you need no field for the turned-up {bean}, so you can keep your {beans}", **facts)
                weight = max(both.promise(crop), both.owed_to(bean)) + 0.1
                yield both.tell(what, weight, ("revealed", away), cards=[bean])
        stranger = not fitting(bad.fields, bean) and not grows(good.fields, bean)
        if both.turns and stranger and bad.hand[:_NEAR].count(bean) > good.hand[:_NEAR].count(bean):
            if bean in good.hand[:_NEAR]:
                what = Text("you hold fewer {bean}, for which you have no field", bean=bean)
            else:
                what = Text("the {bean} leaves your hand before it can force you to sell a field", bean=bean)
            spared = both.outlook.spare * (bad.hand.count(bean) - good.hand.count(bean))
            yield both.tell(what, max(both.owed_to(bean) + spared, LEAST), (both.mark("hand"), away), cards=[bean])


def habit(spot: Spot, upshot: Upshot) -> float:
    """The nearer the front a card with no field was, the better it is gone. That is no reason for a gift."""
    if upshot.farm.swap and not upshot.farm.swap.gets:
        return 0.0
    hand = spot.table.hands[spot.me][: _NEAR * bool(spot.turns)]
    gone = {bean for bean in upshot.farm.given if hand.count(bean) > upshot.hand[:_NEAR].count(bean)}
    return sum(0.3 / (1 + hand.index(bean)) for bean in gone if not grows(upshot.fields, bean))


CLEAR_THE_WAY = BeanIdea(
    id="bohnanza/clear-the-way",
    name=Text("Clear the way"),
    sentence=Text("Trade away the card that would force a sale."),
    picture=picture(
        "clear-the-way",
        card(22, 30, "#9a3"),
        card(42, 30, "#9a3"),
        card(2, 18, "#36c"),
        arrow("M14 12q10-12 30-4m-5-6 5 6-7 3"),
    ),
    is_tactic=True,
    lesson="bohnanza/play-well-trades",
    questions=asking(card_with_no_field, offer_to_take(leaves)),
    causes=causes,
    habit=habit,
)
