"""Count the beans."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.ideas import Cause
from ...text.language import Text
from ..engine.amounts import Field
from ..strategy.contrast import BeanIdea, Contrast, Spot
from ..strategy.upshots import Upshot, short
from .facts import brings, uses_up
from .pictures import beans, coin, picture
from .questions import asking, card_with_no_field, offer_to_take, stuck_field


def _hopeless(spot: Spot, upshot: Upshot, crop: Field) -> bool:
    """Whether too few of its kind are left for its next coin."""
    lack = short(spot.terms, crop)
    return bool(crop.bean and lack and lack > spot.left[crop.bean] - upshot.planted.count(crop.bean))


def causes(both: Contrast) -> Iterator[Cause]:
    """The better move sells a field that can never pay more, and so keeps one that can."""
    for crop in both.cut_short(both.good, both.bad):
        if crop.bean and crop in both.fields and _hopeless(both, both.good, crop):
            facts = {"bean": crop.bean, "lack": short(both.terms, crop), "left": both.left[crop.bean]}
            if facts["left"]:
                what = Text(
                    "you sell a field that is stuck: it needs {lack} more {bean}, with only {left} left", **facts
                )
            else:
                what = Text("you sell a field that is stuck: there is no {bean} left to get", **facts)
            yield both.tell(what, max(both.gain, 0) + 0.1, ("discard", both.plot(crop.bean)), cards=[crop.bean])


def habit(spot: Spot, upshot: Upshot) -> float:
    """A field that can never pay more is only in the way."""
    return -0.8 * sum(_hopeless(spot, upshot, crop) for crop in upshot.fields)


COUNT_THE_BEANS = BeanIdea(
    id="bohnanza/count-the-beans",
    name=Text("Count the beans"),
    sentence=Text("Do not wait for beans that can no longer come."),
    picture=picture(
        "count-the-beans",
        beans("#c33", (12, 50), (32, 50)),
        beans("none", (52, 50)),
        coin(12, 18),
        coin(32, 18),
        coin(52, 18),
    ),
    is_tactic=True,
    lesson="bohnanza/play-well-counting",
    questions=asking(card_with_no_field, stuck_field, offer_to_take(brings, uses_up)),
    causes=causes,
    habit=habit,
)
