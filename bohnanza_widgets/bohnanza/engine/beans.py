"""The kinds of bean, and a field of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import cache

from ...core.record import Record
from ...core.token import Token
from ...text.language import Plural, Text, Word, all_of
from ...text.spelling import UNKNOWN


class Bean(Token):
    """A card is the name of its kind. There is one object for each kind."""

    __slots__ = ("other_names", "text")
    text: Text
    other_names: tuple[str, ...]

    def __reduce__(self) -> tuple[object, ...]:
        return _bean, (str(self),)


def _bean(name: str) -> Bean:
    return BEANS.get(name, HIDDEN)


#: Rarest first.
BEANS = {
    name: Bean(name, text=text, other_names=tuple(others.split(",")))
    for name, text, others in (
        ("cocoa", Word("bean", "cocoa"), "cacao,カカオ豆,カカオ,可可豆,可可"),
        ("garden", Word("bean", "garden"), "ゴガツササゲ,花園豆,花园豆"),
        ("red", Word("bean", "red"), "赤豆,紅豆,红豆"),
        ("black-eyed", Word("bean", "black-eyed"), "black eyed,blackeyed,black_eyed,black eye,ささげ,黑眼豆"),
        ("soy", Word("bean", "soy"), "soya,soybean,soybeans,大豆,黃豆,黄豆"),
        ("green", Word("bean", "green"), "いんげん豆,いんげん,四季豆"),
        ("stink", Word("bean", "stink"), "そらまめ,そら豆,臭豆"),
        ("chili", Word("bean", "chili"), "chilli,chile,chilis,chilies,chillies,紅花インゲン,辣椒豆"),
        ("blue", Word("bean", "blue"), "青豆,藍豆,蓝豆"),
        ("wax", Word("bean", "wax"), "ワックス豆,蠟豆,蜡豆"),
        ("coffee", Word("bean", "coffee"), "コーヒー豆,コーヒー,咖啡豆,咖啡"),
    )
}
#: Takes the place of a card that a view cannot see, and of a coin whose bean was not typed in.
HIDDEN = Bean(UNKNOWN, text=Word("bean", "unknown"), other_names=())
Beans = tuple[Bean, ...]


class Field(Record):
    """Made by `field_of`, so that equal fields are one object."""

    bean: Bean | None
    count: int

    def __str__(self) -> str:
        return f"{self.count} {self.bean}" if self.bean else ""

    def __repr__(self) -> str:
        return f"<field {str(self) or 'empty'}>"

    def __reduce__(self) -> tuple[object, ...]:
        return field_of, (self.bean, self.count)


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
