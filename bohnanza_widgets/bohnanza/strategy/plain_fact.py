"""The plain fact behind a move, for when the coach has nothing to set it against."""

from __future__ import annotations

from ...text.language import Text
from ..beans.bean import HIDDEN
from ..engine import fields, trade
from ..engine.amounts import amount, money
from ..engine.moves import Move
from ..engine.tabletop import Tabletop
from ..engine.turn import to_plant
from ..engine.view import View
from .advice import adviser, making
from .upshots import accepting, size


def plain_fact(view: View, move: Move | None) -> Text | None:
    table, me = view.table, view.me
    assert me is not None
    beans = [bean for bean in to_plant(table, me) if bean != HIDDEN]
    homeless = [bean for bean in beans if not fields.fitting(table.fields[me], bean)]
    match move and move.verb:
        case "plant" if move and beans:
            bean, count = move.bean or beans[0], table.fields[me][move.number - 1].count + 1
            if count == 1:
                return Text("That field is empty, so the {bean} can start there.", bean=bean)
            coins = money(table.terms.pays(bean, count))
            return Text("That makes {beans}, worth {coins}.", beans=amount(bean, count), coins=coins)
        case "harvest" | "buy" if homeless:
            return Text("The {bean} has no field, so it needs room.", bean=homeless[0])
        case "discard" if move and move.bean in homeless:
            return Text("The {bean} has no field, and you do not have to plant it.", bean=move.bean)
        case "next" if homeless and homeless == beans:
            return Text("The {bean} has no field, and you do not have to plant it.", bean=homeless[0])
        case "next" | None if trade.is_open(table):
            return Text("The coach sees nothing more to gain by trading.")
        case "offer" | "accept" if move:
            gets, own = accepting(table, me, move).gets if move.verb == "accept" else move.wants, table.fields[me]
            if gets and all(size(own, bean) for bean in gets):
                return Text(
                    "The {bean} can join your {beans}.", bean=gets[0], beans=amount(gets[0], size(own, gets[0]))
                )
        case "remove" if move and _is_spoilt(table, me, move.number):
            return Text("As things stand, that trade looks bad for you.")
    return None


def _is_spoilt(table: Tabletop, me: int, number: int) -> bool:
    """Whether it is the seat's own offer, and worse than no trade with anyone who may take it."""
    own = [offer for offer in table.offers if offer.id == number and offer.seat == table.seats[me]]
    return any(max(map(adviser(table, me).merit, making(table, offer))) < 0 for offer in own)
