"""Last turn."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.ideas import Cause
from ...text.language import Name, Text, sentences
from ..engine.amounts import money
from ..engine.tabletop import changed
from ..engine.trade import is_open
from ..strategy.contrast import BeanIdea, Contrast, Spot
from ..strategy.ending import FinalCount, takings, tally
from ..strategy.upshots import Farm, Upshot, pays
from .facts import final_score
from .pictures import arrow, coin, picture
from .questions import asking, offer_to_take, rival_to_beat

#: What the win is worth, in coins of lead.
_WIN = 20


def _count(spot: Spot, farm: Farm) -> FinalCount:
    """The final score, if everyone plants as well as they can and nobody trades again."""
    count, terms = tally(spot.table, farm.swap), spot.terms
    earned = sum(pays(terms, crop) for crop in farm.sold) - terms.field_price * farm.bought
    mine = len(spot.table.coins[spot.me]) + earned + takings(terms, farm.fields, farm.due + farm.optional)
    return count._replace(coins=changed(count.coins, spot.me, mine))


def _merit(spot: Spot, count: FinalCount) -> float:
    return _WIN * count.share(spot.terms, spot.me) + count.lead(spot.me) + 0.1 * count.coins[spot.me]


def causes(both: Contrast) -> Iterator[Cause]:
    good, bad, me = _count(both, both.good.farm), _count(both, both.bad.farm), both.me
    rival = max((seat for seat in range(len(bad.coins)) if seat != me), key=bad.coins.__getitem__)
    seat, weight = both.table.seats[rival], _merit(both, good) - _merit(both, bad)
    facts = {"mine": money(good.coins[me]), "fewer": bad.coins[me], "seat": Name(seat), "theirs": bad.coins[rival]}
    if good.coins[me] > bad.coins[me]:
        what = Text("you finish with {mine} instead of {fewer}", **facts)
    elif good.coins[rival] < bad.coins[rival]:
        what = Text("{seat} finishes with {coins} instead of {theirs}", coins=money(good.coins[rival]), **facts)
    elif good.share(both.terms, me) > bad.share(both.terms, me) and not good.lead(me) and not bad.lead(me):
        what = Text("the tie at {mine} goes better for you, by the cards in hand", **facts)
    else:
        return
    if good.share(both.terms, me) == 1 > bad.share(both.terms, me):
        what = Text("{what}, and you win", what=what)
    cause = both.tell(what, weight, (both.mark("fields"), both.mark("coins")), cards=[f"{seat} coins"])
    if is_open(both.table):
        cause = cause._replace(words=sentences([cause.words, Text("That holds if nobody trades again.")]))
    yield cause


def habit(spot: Spot, upshot: Upshot) -> float:
    return 10 * _merit(spot, _count(spot, upshot.farm))


LAST_TURN = BeanIdea(
    id="bohnanza/last-turn",
    name=Text("Last turn"),
    sentence=Text("Count everyone's coins, and the tie-break, before you trade or plant."),
    picture=picture(
        "last-turn", coin(16, 52), coin(16, 40), coin(16, 28), coin(46, 52), coin(46, 40), arrow("M40 30V4l18 7-18 7")
    ),
    is_tactic=True,
    lesson="bohnanza/play-well-counting",
    questions=asking(rival_to_beat, offer_to_take(final_score)),
    causes=causes,
    habit=habit,
    at_the_end=True,
)
