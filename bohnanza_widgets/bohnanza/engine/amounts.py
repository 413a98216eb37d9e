"""A field of beans, and amounts of beans and coins in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from ...text.language import Plural, Text, Word, all_of
from ..beans.bean import Bean


@dataclass(frozen=True, eq=False, repr=False)
class Field:
    """Made by `field_of`, so that equal fields are one object."""

    bean: Bean | None
    count: int

    def __str__(self) -> str:
        return f"{self.count} {self.bean}" if self.bean else ""

    def __repr__(self) -> str:
        return f"<field {str(self) or 'empty'}>"


@cache
def field_of(bean: Bean | None, count: int) -> Field:
    return Field(bean, count)


EMPTY = field_of(None, 0)


def amount(bean: Bean, count: int) -> Text:
    return Word("beans", "{count} {bean}", count=count, bean=bean)


def amounts(beans: Iterable[Bean]) -> Text:
    """As in "2 soy and 1 red"."""
    counted = Counter(beans)
    return all_of(amount(bean, count) for bean, count in counted.items()) if counted else Text("nothing")


def money(coins: int) -> Text:
    return Plural("{n} coin", "{n} coins", coins)
