"""Answering an offer: accepting it, or removing it from the board."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.events import Kind, Transfer
from ....text.language import Text
from .. import trade
from ..amounts import amounts
from ..moves import Move, Offer, Words, accept_move, read_picks, simple
from ..tabletop import Tabletop
from . import Verb, only, refusal
from .offer import check_payment, check_trading


def _find(table: Tabletop, number: int) -> Offer:
    for offer in table.offers:
        if offer.id == number:
            return offer
    raise refusal(
        Text("Offer {number} is not on the board. It may have been taken, removed or never made.", number=number)
    )


def _meant(table: Tabletop, move: Move, legal: Sequence[Move]) -> Offer:
    check_trading(table)
    return _find(table, move.number or only(legal, Text("No offer is open to you.")).number)


def _take_down(table: Tabletop, offer: Offer) -> Offer:
    table.offers = tuple(other for other in table.offers if other is not offer)
    return offer


def _facts(offer: Offer) -> dict[str, object]:
    return {"seat": offer.seat, "gives": amounts(offer.gives), "wants": amounts(offer.wants)}


def _read_accept(words: Words) -> Move | None:
    match words:
        case [int(number), *rest] if number > 0 and (picks := read_picks(rest)):
            return accept_move(number, picks)
    return None


def _acceptable(table: Tabletop, seat: int) -> list[Move]:
    return [simple("accept", None, offer.id) for offer in trade.open_to(table, seat)]


def _judge_accept(table: Tabletop, seat: int, move: Move, legal: Sequence[Move]) -> Move:
    offer = _meant(table, move, legal)
    if offer.seat == table.seats[seat]:
        raise refusal(Text("You cannot trade with yourself."))
    if not trade.may_take(table, seat, offer):
        if offer.to:
            raise refusal(Text("That offer is for {seat} alone.", seat=offer.to))
        active = table.seats[table.active]
        raise refusal(Text("Every trade has the active player on one side, so only {seat} can accept it.", seat=active))
    check_payment(table, seat, offer.wants, move.picks)
    return move if move.number else simple("accept", None, offer.id)


def _accept(table: Tabletop, seat: int, move: Move) -> None:
    """Both sides hand over their cards, which wait beside the fields. Offers that cannot be paid now lapse."""
    offer = _take_down(table, _find(table, move.number))
    maker = table.seats.index(offer.seat)
    sides = (maker, seat, offer.picks), (seat, maker, trade.with_picks(offer.wants, move.picks))
    sent = [(giver, taker, *card) for giver, taker, picks in sides for card in trade.give(table, giver, taker, picks)]
    lapsed = [other for other in table.offers if not trade.can_pay(table, table.seats.index(other.seat), other.gives)]
    table.offers = tuple(other for other in table.offers if other not in lapsed)
    if story := table.story:
        facts = _facts(offer) | {"seat": story.who(seat), "maker": offer.seat}
        if offer.wants:
            sentence = Text("{seat} trades {wants} to {maker} for {gives}.", **facts)
        else:
            sentence = Text("{seat} accepts {gives} as a gift from {maker}.", **facts)
        transfers = [
            Transfer(story.zone(zone, giver), place, story.zone("waiting", taker), bean)
            for giver, taker, zone, place, bean in sent
        ]
        story.add("trade", seat, sentence, *transfers)
        for other in lapsed:
            owner = table.seats.index(other.seat)
            sentence = Text(
                "Offer {number} is off: {seat} can no longer pay it.", seat=story.who(owner), number=other.id
            )
            story.add("offer-lapses", owner, sentence, kind=Kind.ROUTINE)


def _name_accept(table: Tabletop, move: Move, mover: int | None, seen: bool) -> Text:
    offer = _find(table, move.number)
    if offer.wants:
        return Text("Accept {seat}'s offer of {gives} for {wants}", **_facts(offer))
    return Text("Accept {seat}'s gift of {gives}", **_facts(offer))


ACCEPT = Verb("accept", _acceptable, _judge_accept, _accept, _name_accept, forms=("N",), read=_read_accept)


def _removable(table: Tabletop, seat: int) -> list[Move]:
    name = table.seats[seat]
    return [simple("remove", None, offer.id) for offer in table.offers if seat == table.active or name == offer.seat]


def _judge_remove(table: Tabletop, seat: int, move: Move, legal: Sequence[Move]) -> Move:
    meant = simple("remove", None, _meant(table, move, legal).id)
    if meant not in legal:
        raise refusal(Text("Only its maker or the active player can remove an offer."))
    return meant


def _remove(table: Tabletop, seat: int, move: Move) -> None:
    _take_down(table, _find(table, move.number))
    if story := table.story:
        sentence = Text("{seat} removes offer {number}.", seat=story.who(seat), number=move.number)
        story.add("trade", seat, sentence, kind=Kind.ROUTINE)


def _name_remove(table: Tabletop, move: Move, mover: int | None, seen: bool) -> Text:
    offer = _find(table, move.number)
    if mover == table.seats.index(offer.seat):
        if offer.wants:
            return Text("Take back the offer of {gives} for {wants}", **_facts(offer))
        return Text("Take back the gift of {gives}", **_facts(offer))
    if offer.wants:
        return Text("Remove {seat}'s offer of {gives} for {wants}", **_facts(offer))
    return Text("Remove {seat}'s gift of {gives}", **_facts(offer))


REMOVE = Verb("remove", _removable, _judge_remove, _remove, _name_remove, forms=("N",))
