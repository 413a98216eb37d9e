"""No room, no deal."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.ideas import Cause
from ...text.language import N_, Text
from ..strategy.contrast import BeanIdea, Contrast, Spot, crop_name
from ..strategy.plans import grows
from ..strategy.upshots import Upshot, short
from .facts import brings, leaves
from .pictures import beans, cross, picture, soil
from .questions import asking, offer_to_take, offer_with_no_room


def causes(both: Contrast) -> Iterator[Cause]:
    """The worse move takes on a bean that has no field, and without that bean it would sell nothing more."""
    good, bad = both.good, both.bad
    if both.could_buy:
        message = N_("{other} would bring you {bean} with no field: you would sell your {beans} early, or buy a field.")
    else:
        message = N_("{other} would bring you {bean} with no field: you would sell your {beans} early.")
    for bean in dict.fromkeys(bad.farm.swap.gets if bad.farm.swap else ()):
        if bean in good.planted or grows(both.fields, bean):
            continue
        spared = list(both.cut_short(bad, both.follow(bad.farm.lacking(bean))))
        for crop in both.cut_short(bad, good):
            if crop in spared:
                words = Text(message, other=both.other, bean=bean, beans=crop_name(crop))
                yield both.warn(words, max(both.promise(crop), both.gain) + 0.1, cards=[bean, both.plot(crop.bean)])


def habit(spot: Spot, upshot: Upshot) -> float:
    """It minds every early sale that follows a trade for a new kind of bean."""
    swap = upshot.farm.swap
    if swap and not all(grows(spot.fields, bean) for bean in swap.gets):
        return -0.1 * sum(bool(short(spot.terms, crop)) for crop in upshot.sold)
    return 0.0


NO_ROOM_NO_DEAL = BeanIdea(
    id="bohnanza/no-room-no-deal",
    name=Text("No room, no deal"),
    sentence=Text("Turn down a bean that would push out a growing field."),
    picture=picture(
        "no-room-no-deal",
        soil(2, 28),
        soil(34, 28),
        beans("#9a3", (16, 42), (16, 53)),
        beans("#c33", (48, 42), (48, 53)),
        beans("#36c", (32, 14)),
        cross(32, 14),
    ),
    is_tactic=True,
    lesson="bohnanza/play-well-trades",
    questions=asking(offer_with_no_room, offer_to_take(leaves, brings)),
    causes=causes,
    habit=habit,
)
