"""What moves are called, in the words of the board's buttons."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...text.language import LANGUAGES, Text
from ...text.spelling import bare, fold
from ..beans.bean import HIDDEN, Bean
from . import fields
from .amounts import amount, amounts, money
from .moves import BUY, NEXT, Move, Pick, offer_move, simple
from .public import Public
from .tabletop import PLANT, Tabletop
from .view import View

GOING_ON = _STOP_PLANTING, _END_TRADING, _END_TURN = Text("Stop planting"), Text("End trading"), Text("End turn")


def move_name(move: Move, seen: bool, view: Public) -> Text:
    """Any seat may harvest or make an offer, so those are named in full from the mover's own view, not from a state.

    Which copy is given is left out: it would show a card's place in a hand.
    """
    table, mover = view._table, view.me if isinstance(view, View) else None
    match move.verb:
        case "plant":
            return _planting(table, move, seen)
        case "harvest":
            return _harvest(table, move.number, mover)
        case "offer":
            return _offer(move, move.to or (view.active if mover not in (None, table.active) else None))
        case "accept" | "remove":
            return _answer(table, move, mover)
        case "discard":
            bean = move.bean or (seen and move.picks[0].bean)
            return Text("Discard the {bean}", bean=bean) if bean else Text("Discard a card")
        case "buy":
            return Text("Buy the third field for {coins}", coins=money(table.terms.field_price))
    return going_on(table)


def going_on(table: Tabletop) -> Text:
    """What "next" does here."""
    if table.phase == PLANT:
        return _STOP_PLANTING
    return _END_TURN if table.terms.duel else _END_TRADING


def _planting(table: Tabletop, move: Move, seen: bool) -> Text:
    bean = move.bean or (table.hands[table.active][0] if seen else HIDDEN)
    if bean is HIDDEN:
        return Text("Plant the front card in field {number}", number=move.number)
    return Text("Plant the {bean} in field {number}", bean=bean, number=move.number)


def _harvest(table: Tabletop, number: int, mover: int | None) -> Text:
    crops = [
        own[number - 1]
        for seat, own in enumerate(table.fields)
        if mover in (None, seat) and fields.may_harvest(table, seat)
        if number - 1 in fields.harvestable(table.terms, own)
    ]
    if len(set(crops)) != 1 or not (bean := crops[0].bean):
        return Text("Harvest field {number}", number=number)
    count = crops[0].count
    return Text("Harvest {beans} for {coins}", beans=amount(bean, count), coins=money(table.terms.pays(bean, count)))


def _offer(move: Move, to: str | None) -> Text:
    facts = {"gives": amounts(pick.bean for pick in move.picks), "wants": amounts(move.wants), "to": to}
    if move.wants:
        return Text("Offer {to} {gives} for {wants}", **facts) if to else Text("Offer {gives} for {wants}", **facts)
    return Text("Offer {to} {gives} as a gift", **facts) if to else Text("Offer {gives} as a gift", **facts)


def _answer(table: Tabletop, move: Move, mover: int | None) -> Text:
    offer = next(offer for offer in table.offers if offer.id == move.number)
    facts = {"seat": offer.seat, "gives": amounts(offer.gives), "wants": amounts(offer.wants)}
    if move.verb == "accept":
        if offer.wants:
            return Text("Accept {seat}'s offer of {gives} for {wants}", **facts)
        return Text("Accept {seat}'s gift of {gives}", **facts)
    if mover == table.seats.index(offer.seat):
        if offer.wants:
            return Text("Take back the offer of {gives} for {wants}", **facts)
        return Text("Take back the gift of {gives}", **facts)
    if offer.wants:
        return Text("Remove {seat}'s offer of {gives} for {wants}", **facts)
    return Text("Remove {seat}'s gift of {gives}", **facts)


def move_named(name: object, view: View) -> Move | None:
    """Each move that the words could mean is named in its turn, so whatever is printed is read back."""
    wanted, typed = bare(name), fold(name)
    for lang in LANGUAGES:
        beans = [bean for bean in view.table.terms.kinds if fold(bean.text.say(lang)) in typed]
        for move in (*_simple_moves(view, beans), *_offers(view, _counted(typed, beans, lang))):
            if bare(move_name(move, False, view).say(lang)) == wanted:
                return move
    return None


def _simple_moves(view: View, beans: list[Bean]) -> Iterator[Move]:
    yield from (NEXT, BUY)
    for number in range(1, len(view.fields(view.seat or view.active)) + 1):
        yield simple("harvest", None, number)
        yield from (simple("plant", bean, number) for bean in (None, *beans))
    yield from (simple("discard", bean) for bean in (None, *beans))
    yield from (simple(verb, None, offer.id) for offer in view.offers for verb in ("accept", "remove"))


def _counted(typed: str, beans: list[Bean], lang: str) -> list[list[Bean]]:
    """Each amount in the words, such as "2 soy", in order. A name may hold a shorter one, so the longest goes first."""
    beans = sorted(beans, key=lambda bean: -len(bean.text.say(lang)))
    amounts = (re.escape(fold(amount(bean, 0).say(lang))).replace("0", r"(\d\d?)", 1) for bean in beans)
    found = re.finditer("|".join(amounts), typed)
    return [[beans[at - 1]] * int(match[at]) for match in found if (at := match.lastindex)]


def _offers(view: View, amounts: list[list[Bean]]) -> Iterator[Move]:
    for cut in range(1, len(amounts) + 1):
        gives, wants = ([bean for cards in side for bean in cards] for side in (amounts[:cut], amounts[cut:]))
        yield from (offer_move(map(Pick, gives), wants, to) for to in (None, *view.seats))
