"""Turns a move as it was spelt into a legal one in full, or says why not, in words that teach the rule."""

from __future__ import annotations

from collections.abc import Sequence

from ...text.errors import AmbiguousMove, IllegalMove, InvalidInput
from ...text.language import Text, one_of, sentences
from ..beans.bean import Bean, Beans
from . import fields, trade
from .amounts import amounts, money
from .legal import legal_moves, to_plant
from .moves import Move, Offer, Pick, Picks, discard_move, offer_move, simple
from .rules import MOST_FIELDS
from .tabletop import OVER, PLANT, RECEIVED, TRADE, Tabletop


def allow(table: Tabletop, seat: int, move: Move) -> Move:
    if table.phase == OVER:
        raise IllegalMove(Text("The game is over."))
    legal = legal_moves(table, seat)
    if move in legal:
        return move
    return _JUDGES[move.verb](table, seat, move, legal)


def _refuse(*why: Text) -> IllegalMove:
    return IllegalMove(sentences(why))


def _not_your_turn(table: Tabletop) -> Text:
    return Text("It is {seat}'s turn.", seat=table.seats[table.active])


def _only(moves: Sequence[Move], otherwise: Text) -> Move:
    if len(moves) > 1:
        raise AmbiguousMove(Text("Say which: {moves}.", moves=one_of(f'"{move}"' for move in moves)))
    if not moves:
        raise _refuse(otherwise)
    return moves[0]


def _check_field(table: Tabletop, seat: int, number: int) -> None:
    if number > len(table.fields[seat]):
        raise _refuse(
            Text(
                "You have {count} fields, so there is no field {number}.", count=len(table.fields[seat]), number=number
            )
        )


def _plant(table: Tabletop, seat: int, move: Move, legal: Sequence[Move]) -> Move:
    beans = list(dict.fromkeys(to_plant(table, seat)))
    if not beans:
        raise _refuse(_nothing_to_plant(table, seat))
    if move.bean is None and len(beans) > 1:
        raise AmbiguousMove(Text("Say which: {moves}.", moves=one_of(f'"plant {bean}"' for bean in beans)))
    bean, own = move.bean or beans[0], table.fields[seat]
    if bean not in beans:
        if table.phase == PLANT:
            raise _refuse(Text("A hand is planted in order, and your front card is the {bean}.", bean=beans[0]))
        raise _refuse(Text("No {bean} is waiting for you. Plant the {others}.", bean=bean, others=one_of(beans)))
    _check_field(table, seat, move.number)
    room = fields.fitting(own, bean)
    if not room:
        raise _refuse(Text("No field has room for the {bean}.", bean=bean), _ways_to_make_room(table, seat))
    if move.number and move.number - 1 not in room:
        raise _refuse(
            Text(
                "A field holds one kind of bean, and field {number} has {bean}.",
                number=move.number,
                bean=own[move.number - 1].bean,
            ),
            Text("Plant the {bean} in field {number}.", bean=bean, number=room[0] + 1),
        )
    return simple("plant", None if table.phase == PLANT else bean, move.number or room[0] + 1)


def _nothing_to_plant(table: Tabletop, seat: int) -> Text:
    if table.phase == RECEIVED:
        return Text("You have no bean waiting. {seat} is still planting.", seat=table.seats[table.mover()])
    if table.phase == TRADE and not table.terms.duel:
        return Text("Nobody plants during trading. Beans wait until {seat} ends it.", seat=table.seats[table.active])
    return _not_your_turn(table) if seat != table.active else Text('You have nothing more to plant. Play "next".')


def _ways_to_make_room(table: Tabletop, seat: int) -> Text:
    own = table.fields[seat]
    sales = one_of(f'"harvest {index + 1}"' for index in fields.harvestable(table.terms, own))
    if fields.can_buy(table, seat):
        return Text('Make room first with {moves}, or get a third field with "buy".', moves=sales)
    return Text("Make room first with {moves}.", moves=sales)


def _harvest(table: Tabletop, seat: int, move: Move, legal: Sequence[Move]) -> Move:
    own = table.fields[seat]
    if not fields.may_harvest(table, seat):
        raise _refuse(Text("In the duel, you harvest only on your own turn."))
    _check_field(table, seat, move.number)
    meant = [
        index
        for index, field in enumerate(own)
        if field.count and move.number in (0, index + 1) and move.bean in (None, field.bean)
    ]
    allowed = [simple("harvest", None, index + 1) for index in meant if not fields.protected(table.terms, own, index)]
    if meant and not allowed:
        return _only([], protection(table, seat, meant[0]))
    if move.number:
        return _only(allowed, Text("Field {number} is empty, so there is nothing to harvest.", number=move.number))
    return _only(allowed, Text("You have no such field to harvest."))


def protection(table: Tabletop, seat: int, index: int) -> Text:
    own = table.fields[seat]
    larger = max(own, key=lambda field: field.count)
    if any(field.bean is own[index].bean and field.count > 1 for field in own):
        return Text(
            "Field {number} has one bean, and is protected while field {other} has {count}. "
            "Harvest field {other} instead.",
            number=index + 1,
            other=own.index(larger) + 1,
            count=_IN_WORDS.get(larger.count, larger.count),
        )
    return Text(
        "Your {bean} field has one bean, and is protected while your {other} field has {count}. "
        "Harvest the {others} instead.",
        bean=own[index].bean,
        other=larger.bean,
        count=_IN_WORDS.get(larger.count, larger.count),
        others=one_of(dict.fromkeys(field.bean for field in own if field.count > 1)),
    )


_IN_WORDS = {2: Text("two"), 3: Text("three"), 4: Text("four"), 5: Text("five")}


def _buy(table: Tabletop, seat: int, move: Move, legal: Sequence[Move]) -> Move:
    if len(table.fields[seat]) == MOST_FIELDS:
        raise _refuse(Text("You have three fields already, and nobody gets a fourth."))
    if not fields.for_sale(table.terms, table.fields[seat]):
        raise _refuse(Text("No field is for sale under these rules."))
    price, purse = money(table.terms.field_price), money(len(table.coins[seat]))
    raise _refuse(Text("The third field costs {price}, and you have {purse}.", price=price, purse=purse))


def _next(table: Tabletop, seat: int, move: Move, legal: Sequence[Move]) -> Move:
    if table.phase == RECEIVED:
        waiting = table.mover()
        cards = amounts(table.waiting[waiting])
        raise _refuse(
            Text("The turn cannot go on while {seat} has {cards} waiting.", seat=table.seats[waiting], cards=cards)
        )
    if seat != table.active:
        raise _refuse(_not_your_turn(table), Text("Only the player whose turn it is can move the turn on."))
    raise _refuse(Text("You must plant your front card before you go on."))


def _discard(table: Tabletop, seat: int, move: Move, legal: Sequence[Move]) -> Move:
    if not table.terms.duel:
        raise _refuse(Text("Cards are discarded only in the two-player duel. Trade it or give it away."))
    if not (move.bean or move.picks):
        raise AmbiguousMove(Text('Say which card it is, as in "{move}".', move="discard soy"))
    hand = table.hands[seat]
    if move.bean in hand and (usual := discard_move(Pick(move.bean, hand.index(move.bean) + 1))) in legal:
        return usual
    raise _refuse(Text("You may discard a card that was left to you, or one card of your hand after planting."))


def _check_trading(table: Tabletop) -> None:
    if table.terms.duel or "trade" in table.terms.off:
        raise _refuse(Text("There is no trading under these rules."))
    if table.phase != TRADE:
        raise _refuse(Text("Trading happens only after the active player has planted, while the cards are turned up."))


def _check_payment(table: Tabletop, seat: int, beans: Beans, picks: Picks) -> None:
    hand = table.hands[seat]
    for bean in beans:
        held, needed = trade.tradable(table, seat).count(bean), beans.count(bean)
        if held < needed:
            why = [
                Text("That takes {needed} {bean}, and you have {held} to trade.", needed=needed, bean=bean, held=held)
            ]
            if bean in table.waiting[seat]:
                why.append(Text("A card that you received cannot be traded again."))
            raise _refuse(*why)
    pinned = [pick for pick in picks if pick.place]
    for pick in pinned:
        if hand[pick.place - 1 : pick.place] != (pick.bean,):
            raise _refuse(Text("Card {place} of your hand is not a {bean}.", place=pick.place, bean=pick.bean))
        if pinned.count(pick) > 1 or [other.bean for other in pinned].count(pick.bean) > beans.count(pick.bean):
            raise _refuse(Text("That picks more {bean} than this trade takes, or one card twice.", bean=pick.bean))


def _offer(table: Tabletop, seat: int, move: Move, legal: Sequence[Move]) -> Move:
    _check_trading(table)
    gives, active = tuple(pick.bean for pick in move.picks), table.seats[table.active]
    for bean in gives + move.wants:
        _check_in_box(table, bean, move.wants.count(bean))
    if not gives:
        raise _refuse(Text("An offer must give something. You cannot ask for beans for nothing."))
    if move.to == table.seats[seat]:
        raise _refuse(Text("You cannot trade with yourself."))
    if seat != table.active and move.to not in (None, active):
        raise _refuse(Text("Every trade has the active player on one side, so your offers go to {seat}.", seat=active))
    if len(table.offers) >= trade.MOST_OFFERS:
        raise _refuse(Text("The board holds {limit} offers. Remove one first.", limit=trade.MOST_OFFERS))
    _check_payment(table, seat, gives, move.picks)
    return move if seat == table.active else offer_move(move.picks, move.wants)


def _check_in_box(table: Tabletop, bean: Bean, count: int) -> None:
    cards = table.terms.kinds[bean].cards if bean in table.terms.kinds else 0
    if max(count, 1) > cards:
        raise InvalidInput(Text("This game is played with {cards} {bean} cards.", cards=cards, bean=bean))


def _find(table: Tabletop, move: Move, legal: Sequence[Move]) -> Offer:
    _check_trading(table)
    number = move.number
    if not number:
        mine = [other for other in legal if other.verb == move.verb]
        number = _only(mine, Text("No offer is open to you.")).number
    for offer in table.offers:
        if offer.id == number:
            return offer
    raise _refuse(
        Text("Offer {number} is not on the board. It may have been taken, removed or never made.", number=number)
    )


def _accept(table: Tabletop, seat: int, move: Move, legal: Sequence[Move]) -> Move:
    offer = _find(table, move, legal)
    if offer.seat == table.seats[seat]:
        raise _refuse(Text("You cannot trade with yourself."))
    if not trade.may_take(table, seat, offer):
        if offer.to:
            raise _refuse(Text("That offer is for {seat} alone.", seat=offer.to))
        active = table.seats[table.active]
        raise _refuse(Text("Every trade has the active player on one side, so only {seat} can accept it.", seat=active))
    _check_payment(table, seat, offer.wants, move.picks)
    return move if move.number else simple("accept", None, offer.id)


def _remove(table: Tabletop, seat: int, move: Move, legal: Sequence[Move]) -> Move:
    offer = _find(table, move, legal)
    if not trade.may_remove(table, seat, offer):
        raise _refuse(Text("Only its maker or the active player can remove an offer."))
    return simple("remove", None, offer.id)


_JUDGES = {
    "plant": _plant,
    "harvest": _harvest,
    "buy": _buy,
    "next": _next,
    "discard": _discard,
    "offer": _offer,
    "accept": _accept,
    "remove": _remove,
}
