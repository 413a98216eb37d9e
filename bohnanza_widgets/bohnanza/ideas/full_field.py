"""Full field."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.ideas import Cause
from ...text.language import N_, Text
from ..engine.amounts import Field
from ..strategy.contrast import BeanIdea, Contrast, Spot, crop_name
from ..strategy.upshots import Upshot, short
from .pictures import beans, cross, picture, soil
from .questions import asking, card_for_a_field, card_with_no_field, field_to_fill, full_field


def _wasted(spot: Spot, upshot: Upshot) -> Iterator[Field]:
    """The field that the move itself plants in, if that paid the top price already."""
    for was, now in zip(spot.fields, upshot.farm.fields, strict=False):
        if 0 < was.count < now.count and not short(spot.terms, was):
            yield was


def causes(both: Contrast) -> Iterator[Cause]:
    terms = both.terms
    for crop in set(_wasted(both, both.bad)) - set(_wasted(both, both.good)):
        message = N_("{other} would waste a bean: your {beans} already pay the top price.")
        sale = [(both.plot(crop.bean), both.mark("coins"))] * (crop in both.good.farm.sold)
        yield both.warn(Text(message, other=both.other, beans=crop_name(crop)), 0.8, *sale, cards=[crop.bean])
    for crop in both.good.sold:
        if crop in both.fields and crop not in both.bad.sold and not short(terms, crop):
            for kept in both.cut_short(both.bad, both.good):
                what = Text(
                    "you sell {full} at the top price, and your {kept} can go on growing",
                    full=crop_name(crop),
                    kept=crop_name(kept),
                )
                yield both.tell(
                    what,
                    max(both.promise(kept), both.gain) + 0.3,
                    (both.plot(crop.bean), both.mark("coins")),
                    cards=[crop.bean],
                )


def habit(spot: Spot, upshot: Upshot) -> float:
    """A full field is better sold than kept."""
    full = sum(bool(crop.count) and not short(spot.terms, crop) for crop in upshot.fields)
    return -0.8 * len(list(_wasted(spot, upshot))) - 0.3 * full


FULL_FIELD = BeanIdea(
    id="bohnanza/full-field",
    name=Text("Full field"),
    sentence=Text("At the top price, another bean earns nothing. Sell, and start again."),
    picture=picture(
        "full-field",
        soil(14, 36),
        beans("#36c", (24, 42), (40, 42), (24, 53), (40, 53), (24, 31), (40, 31), (32, 11)),
        cross(32, 11),
    ),
    is_tactic=True,
    lesson="bohnanza/play-well-harvest",
    questions=asking(card_with_no_field, card_for_a_field, field_to_fill, full_field),
    causes=causes,
    habit=habit,
)
