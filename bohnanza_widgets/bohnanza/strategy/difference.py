"""What a move does better than another, in plain words, for when no idea names it."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.ideas import Cause, Dilemma
from ...text.language import Name, Text
from ..engine.amounts import EMPTY, amount, amounts, money
from .advice import adviser
from .contrast import Contrast, contrast_of, crop_name, heaviest
from .plans import grows
from .upshots import Upshot, pays


def difference(dilemma: Dilemma) -> Cause | None:
    return plain_cause(contrast_of(dilemma))


def plain_cause(both: Contrast) -> Cause | None:
    return None if both.ending else heaviest([*_fields(both), *_cards(both), *_leftovers(both)])


def _takings(both: Contrast, upshot: Upshot) -> int:
    return sum(pays(both.terms, crop) for crop in upshot.fields + upshot.sold)


def _fields(both: Contrast) -> Iterator[Cause]:
    good, bad = both.good, both.bad
    if (more := _takings(both, good) - _takings(both, bad)) > 0 and good.farm.bought == bad.farm.bought:
        yield both.tell(Text("your beans are worth {coins} more", coins=money(more)), more)
    for crop in both.cut_short(bad, good):
        what = Text("you keep your {beans}, and that field can go on growing", beans=crop_name(crop))
        yield both.tell(what, both.promise(crop), cards=[both.plot(crop.bean)])
    for bean in both.sown:
        if good.size(bean) and not bad.size(bean) and all(crop.bean is not bean for crop in both.fields):
            what = Text("you start a new field with {beans}", beans=amount(bean, good.size(bean)))
            yield both.tell(what, 0.1, (both.source(bean, good), both.plot(bean, good.fields)))
    if EMPTY in good.fields and EMPTY not in bad.fields and not good.farm.bought:
        yield both.tell(Text("you have a field free for the next new bean"), 0.15, cards=[both.plot(None, good.fields)])
    if bad.farm.bought and not good.farm.bought:
        yield both.tell(Text("you keep the {coins} that a field costs", coins=money(both.terms.field_price)), 0.3)


def _leftovers(both: Contrast) -> Iterator[Cause]:
    """In the duel, the turned-up cards that are not planted go to the opponent."""
    if both.table.phase.plants_from != "revealed":
        return
    seat, theirs = both.table.seats[1 - both.me], both.table.fields[1 - both.me]
    for bean in both.sown:
        if grows(theirs, bean) and bean not in both.bad.planted:
            what = Text("you take the {bean} that {seat} grows, instead of leaving it", bean=bean, seat=Name(seat))
            yield both.tell(what, 0.5, ("revealed", both.plot(bean, both.good.fields)), cards=[f"{seat} fields"])


def _cards(both: Contrast) -> Iterator[Cause]:
    good, bad = both.good, both.bad
    if bad.farm.given and len(bad.hand) < len(good.hand) and both.gain > 0:
        given, hand = amounts(bad.farm.given), [both.mark("hand")]
        if bad.farm.swap:
            yield both.warn(Text("{other} would cost you {beans}.", other=both.other, beans=given), 0.05, cards=hand)
        else:
            yield both.tell(Text("you keep {beans} in your hand, to plant later", beans=given), 0.05, cards=hand)
    if (swap := bad.farm.swap) and not good.farm.swap:
        theirs, seat = adviser(both.table, both.me).partners_gain(swap), both.table.seats[swap.partner]
        if theirs > max(0, -both.gain):
            words = Text("{other} would help {seat} more than you.", other=both.other, seat=Name(seat))
            yield both.warn(words, 0.06, cards=[f"{seat} fields"])
