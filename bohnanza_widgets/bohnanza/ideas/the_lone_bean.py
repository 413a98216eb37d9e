"""The lone bean."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.ideas import Cause
from ...text.language import N_, Text
from ..engine.amounts import EMPTY, Field
from ..engine.fields import harvestable, protected
from ..strategy.contrast import BeanIdea, Contrast, Spot, crop_name
from ..strategy.plans import Fields
from ..strategy.upshots import Upshot, short
from .facts import brings
from .pictures import arrow, beans, picture, soil
from .questions import asking, card_to_plant, card_with_no_field, field_to_sell, lone_field, offer_to_take


def _trap(spot: Spot, own: Fields) -> tuple[Field, Field] | None:
    """A protected bean, and the growing field that the next new kind would force out, if there is only one to sell."""
    lone = [crop for at, crop in enumerate(own) if protected(spot.terms, own, at)]
    sellable = [own[at] for at in harvestable(spot.terms, own)]
    if lone and EMPTY not in own and len(sellable) == 1 and short(spot.terms, sellable[0]):
        return lone[0], sellable[0]
    return None


def causes(both: Contrast) -> Iterator[Cause]:
    """With protection switched off, the gain would go."""
    good, bad, free = both.good, both.bad, both.unprotected()
    weight = both.gain - free.gain
    lone = [crop for crop in free.bad.sold if crop.count == 1 and crop in bad.farm.fields and crop not in bad.sold]
    for crop in both.cut_short(bad, good) if lone and not both.could_buy else ():
        if crop.count > 1 and crop not in free.bad.sold:
            message = N_("{other} would leave your lone {bean} protected, so making room would cost you your {beans}.")
            words = Text(message, other=both.other, bean=lone[0].bean, beans=crop_name(crop))
            yield both.warn(words, weight + 0.2, cards=[both.plot(lone[0].bean, bad.farm.fields), both.plot(crop.bean)])
    if (trap := _trap(both, bad.fields)) and not _trap(both, good.fields):
        message = N_("{other} would leave your lone {bean} protected, so a new kind could force out your {beans}.")
        words = Text(message, other=both.other, bean=trap[0].bean, beans=crop_name(trap[1]))
        yield both.warn(words, weight / 2, cards=[both.plot(one.bean, bad.fields) for one in trap])


def habit(spot: Spot, upshot: Upshot) -> float:
    return -0.15 if spot.turns and _trap(spot, upshot.fields) else 0.0


THE_LONE_BEAN = BeanIdea(
    id="bohnanza/the-lone-bean",
    name=Text("The lone bean"),
    sentence=Text(
        "A single bean is protected, and can force your big field out. Sell first, or plant in another order."
    ),
    picture=picture(
        "the-lone-bean",
        soil(2, 28),
        soil(34, 28),
        beans("#36c", (16, 48)),
        beans("#9a3", (48, 53), (48, 42), (48, 31)),
        arrow("M4 24q12-14 24 0M48 20V5m-5 5 5-5 5 5"),
    ),
    is_tactic=True,
    lesson="bohnanza/play-well-lone-bean",
    questions=asking(card_with_no_field, lone_field, offer_to_take(brings), field_to_sell(), card_to_plant),
    causes=causes,
    habit=habit,
)
