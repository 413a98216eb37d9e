"""What is true of a field, a card or an offer, in words. These are the replies to a puzzle's questions."""

from __future__ import annotations

from collections import Counter

from ...text.language import Name, Plural, Text, sentences
from ..beans.bean import Bean
from ..engine.amounts import EMPTY, Field, amount, amounts, field_of, money
from ..strategy.contrast import Spot, crop_name
from ..strategy.ending import FinalCount, Swap, tally
from ..strategy.plans import grows
from ..strategy.upshots import pays, short, size, traded


def price(spot: Spot, crop: Field) -> Text:
    facts = {"beans": crop_name(crop), "coins": money(pays(spot.terms, crop))}
    if not (lack := short(spot.terms, crop)):
        return Text("Your field of {beans} pays {coins}, the top price. More would earn nothing.", **facts)
    then = money(pays(spot.terms, field_of(crop.bean, crop.count + lack)))
    return Text("Your field of {beans} pays {coins}, and needs {lack} more for {then}.", lack=lack, then=then, **facts)


def in_hand(spot: Spot, crop: Field) -> Text:
    held = [bean for bean in spot.table.hands[spot.me] if bean is crop.bean]
    if not held:
        return Text("Your hand has no {bean}.", bean=crop.bean)
    return Text("Your hand has {beans} to come.", beans=amounts(held))


def supply(spot: Spot, crop: Field, taken: int = 0) -> Text:
    """`taken` are about to be traded for. A card that is unseen may be in a pile of coins, so it is "at most"."""
    assert crop.bean
    facts = {"beans": amount(crop.bean, spot.terms.cards(crop.bean)), "left": spot.left[crop.bean] - taken}
    if facts["left"]:
        return Text("The game has {beans}, and at most {left} more can reach you.", **facts)
    return Text("The game has {beans}, and no more can reach you.", **facts)


def home(spot: Spot, bean: Bean) -> Text:
    if grows(spot.fields, bean):
        return Text("The {bean} can join your {beans}.", bean=bean, beans=amount(bean, size(spot.fields, bean)))
    if EMPTY in spot.fields:
        return Text("The {bean} would take an empty field.", bean=bean)
    return Text("The {bean} has no field, so it needs room.", bean=bean)


def sown(spot: Spot, bean: Bean, count: int) -> Text:
    total = size(spot.fields, bean) + count
    facts = {"beans": amount(bean, count), "total": total, "coins": money(spot.terms.pays(bean, total))}
    if grows(spot.fields, bean):
        return Text("With {beans}, your field grows to {total} and pays {coins}.", **facts)
    if EMPTY in spot.fields:
        return Text("In an empty field, {beans} would pay {coins}.", **facts)
    return Text("You would have to make room for {beans}, worth {coins}.", **facts)


def brings(spot: Spot, swap: Swap) -> Text:
    return sentences(sown(spot, bean, count) for bean, count in Counter(swap.gets).items())


def leaves(spot: Spot, swap: Swap) -> Text:
    hand, given = traded(spot.table, swap).hand, amounts(swap.gives)
    if not swap.gives:
        return Text("It is a gift, so you get rid of nothing.")
    if hand[:1] == spot.table.hands[spot.me][:1] or not hand:
        return Text("You give {beans}.", beans=given)
    return Text("You give {beans}, and the {bean} comes to the front.", beans=given, bean=hand[0])


def uses_up(spot: Spot, swap: Swap) -> Text:
    return sentences(supply(spot, field_of(bean, count), count) for bean, count in Counter(swap.gets).items())


def standing(spot: Spot, count: FinalCount, seat: int) -> Text:
    cards = Plural("{n} card in hand", "{n} cards in hand", count.cards[seat])
    facts = {"coins": money(count.coins[seat]), "cards": cards}
    if seat == spot.me:
        return Text("You would finish with {coins} and {cards}.", **facts)
    return Text("{seat} would finish with {coins} and {cards}.", seat=Name(spot.table.seats[seat]), **facts)


def strongest_rivals(spot: Spot, count: FinalCount) -> list[int]:
    rivals = [seat for seat in range(len(count.coins)) if seat != spot.me]
    return [seat for seat in rivals if count.coins[seat] == max(count.coins[other] for other in rivals)]


def final_score(spot: Spot, swap: Swap) -> Text:
    count = tally(spot.table, swap)
    return sentences(standing(spot, count, seat) for seat in (spot.me, *strongest_rivals(spot, count)))
