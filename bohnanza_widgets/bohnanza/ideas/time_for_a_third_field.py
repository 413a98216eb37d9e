"""Time for a third field."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.ideas import Cause
from ...text.language import N_, Text
from ..engine.amounts import EMPTY, money
from ..strategy.contrast import BeanIdea, Contrast, Spot
from ..strategy.upshots import Upshot
from .pictures import arrow, beans, coin, picture, soil
from .questions import asking, card_with_no_field, field_to_sell, time_left

#: How many turns of its own a seat needs for each coin of the price.
TURNS_A_COIN = 2


def _in_time(spot: Spot) -> bool:
    return spot.turns >= TURNS_A_COIN * spot.terms.field_price


def causes(both: Contrast) -> Iterator[Cause]:
    good, bad, price = both.good, both.bad, money(both.terms.field_price)
    arrow = both.mark("coins"), both.mark("fields")
    if good.farm.bought and not bad.farm.bought and _in_time(both):
        what = Text(
            "you have three fields for about {turns} more turns, which is usually enough to earn back {price}",
            turns=both.turns,
            price=price,
        )
        yield both.tell(what, 3, arrow, cards=["deck"])
    elif bad.farm.bought and not good.farm.bought and not _in_time(both):
        if both.turns > 1:
            message = N_("Do not buy the third field: with about {turns} turns left, it rarely earns back its {price}.")
        else:
            message = N_("Do not buy the third field: the game ends too soon for it to earn back its {price}.")
        words = Text(message, turns=both.turns, price=price)
        yield both.warn(words, 3, cards=["deck"])


def habit(spot: Spot, upshot: Upshot) -> float:
    """In time, the field is worth its price, as soon as there is a bean for it."""
    if not upshot.farm.bought:
        return 0.0
    return spot.terms.field_price + 0.5 if _in_time(spot) and EMPTY not in upshot.fields else -9.0


TIME_FOR_A_THIRD_FIELD = BeanIdea(
    id="bohnanza/time-for-a-third-field",
    name=Text("Time for a third field"),
    sentence=Text("Buy it when a bean needs room, if you have about two turns left for each coin that it costs."),
    picture=picture(
        "time-for-a-third-field",
        soil(1, 18),
        soil(23, 18),
        soil(45, 18),
        beans("#9a3", (10, 48)),
        beans("#c33", (32, 48)),
        coin(32, 14),
        arrow("M44 14q10 2 10 16m-5-5 5 5 4-6"),
    ),
    is_tactic=False,
    lesson="bohnanza/play-well-third-field",
    questions=asking(card_with_no_field, time_left, field_to_sell()),
    causes=causes,
    habit=habit,
)
