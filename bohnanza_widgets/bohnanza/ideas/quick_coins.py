"""Quick coins."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.ideas import Cause
from ...text.language import N_, Text
from ..beans.bean import Bean
from ..engine.amounts import amount, money
from ..strategy.contrast import LEAST, BeanIdea, Contrast, Spot
from ..strategy.plans import Fields, grows
from ..strategy.upshots import Upshot, pays, short, size
from .facts import brings
from .pictures import arrow, beans, coin, picture, soil
from .questions import asking, card_to_plant, field_to_sell, offer_to_take, slowest_field

#: A young field is quick if it lacks no more beans than this for its first coin.
_SOON = 2


def _young(spot: Spot, own: Fields) -> dict[Bean, int]:
    """The kinds that are new, or were a single bean, each with how many it lacks for a first coin."""
    return {
        crop.bean: 0 if pays(spot.terms, crop) else short(spot.terms, crop) or 9
        for crop in own
        if crop.bean and size(spot.fields, crop.bean) <= 1
    }


def causes(both: Contrast) -> Iterator[Cause]:
    """The better move's young field is nearer its first coin than whatever the worse has in its place."""
    good, bad, crops = both.good, both.bad, both.outlook.crops
    rivals = {bean: lack for bean, lack in _young(both, bad.fields).items() if good.size(bean) < bad.size(bean)}
    for bean, lack in _young(both, good.fields).items():
        count, fewer = good.size(bean), bad.size(bean)
        if count <= fewer or lack > min(_SOON, both.left[bean]) or lack >= min(rivals.values(), default=9):
            continue
        instead = max([crops[bean].between(fewer), *(crops[one].between(bad.size(one)) for one in rivals)])
        weight = max(LEAST, crops[bean].between(count) - instead)
        facts = {"beans": amount(bean, count), "lack": lack, "coins": money(both.terms.pays(bean, count))}
        if bean in both.sown and not grows(both.fields, bean) and (count > 1 or lack == 1 or rivals):
            if lack:
                what = Text("you start a field with {beans}, just {lack} short of paying", **facts)
            else:
                what = Text("you start a field with {beans}, worth {coins} at once", **facts)
            yield both.tell(what, weight, (both.source(bean, good), both.plot(bean, good.fields)), cards=[bean])
        elif count == 1 and grows(both.fields, bean) and rivals:
            rival = min(rivals, key=rivals.__getitem__)
            message = N_("you keep the {bean}, which needs {lack} more to pay, where the {rival} needs {longer}")
            what = Text(message, bean=bean, lack=lack, rival=rival, longer=rivals[rival])
            yield both.tell(what, weight, cards=[bean, rival])


def habit(spot: Spot, upshot: Upshot) -> float:
    """Any field in use counts, but a young one only as far as it is near paying."""
    young = _young(spot, upshot.fields)
    return sum(0.4 / max(1, young.get(crop.bean, 0)) for crop in upshot.fields if crop.bean)


QUICK_COINS = BeanIdea(
    id="bohnanza/quick-coins",
    name=Text("Quick coins"),
    sentence=Text("Start a field with the beans that pay soonest: a rare kind, or several at once."),
    picture=picture(
        "quick-coins", soil(4, 36), beans("#c33", (14, 48), (30, 48)), coin(50, 14), arrow("M24 30l14-10m-7 0h7v7")
    ),
    is_tactic=True,
    lesson="bohnanza/play-well-growing",
    questions=asking(offer_to_take(brings), slowest_field, field_to_sell(), card_to_plant),
    causes=causes,
    habit=habit,
)
