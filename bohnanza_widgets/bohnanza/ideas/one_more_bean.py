"""One more bean."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.ideas import Cause
from ...text.language import Text
from ..strategy.contrast import LEAST, BeanIdea, Contrast, Spot, crop_name
from ..strategy.upshots import Upshot, short
from .pictures import arrow, beans, coin, picture, soil
from .questions import asking, card_with_no_field, field_one_short, field_to_sell


def causes(both: Contrast) -> Iterator[Cause]:
    """Only the worse move sells a field that is a bean or two from a coin, and nearer than any sold instead."""
    terms = both.terms
    others = [lack for crop in both.good.sold if crop not in both.bad.sold and (lack := short(terms, crop))]
    for crop in both.cut_short(both.bad, both.good):
        bean, lack = crop.bean, short(terms, crop)
        assert bean and lack
        if lack <= min(2, both.left[bean]) and lack < min(others, default=3) and both.good.size(bean) == crop.count:
            what = Text("you keep your {beans}, just {lack} short of the next coin", beans=crop_name(crop), lack=lack)
            yield both.tell(what, (both.promise(crop) + 2 * LEAST) / lack, cards=[both.plot(bean)])


def habit(spot: Spot, upshot: Upshot) -> float:
    """The nearer a field is to its next coin, the more is lost by selling it."""
    return -sum(0.7 / lack for crop in upshot.sold if (lack := short(spot.terms, crop)))


ONE_MORE_BEAN = BeanIdea(
    id="bohnanza/one-more-bean",
    name=Text("One more bean"),
    sentence=Text("Keep the field that is about to pay, and sell the other."),
    picture=picture(
        "one-more-bean",
        soil(4, 36),
        beans("#c33", (14, 42), (30, 42), (14, 53)),
        beans("none", (30, 53)),
        coin(50, 14),
        arrow("M28 28l10-8m-7 0h7v7"),
    ),
    is_tactic=True,
    lesson="bohnanza/play-well-harvest",
    questions=asking(card_with_no_field, field_one_short, field_to_sell()),
    causes=causes,
    habit=habit,
)
