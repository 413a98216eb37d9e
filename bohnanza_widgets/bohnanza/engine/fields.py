"""The rules of fields: what fits, what is protected, harvesting and buying."""

from __future__ import annotations

from ...core.shuffle import shuffled
from ..beans.bean import HIDDEN, Bean
from .amounts import EMPTY, Field, field_of
from .rules import MOST_FIELDS, Terms
from .tabletop import Tabletop, changed


def fitting(fields: tuple[Field, ...], bean: Bean) -> list[int]:
    """A field holds one kind of bean. Gives those that can take this one, the usual choice first."""
    growing = [index for index, field in enumerate(fields) if field.bean is bean]
    return growing + [index for index, field in enumerate(fields) if field is EMPTY]


def protected(terms: Terms, fields: tuple[Field, ...], index: int) -> bool:
    return terms.protects(fields, index) and "protection" not in terms.off


def harvestable(terms: Terms, fields: tuple[Field, ...]) -> list[int]:
    return [index for index, field in enumerate(fields) if field.count and not protected(terms, fields, index)]


def may_harvest(table: Tabletop, seat: int) -> bool:
    """At any time; but in the duel, only on one's own turn."""
    return seat == table.active or table.terms.harvest_any_time


def for_sale(terms: Terms, fields: tuple[Field, ...]) -> bool:
    return bool(terms.field_price) and len(fields) < MOST_FIELDS and "buy-field" not in terms.off


def can_buy(table: Tabletop, seat: int) -> bool:
    return len(table.coins[seat]) >= table.terms.field_price and for_sale(table.terms, table.fields[seat])


def _set(table: Tabletop, seat: int, index: int, field: Field) -> None:
    table.fields = changed(table.fields, seat, changed(table.fields[seat], index, field))


def sow(table: Tabletop, seat: int, index: int, bean: Bean) -> None:
    _set(table, seat, index, field_of(bean, table.fields[seat][index].count + 1))


def harvest(table: Tabletop, seat: int, index: int) -> None:
    """As many of the field's cards as it earns become coins. The rest are discarded."""
    field = table.fields[seat][index]
    assert field.bean
    earned = table.terms.pays(field.bean, field.count)
    _set(table, seat, index, EMPTY)
    table.coins = changed(table.coins, seat, table.coins[seat] + (field.bean,) * earned)
    table.discard = (field.bean,) * (field.count - earned) + table.discard
    if table.tell:
        table.tell("harvest", seat, index, field, earned)


def buy(table: Tabletop, seat: int) -> None:
    """The coin cards most recently earned pay for the third field. They are discarded, or leave a duel."""
    cut = len(table.coins[seat]) - table.terms.field_price
    paid = table.coins[seat][cut:]
    if HIDDEN in paid:
        spare = shuffled(table.unplaced().elements(), table.seed, "coins")
        paid = tuple(spare.pop() if coin is HIDDEN else coin for coin in paid)
    table.coins = changed(table.coins, seat, table.coins[seat][:cut])
    if table.terms.duel:
        table.gone = tuple(sorted(table.gone + paid))
    else:
        table.discard = paid + table.discard
    table.fields = changed(table.fields, seat, (*table.fields[seat], EMPTY))
    if table.tell:
        table.tell("buy", seat, paid)
