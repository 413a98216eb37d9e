"""Quick coins."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.ideas import Cause
from ...text.language import Text
from ..beans.bean import Bean
from ..engine.amounts import amount, money
from ..strategy.contrast import BeanIdea, Contrast, Spot
from ..strategy.plans import Fields, grows
from ..strategy.upshots import Upshot, pays, short, size
from .pictures import arrow, beans, coin, picture, soil


def _young(spot: Spot, own: Fields) -> Iterator[tuple[Bean, int, int]]:
    """Each field that is new or a single bean: its kind, its size, and how many beans it lacks for a first coin."""
    for crop in own:
        if crop.bean and size(spot.fields, crop.bean) <= 1:
            yield crop.bean, crop.count, 0 if pays(spot.terms, crop) else short(spot.terms, crop) or 9


def causes(both: Contrast) -> Iterator[Cause]:
    """The better move's young field is nearer its first coin than the one, or the bare soil, that the worse has."""
    good, bad = both.good, both.bad
    rivals = [one for one in _young(both, bad.fields) if good.size(one[0]) < one[1]]
    for bean, count, lack in _young(both, good.fields):
        new, fewer = not grows(both.fields, bean), bad.size(bean)
        if (
            count <= fewer
            or (fewer and not new)
            or lack > min(2, both.left[bean])
            or any(lack >= one[2] for one in rivals)
        ):
            continue
        if count == 1 and lack > 1 and not rivals:
            continue
        facts = {"beans": amount(bean, count), "lack": lack, "coins": money(both.terms.pays(bean, count))}
        if not new:
            if count > 1 or not rivals:
                continue
            what = Text(
                "you keep the {bean}, which needs {lack} more to pay. The {rival} would need {longer}",
                bean=bean,
                lack=lack,
                rival=rivals[0][0],
                longer=rivals[0][2],
            )
        elif lack:
            what = Text("you start a field with {beans}, just {lack} short of paying", **facts)
        else:
            what = Text("you start a field with {beans}, worth {coins} at once", **facts)
        crops = both.outlook.crops
        instead = max([crops[bean].between(fewer), *(crops[one[0]].between(one[1]) for one in rivals)])
        arrows = [(both.source(bean, good), both.plot(bean, good.fields))] * new
        yield both.tell(what, crops[bean].between(count) - instead, *arrows, cards=[bean])


def habit(spot: Spot, upshot: Upshot) -> float:
    return sum(0.4 / max(1, lack) for _, _, lack in _young(spot, upshot.fields)) + 0.4 * sum(
        bool(crop.bean and size(spot.fields, crop.bean) > 1) for crop in upshot.fields
    )


QUICK_COINS = BeanIdea(
    id="bohnanza/quick-coins",
    name=Text("Quick coins"),
    sentence=Text("Start a field with the beans that pay soonest: a rare kind, or several at once."),
    unless=Text("A rare bean is slow if few of its kind are left."),
    picture=picture(
        "quick-coins", soil(4, 36), beans("#c33", (14, 48), (30, 48)), coin(50, 14), arrow("M24 30l14-10m-7 0h7v7")
    ),
    is_tactic=True,
    lesson="bohnanza/play-well-counting",
    causes=causes,
    habit=habit,
)
