"""Buying the third field."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.events import Transfer
from ....core.shuffle import shuffled
from ....text.language import Text
from ...beans.bean import HIDDEN
from .. import fields
from ..amounts import EMPTY, money
from ..moves import BUY, Move
from ..tabletop import Tabletop, changed
from . import Verb, refusal


def _legal(table: Tabletop, seat: int) -> list[Move]:
    return [BUY] if fields.can_buy(table, seat) else []


def _judge(table: Tabletop, seat: int, move: Move, legal: Sequence[Move]) -> Move:
    if len(table.fields[seat]) == table.terms.most_fields:
        raise refusal(Text("You have three fields already, and nobody gets a fourth."))
    if not fields.for_sale(table.terms, table.fields[seat]):
        raise refusal(Text("No field is for sale under these rules."))
    price, purse = money(table.terms.field_price), money(len(table.coins[seat]))
    raise refusal(Text("The third field costs {price}, and you have {purse}.", price=price, purse=purse))


def _buy(table: Tabletop, seat: int, move: Move) -> None:
    """The coin cards most recently earned pay for it."""
    cut = len(table.coins[seat]) - table.terms.field_price
    paid = table.coins[seat][cut:]
    if HIDDEN in paid:
        spare = shuffled(table.unplaced().elements(), table.seed, "coins")
        paid = tuple(spare.pop() if coin is HIDDEN else coin for coin in paid)
    table.coins = changed(table.coins, seat, table.coins[seat][:cut])
    if table.terms.paid_coins_leave:
        pile, table.gone = "gone", tuple(sorted(table.gone + paid))
    else:
        pile, table.discard = "discard", paid + table.discard
    table.fields = changed(table.fields, seat, (*table.fields[seat], EMPTY))
    if story := table.story:
        sentence = Text("{seat} buys a third field for {coins}.", seat=story.who(seat), coins=money(len(paid)))
        story.add("buy-field", seat, sentence, *(Transfer(story.zone("coins", seat), 0, pile, coin) for coin in paid))


def _name(table: Tabletop, *_: object) -> Text:
    return Text("Buy the third field for {coins}", coins=money(table.terms.field_price))


BUY_FIELD = Verb("buy", _legal, _judge, _buy, _name, ("買う", "購買"))
