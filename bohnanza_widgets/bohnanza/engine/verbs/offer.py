"""Making an offer. There are too many to list, so none is among the legal moves."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.events import Kind
from ....text.errors import InvalidInput
from ....text.language import Text
from ...beans.bean import Beans
from .. import trade
from ..amounts import amounts
from ..moves import Move, Offer, Picks, Words, offer_move, read_picks
from ..tabletop import Tabletop
from . import Verb, refusal


def _read(words: Words) -> Move | None:
    cut = words.index("for") if "for" in words else len(words)
    gives, wants = read_picks(words[:cut]), read_picks(words[cut + 1 :])
    if words[cut:] == ["for"]:
        raise InvalidInput(Text('Say which beans you want after "for". For a gift, leave out "for".'))
    if any(wanted.place for wanted in wants or ()):
        raise InvalidInput(Text('Only the giver picks a copy. Leave out the "@" after "for".'))
    return None if gives is None or wants is None else offer_move(gives, (wanted.bean for wanted in wants))


def check_trading(table: Tabletop) -> None:
    if not table.terms.allows("offer") or "trade" in table.terms.off:
        raise refusal(Text("There is no trading under these rules."))
    if not trade.is_open(table):
        raise refusal(Text("Trading happens only after the active player has planted, while the cards are turned up."))


def check_payment(table: Tabletop, seat: int, beans: Beans, picks: Picks) -> None:
    for bean in beans:
        held, needed = trade.tradable(table, seat).count(bean), beans.count(bean)
        if held < needed:
            why = Text("That takes {needed} {bean}, and you have {held} to trade.", needed=needed, bean=bean, held=held)
            if bean in table.waiting[seat]:
                raise refusal(why, Text("A card that you received cannot be traded again."))
            raise refusal(why)
    pinned = [pick for pick in picks if pick.place]
    for pick in pinned:
        if table.hands[seat][pick.place - 1 : pick.place] != (pick.bean,):
            raise refusal(Text("Card {place} of your hand is not a {bean}.", place=pick.place, bean=pick.bean))
        if pinned.count(pick) > 1 or [other.bean for other in pinned].count(pick.bean) > beans.count(pick.bean):
            raise refusal(Text("That picks more {bean} than this trade takes, or one card twice.", bean=pick.bean))


def _judge(table: Tabletop, seat: int, move: Move, legal: Sequence[Move]) -> Move:
    check_trading(table)
    gives, active = tuple(pick.bean for pick in move.picks), table.seats[table.active]
    for bean in gives + move.wants:
        if max(move.wants.count(bean), 1) > (cards := table.terms.cards(bean)):
            raise InvalidInput(Text("This game is played with {cards} {bean} cards.", cards=cards, bean=bean))
    if not gives:
        raise refusal(Text("An offer must give something. You cannot ask for beans for nothing."))
    if move.to == table.seats[seat]:
        raise refusal(Text("You cannot trade with yourself."))
    if seat != table.active and move.to not in (None, active):
        raise refusal(Text("Every trade has the active player on one side, so your offers go to {seat}.", seat=active))
    if len(table.offers) >= trade.MOST_OFFERS:
        raise refusal(Text("The board holds {limit} offers. Remove one first.", limit=trade.MOST_OFFERS))
    check_payment(table, seat, gives, move.picks)
    return move if seat == table.active else offer_move(move.picks, move.wants)


def _facts(table: Tabletop, move: Move, mover: int | None) -> dict[str, object]:
    to = move.to or (mover not in (None, table.active) and table.seats[table.active])
    return {"gives": amounts(pick.bean for pick in move.picks), "wants": amounts(move.wants), "to": to}


def _offer(table: Tabletop, seat: int, move: Move) -> None:
    table.offered += 1
    table.offers += (Offer(table.offered, table.seats[seat], move.picks, move.wants, move.to),)
    if story := table.story:
        facts = _facts(table, move, seat) | {"seat": story.who(seat)}
        if facts["to"] and move.wants:
            sentence = Text("{seat} offers {to} {gives} for {wants}.", **facts)
        elif facts["to"]:
            sentence = Text("{seat} offers {to} {gives} as a gift.", **facts)
        elif move.wants:
            sentence = Text("{seat} offers {gives} for {wants}.", **facts)
        else:
            sentence = Text("{seat} offers {gives} as a gift.", **facts)
        story.add("trade", seat, sentence, kind=Kind.ROUTINE)


def _name(table: Tabletop, move: Move, mover: int | None, seen: bool) -> Text:
    """Which copy is given is left out: it would show a card's place in a hand."""
    facts = _facts(table, move, mover)
    to = facts["to"]
    if move.wants:
        return Text("Offer {to} {gives} for {wants}", **facts) if to else Text("Offer {gives} for {wants}", **facts)
    return Text("Offer {to} {gives} as a gift", **facts) if to else Text("Offer {gives} as a gift", **facts)


OFFER = Verb("offer", lambda table, seat: (), _judge, _offer, _name, read=_read)
