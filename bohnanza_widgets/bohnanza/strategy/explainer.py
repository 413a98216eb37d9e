"""What an offer would mean, in words. Nothing here knows or hints at what another seat holds."""

from __future__ import annotations

from ...text.language import Name, Text, all_of, one_of
from ..beans.bean import Beans
from ..engine import fields, trade
from ..engine.amounts import amount, amounts, money
from ..engine.moves import Offer
from ..engine.tabletop import Tabletop
from ..engine.view import View
from .advice import SLIGHT, Cards, adviser, cards_after
from .plans import PlantingPlan, grows, plans


def explain_offer(view: View, offer: Offer) -> list[Text]:
    """What each side would plant and harvest, then how the viewer's hand changes and whether it looks good."""
    table, me = view.table, view.me
    maker, taker = table.seats.index(offer.seat), _taker(view, offer)
    if me is None or me not in (maker, taker):
        lines = _other_side(table, maker, offer.gives, offer.wants) + _taker_side(table, taker, offer)
        return lines if me is None else [*lines, Text("You are not part of this trade.")]
    if me == maker:
        places = tuple(pick.place for pick in offer.picks if pick.place)
        return _own_trade(table, me, offer.gives, offer.wants, places, _taker_side(table, taker, offer))
    return _own_trade(table, me, offer.wants, offer.gives, (), _other_side(table, maker, offer.gives, offer.wants))


def _taker(view: View, offer: Offer) -> int | None:
    table = view.table
    if offer.seat != table.seats[table.active]:
        return table.active
    if offer.to:
        return table.seats.index(offer.to)
    return None if view.me == table.active else view.me


def _own_trade(
    table: Tabletop, me: int, gives: Beans, gets: Beans, places: tuple[int, ...], theirs: list[Text]
) -> list[Text]:
    cards = cards_after(table, me, gives, gets, places)
    value, plan = adviser(table, me).judge(cards)
    lines = _own_side(table, me, cards, plan) + theirs
    if not trade.can_pay(table, me, gives):
        missing = list(gives)
        for bean in trade.tradable(table, me):
            if bean in missing:
                missing.remove(bean)
        return [*lines, Text("You cannot pay for this: you are short of {beans}.", beans=amounts(missing))]
    return [*lines, *_front(table.hands[me], cards.hand), _verdict(table, me, gives, gets, cards, value, plan)]


def _sale(plan: PlantingPlan) -> dict[str, Text]:
    sold = all_of(amount(field.bean, field.count) for field in plan.sold if field.bean)
    return {"sold": sold, "coins": money(plan.coins)}


def _own_side(table: Tabletop, me: int, cards: Cards, plan: PlantingPlan) -> list[Text]:
    if not cards.due:
        return [Text("You would have nothing to plant.")]
    if not plan.sold:
        return [Text("You would plant {beans}, with no need to harvest.", beans=amounts(cards.due))]
    lines = [
        Text(
            "You would plant {beans}, and have to harvest {sold} for {coins}.", beans=amounts(cards.due), **_sale(plan)
        )
    ]
    own = table.fields[me]
    if fields.can_buy(table, me):
        lines.append(Text("You could also make room by buying the third field."))
    elif kept := [
        field.bean
        for index, field in enumerate(own)
        if fields.protected(table.terms, own, index) and field.bean not in cards.due and field not in plan.sold
    ]:
        lines.append(Text("Your single {bean} is protected, so you cannot harvest it first.", bean=kept[0]))
    return lines


def _other_side(table: Tabletop, seat: int, gives: Beans, gets: Beans) -> list[Text]:
    cards, name = cards_after(table, seat, gives, gets), Name(table.seats[seat])
    if not cards.due:
        return [Text("{seat} would have nothing to plant.", seat=name)]
    plan, beans = adviser(table, seat).judge(cards)[1], amounts(cards.due)
    if not plan.sold:
        return [Text("{seat} would plant {beans}, with no need to harvest.", seat=name, beans=beans)]
    facts = {"seat": name, "beans": beans, **_sale(plan)}
    if fields.can_buy(table, seat):
        return [
            Text("{seat} would plant {beans}, and have to buy a field or harvest, say {sold} for {coins}.", **facts)
        ]
    if len({way.sold for way in plans(table.terms, table.fields[seat], cards.due)}) > 1:
        return [Text("{seat} would plant {beans}, and have to harvest something, say {sold} for {coins}.", **facts)]
    return [Text("{seat} would plant {beans}, and have to harvest {sold} for {coins}.", **facts)]


def _taker_side(table: Tabletop, taker: int | None, offer: Offer) -> list[Text]:
    if taker is not None:
        return _other_side(table, taker, offer.wants, offer.gives)
    if not offer.gives:
        return []
    roomy = [Name(table.seats[seat]) for seat in table.from_active()[1:] if _has_room(table, seat, offer.gives)]
    planting = Text("Whoever takes it would plant {beans}.", beans=amounts(offer.gives))
    if roomy:
        return [planting, Text("{seats} could plant that with no need to harvest.", seats=one_of(roomy))]
    return [planting, Text("None of them has a field free for that.")]


def _has_room(table: Tabletop, seat: int, beans: Beans) -> bool:
    """Whether the beans force no sale beyond what those already waiting do."""
    own, waiting = table.fields[seat], table.waiting[seat]
    before, after = (min(len(way.sold) for way in plans(table.terms, own, due)) for due in (waiting, waiting + beans))
    return after <= before


def _front(before: Beans, after: Beans) -> list[Text]:
    if before == after:
        return [Text("Your hand would not change.")]
    if not after:
        return [Text("Your hand would be empty.")]
    if before[0] is after[0]:
        return [Text("Your front card would still be the {bean}.", bean=after[0])]
    return [Text("Your front card would be the {new} instead of the {old}.", new=after[0], old=before[0])]


def _verdict(
    table: Tabletop, me: int, gives: Beans, gets: Beans, cards: Cards, value: float, plan: PlantingPlan
) -> Text:
    advice, own, hand = adviser(table, me), table.fields[me], table.hands[me]
    gain, extra_sales = value - advice.now, len(plan.sold) - len(advice.plan.sold)
    if abs(gain) <= SLIGHT:
        return Text("It looks about even for you: you gain about as much as you give up.")
    if gain > 0:
        if extra_sales < 0:
            return Text("It looks good for you: it saves you from harvesting a field now.")
        if growing := [bean for bean in gets if grows(own, bean)]:
            return Text("It looks good for you: your {bean} field grows.", bean=growing[0])
        if hand[:1] != cards.hand[:1] and not fields.fitting(plan.fields, hand[0]):
            return Text("It looks good for you: you get rid of the {bean}, which has no field.", bean=hand[0])
        if gets and advice.gain(gives, ()) < gain:
            return Text("It looks good for you: {beans} can start a new field.", beans=amounts(gets))
        return Text("It looks good for you: you are better off without {beans}.", beans=amounts(gives))
    if extra_sales > 0:
        return Text("It looks bad for you: it makes you harvest a field too soon.")
    if needed := [bean for bean in gives if grows(own, bean)]:
        return Text("It looks bad for you: you could use the {bean} in your own field.", bean=needed[0])
    if gives and advice.gain(gives, ()) < 0:
        return Text("It looks bad for you: you give up more than you get.")
    return Text("It looks bad for you: you have little use for {beans}.", beans=amounts(gets))


def decline(view: View, offer: Offer, seat: str) -> Text:
    """Why the bot at `seat` leaves an offer. It rests on public facts alone, so it holds whatever the bot's hand is."""
    table = view.table
    index = table.seats.index(seat)
    own = table.fields[index]
    for bean in offer.gives:
        if not fields.fitting(own, bean):
            return Text("I have no field for {bean}.", bean=bean)
    if not _has_room(table, index, offer.gives):
        return Text("I have no room for all of that.")
    for bean in offer.wants:
        if grows(own, bean):
            return Text("I grow {bean} myself.", bean=bean)
    return Text("That trade does not work for me.") if offer.wants else Text("No, thank you. I have other plans.")
