"""Feed your fields."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.ideas import Cause
from ...text.language import Text
from ..beans.bean import Bean
from ..engine.amounts import money
from ..strategy.contrast import LEAST, BeanIdea, Contrast, Spot
from ..strategy.plans import grows
from ..strategy.upshots import Upshot, pays, size
from .facts import brings, leaves
from .pictures import arrow, beans, picture, soil
from .questions import asking, card_to_plant, field_to_feed, field_to_sell, offer_to_take


def _peak(upshot: Upshot, bean: Bean) -> int:
    return size(upshot.fields + upshot.sold, bean)


def causes(both: Contrast) -> Iterator[Cause]:
    """A field that the seat grows gets larger. Without the beans that only this move adds, that gain would go."""
    good, terms = both.good, both.terms
    for bean in both.sown:
        count, fewer = _peak(good, bean), max(size(both.fields, bean), _peak(both.bad, bean))
        if not grows(both.fields, bean) or count <= fewer:
            continue
        facts = {"bean": bean, "count": count, "coins": money(terms.pays(bean, count))}
        lack, crop = terms.to_next_coin(bean, count), both.outlook.crops[bean]
        if terms.pays(bean, count) > terms.pays(bean, fewer):
            what = Text("your {bean} field grows to {count}, which pays {coins}", **facts)
        elif lack and good.size(bean) == count:
            what = Text(
                "your {bean} field grows to {count} and needs {lack} more for its next coin", **facts, lack=lack
            )
        else:
            continue
        arrow = both.source(bean, good), both.plot(bean)
        yield both.tell(what, max(LEAST, crop.between(count) - crop.between(fewer)), arrow, cards=[bean])


def habit(spot: Spot, upshot: Upshot) -> float:
    """Each bean that joins others of its kind is part of a coin, unless it has been counted as a whole one."""
    crops = [crop for crop in upshot.fields + upshot.sold if crop.count]
    return sum(0.4 * (crop.count - 1) - 0.6 * pays(spot.terms, crop) for crop in crops)


FEED_YOUR_FIELDS = BeanIdea(
    id="bohnanza/feed-your-fields",
    name=Text("Feed your fields"),
    sentence=Text("Plant and trade for the beans that you already grow."),
    picture=picture(
        "feed-your-fields",
        soil(14, 36),
        beans("#9a3", (24, 42), (40, 42), (32, 53)),
        beans("#9a3", (32, 8)),
        arrow("M32 17v13m-5-5 5 5 5-5"),
    ),
    is_tactic=True,
    lesson="bohnanza/play-well-growing",
    questions=asking(field_to_feed, offer_to_take(leaves, brings), field_to_sell(), card_to_plant),
    causes=causes,
    habit=habit,
)
