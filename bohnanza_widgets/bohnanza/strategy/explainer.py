"""What an offer would mean, in words. Nothing here knows or hints at what another seat holds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from ...core.games import game_of
from ...core.ideas import Idea
from ...text.language import N_, Name, Text, Word, all_of, one_of, sentences
from ..beans.bean import HIDDEN, Beans
from ..engine import fields, trade
from ..engine.amounts import amount, amounts, money
from ..engine.moves import Offer
from ..engine.tabletop import Tabletop
from ..engine.view import View
from .advice import SLIGHT, Cards, adviser, cards_after, taking
from .contrast import BeanIdea, Contrast, expected_swap
from .difference import plain_cause
from .ending import FinalCount, Swap, tally
from .plans import PlantingPlan, grows, plans
from .upshots import traded, untouched


def explain_offer(view: View, offer: Offer) -> list[Text]:
    """What each side would plant and harvest, then how the viewer's hand changes and whether it looks good."""
    table, me = view.table, view.me
    maker, taker = table.seats.index(offer.seat), _taker(view, offer)
    if me is None or me not in (maker, taker):
        lines = _other_side(table, maker, offer.gives, offer.wants) + _taker_side(table, taker, offer)
        return lines if me is None else [*lines, Text("You are not part of this trade.")]
    if me == maker:
        return _own_trade(view, expected_swap(table, offer), _taker_side(table, taker, offer))
    return _own_trade(view, taking(table, me, offer), _other_side(table, maker, offer.gives, offer.wants))


def _taker(view: View, offer: Offer) -> int | None:
    table = view.table
    if offer.seat != table.seats[table.active]:
        return table.active
    if offer.to:
        return table.seats.index(offer.to)
    return None if view.me == table.active else view.me


def _own_trade(view: View, swap: Swap, theirs: list[Text]) -> list[Text]:
    table, ideas = view.table, game_of(view).ideas()
    me, _, gives, gets, places = swap
    cards = cards_after(table, me, gives, gets, places)
    plan = adviser(table, me).judge(cards)[1]
    lines = _own_side(table, me, cards, plan) + theirs
    if missing := trade.short_of(table, me, gives):
        if len(missing) > table.hands[me].count(HIDDEN):
            return [*lines, Text("You cannot pay for this: you are short of {beans}.", beans=amounts(missing))]
        lines.append(Text("That takes {beans} from your unknown cards.", beans=amounts(missing)))
    if adviser(table, me).ending:
        return [*lines, _last_verdict(table, swap, tally(table), tally(table, swap))]
    return [*lines, *_front(table.hands[me], cards.hand), _verdict(table, swap, ideas)]


def _figures(table: Tabletop, swap: Swap, before: FinalCount, after: FinalCount) -> Text:
    """As in "you +1, B +3, and B overtakes you"."""
    mine, theirs = (f"{after.coins[seat] - before.coins[seat]:+}" for seat in (swap.seat, swap.partner))
    was, lead = (each.coins[swap.seat] - each.coins[swap.partner] for each in (before, after))
    facts = {"mine": mine, "theirs": theirs, "seat": Name(table.seats[swap.partner])}
    if was >= 0 > lead:
        return Text("you {mine}, {seat} {theirs}, and {seat} overtakes you", **facts)
    if was <= 0 < lead:
        return Text("you {mine}, {seat} {theirs}, and you overtake {seat}", **facts)
    return Text("you {mine}, {seat} {theirs}", **facts)


def _last_verdict(table: Tabletop, swap: Swap, before: FinalCount, after: FinalCount) -> Text:
    merit, figures = adviser(table, swap.seat).merit(swap), _figures(table, swap, before, after)
    if merit > SLIGHT:
        verdict = Text("It is good for you: {figures}.", figures=figures)
    elif merit < -SLIGHT:
        verdict = Text("It is bad for you: {figures}.", figures=figures)
    else:
        verdict = Text("It gains you nothing: {figures}.", figures=figures)
    ends = Text(
        "This is the last turn. If nobody trades again, you {traded} with this trade, and {untraded} without it.",
        traded=_finish(table, swap.seat, after),
        untraded=_finish(table, swap.seat, before),
    )
    return sentences([verdict, ends])


def _finish(table: Tabletop, me: int, end: FinalCount) -> Text:
    share, facts = end.share(table.terms, me), {"mine": end.coins[me], "theirs": end.coins[me] - end.lead(me)}
    if 0 < share < 1:
        return Text("share the win")
    if not end.lead(me):
        return Text("win a tie") if share else Text("lose a tie")
    return Text("win {mine} to {theirs}", **facts) if share else Text("lose {mine} to {theirs}", **facts)


def _sale(plan: PlantingPlan) -> dict[str, Text]:
    sold = all_of(amount(field.bean, field.count) for field in plan.sold if field.bean)
    return {"sold": sold, "coins": money(plan.coins)}


def _has_choice(table: Tabletop, seat: int, due: Beans) -> bool:
    return len({way.sold for way in plans(table.terms, table.fields[seat], due)}) > 1


def _own_side(table: Tabletop, me: int, cards: Cards, plan: PlantingPlan) -> list[Text]:
    if not cards.due:
        return [Text("You would have nothing to plant.")]
    if not plan.sold:
        return [Text("You would plant {beans}, with no need to harvest.", beans=amounts(cards.due))]
    own, facts = table.fields[me], {"beans": amounts(cards.due), **_sale(plan)}
    if _has_choice(table, me, cards.due):
        lines = [Text("You would plant {beans}, and have to harvest something, say {sold} for {coins}.", **facts)]
    else:
        lines = [Text("You would plant {beans}, and have to harvest {sold} for {coins}.", **facts)]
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
    if _has_choice(table, seat, cards.due):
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
    if HIDDEN in before:
        return []
    if before == after:
        return [Text("Your hand would not change.")]
    if not after:
        return [Text("Your hand would be empty.")]
    if before[0] is after[0]:
        return [Text("Your front card would still be the {bean}.", bean=after[0])]
    return [Text("Your front card would be the {new} instead of the {old}.", new=after[0], old=before[0])]


def _verdict(table: Tabletop, swap: Swap, ideas: Sequence[Idea]) -> Text:
    """It is read off the two figures just as they are shown, so it cannot disagree with them."""
    advice, seat = adviser(table, swap.seat), Name(table.seats[swap.partner])
    gains = advice.gain(swap.gives, swap.gets, swap.places), advice.partners_gain(swap)
    mine, theirs = (round(10 * gain) / 10 for gain in gains)
    farms = traded(table, swap), untouched(table, swap.seat)
    if 0 < mine < theirs:
        verdict = Text("It looks useful to you, but it helps {seat} more.", seat=seat)
    elif mine > 0:
        both = Contrast(table, swap.seat, farms, Word("subject", "Not trading"), N_("With it, {what}."))
        verdict = sentences([Text("It looks good for you."), *_cause(both, ideas)])
    elif mine < 0:
        both = Contrast(table, swap.seat, farms[::-1], Text("This trade"), N_("Without it, {what}."))
        verdict = sentences([Text("It looks bad for you."), *_cause(both, ideas)])
    elif theirs > 0:
        verdict = Text("It looks bad for you: it helps {seat} more than you.", seat=seat)
    else:
        verdict = Text("It looks about even for you: you gain about as much as you give up.")
    figures = Text("you {mine}, {seat} {theirs}", mine=f"{mine:+.1f}", theirs=f"{theirs:+.1f}", seat=seat)
    return sentences([verdict, Text("Coins to expect, now and later: {figures}.", figures=figures)])


def _cause(both: Contrast, ideas: Sequence[Idea]) -> list[Text]:
    """The weightiest idea's words and its name, or else the plain difference."""
    seen = [(cause, idea) for idea in cast(Sequence[BeanIdea], ideas) if (cause := idea.cause(both))]
    if seen:
        cause, idea = max(seen, key=lambda one: one[0].weight)
        return [cause.words, Text("{idea}.", idea=idea.name)]
    return [plain.words] if (plain := plain_cause(both)) else []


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
