"""Don't feed the leader."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.ideas import Cause
from ...text.language import Text
from ..strategy.contrast import BeanIdea, Contrast, Spot
from ..strategy.ending import takings
from ..strategy.upshots import Upshot
from .pictures import beans, coin, cross, picture


def _fed(spot: Spot, upshot: Upshot) -> int:
    table, swap = spot.table, upshot.farm.swap
    if not swap:
        return 0
    wealth = [len(c) + takings(spot.terms, own, ()) for c, own in zip(table.coins, table.fields, strict=True)]
    own = table.fields[swap.partner]
    return (wealth[swap.partner] == max(wealth)) * (takings(spot.terms, own, swap.gives) - takings(spot.terms, own, ()))


def causes(both: Contrast) -> Iterator[Cause]:
    yield from ()


def habit(spot: Spot, upshot: Upshot) -> float:
    return -0.5 * _fed(spot, upshot)


DONT_FEED_THE_LEADER = BeanIdea(
    id="bohnanza/dont-feed-the-leader",
    name=Text("Don't feed the leader"),
    sentence=Text("A trade that is good for you can be better for them."),
    unless=Text("A trade that brings you more than them is still good."),
    picture=picture(
        "dont-feed-the-leader", coin(46, 52), coin(46, 40), coin(46, 28), beans("#9a3", (10, 40)), cross(24, 40)
    ),
    is_tactic=False,
    lesson="bohnanza/play-well-rivals",
    causes=causes,
    habit=habit,
)
