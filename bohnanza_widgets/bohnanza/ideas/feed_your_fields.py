"""Feed your fields."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.ideas import Cause
from ...text.language import Text
from ..engine.amounts import money
from ..strategy.contrast import BeanIdea, Contrast, Spot
from ..strategy.upshots import Upshot, pays, size
from .pictures import arrow, beans, picture, soil


def causes(both: Contrast) -> Iterator[Cause]:
    """A field that the seat grows ends larger. Without the beans that only this move adds, that gain would go."""
    good, terms = both.good, both.terms
    for bean in dict.fromkeys(good.planted):
        now, count = size(both.fields, bean), good.size(bean)
        fewer = max(now, both.bad.size(bean), size(both.bad.sold, bean))
        if not (now and count > fewer and terms.to_next_coin(bean, fewer)) or size(good.sold, bean):
            continue
        if both.bad.hand.count(bean) > good.hand.count(bean) and both.gain <= 0:
            continue
        facts = {"bean": bean, "count": count, "coins": money(terms.pays(bean, count))}
        if terms.pays(bean, count) > terms.pays(bean, fewer):
            what = Text("your {bean} field grows to {count}, which pays {coins}", **facts)
        elif lack := terms.to_next_coin(bean, count):
            what = Text(
                "your {bean} field grows to {count}, and needs {lack} more for its next coin", lack=lack, **facts
            )
        else:
            continue
        crop = both.outlook.crops[bean]
        arrow = both.source(bean, good), both.plot(bean)
        yield both.tell(what, crop.between(count) - crop.between(fewer), arrow, cards=[bean])


def habit(spot: Spot, upshot: Upshot) -> float:
    """Each bean that joins others of its kind is part of a coin."""
    return 0.4 * sum(
        crop.count - 1 - 1.5 * pays(spot.terms, crop) for crop in upshot.fields + upshot.sold if crop.count
    )


FEED_YOUR_FIELDS = BeanIdea(
    id="bohnanza/feed-your-fields",
    name=Text("Feed your fields"),
    sentence=Text("Plant and trade for the beans that you already grow."),
    unless=Text("A field at its top price needs no more."),
    picture=picture(
        "feed-your-fields",
        soil(14, 36),
        beans("#9a3", (24, 42), (40, 42), (32, 53)),
        beans("#9a3", (32, 8)),
        arrow("M32 17v13m-5-5 5 5 5-5"),
    ),
    is_tactic=True,
    lesson="bohnanza/play-well-harvest",
    rules=("plant-second", "trade"),
    causes=causes,
    habit=habit,
)
