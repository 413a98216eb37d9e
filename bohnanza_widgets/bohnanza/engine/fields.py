"""The rules of fields: what fits, what is protected, what is for sale, sowing and harvesting."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from ...core.events import Transfer
from ...text.language import Plural, Text, sentences
from ..beans.bean import Bean
from .amounts import EMPTY, Field, amounts, field_of, money
from .tabletop import OVER, Tabletop, changed

if TYPE_CHECKING:
    from .rules import Terms


@lru_cache(maxsize=8192)
def fitting(fields: tuple[Field, ...], bean: Bean) -> tuple[int, ...]:
    """A field holds one kind of bean. Gives those that can take this one, the usual choice first."""
    growing = [index for index, field in enumerate(fields) if field.bean is bean]
    return (*growing, *(index for index, field in enumerate(fields) if field is EMPTY))


def protected(terms: Terms, fields: tuple[Field, ...], index: int) -> bool:
    return terms.protects(fields, index) and "protection" not in terms.off


@lru_cache(maxsize=8192)
def harvestable(terms: Terms, fields: tuple[Field, ...]) -> tuple[int, ...]:
    return tuple(index for index, field in enumerate(fields) if field.count and not protected(terms, fields, index))


def may_harvest(table: Tabletop, seat: int) -> bool:
    """At any time; but in the duel, only on one's own turn."""
    return seat == table.active or table.terms.harvest_any_time


def for_sale(terms: Terms, fields: tuple[Field, ...]) -> bool:
    return bool(terms.field_price) and len(fields) < terms.most_fields and "buy-field" not in terms.off


def can_buy(table: Tabletop, seat: int) -> bool:
    return len(table.coins[seat]) >= table.terms.field_price and for_sale(table.terms, table.fields[seat])


def _set(table: Tabletop, seat: int, index: int, field: Field) -> None:
    table.fields = changed(table.fields, seat, changed(table.fields[seat], index, field))


def sow(table: Tabletop, seat: int, index: int, bean: Bean) -> int:
    """Gives the number of beans that the field has then."""
    count = table.fields[seat][index].count + 1
    _set(table, seat, index, field_of(bean, count))
    return count


def harvest(table: Tabletop, seat: int, index: int) -> None:
    """As many of the field's cards as it earns become coins. The rest are discarded."""
    field = table.fields[seat][index]
    assert field.bean
    earned = table.terms.pays(field.bean, field.count)
    _set(table, seat, index, EMPTY)
    table.coins = changed(table.coins, seat, table.coins[seat] + (field.bean,) * earned)
    table.discard = (field.bean,) * (field.count - earned) + table.discard
    if story := table.story:
        facts = {"seat": story.who(seat), "beans": amounts([field.bean] * field.count)}
        said = [Text("{seat} harvests {beans} for {coins}.", coins=money(earned), **facts)]
        if not earned:
            said = [Text("{seat} harvests {beans}: too few for a coin.", **facts)]
        if field.count > earned and table.phase is not OVER:
            said.append(Plural("{n} card is discarded.", "{n} cards are discarded.", field.count - earned))
        source = story.zone(f"field{index + 1}", seat)
        targets = [story.zone("coins", seat)] * earned + ["discard"] * (field.count - earned)
        story.add("harvest", seat, sentences(said), *(Transfer(source, 0, target, field.bean) for target in targets))
