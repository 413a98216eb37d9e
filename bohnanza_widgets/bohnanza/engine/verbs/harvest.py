"""Harvesting a field by choice."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.events import Kind
from ....text.language import Plural, Text, all_of, one_of
from ...beans.bean import HIDDEN
from .. import fields, turn
from ..amounts import Field, amount, money
from ..moves import Move, simple
from ..tabletop import Tabletop
from . import Verb, check_field, only, refusal

_IN_WORDS = {2: Text("two"), 3: Text("three"), 4: Text("four"), 5: Text("five")}


def _legal(table: Tabletop, seat: int) -> list[Move]:
    if not fields.may_harvest(table, seat):
        return []
    return [simple("harvest", None, index + 1) for index in fields.harvestable(table.terms, table.fields[seat])]


def _judge(table: Tabletop, seat: int, move: Move, legal: Sequence[Move]) -> Move:
    if not fields.may_harvest(table, seat):
        raise refusal(Text("In the duel, you harvest only on your own turn."))
    check_field(table, seat, move.number)
    meant = [
        number
        for number, field in enumerate(table.fields[seat], 1)
        if field.count and move.number in (0, number) and move.bean in (None, field.bean)
    ]
    allowed = [one for one in legal if one.number in meant]
    if meant and not allowed:
        raise refusal(_protection(table.fields[seat], meant[0]))
    if move.number:
        return only(allowed, Text("Field {number} is empty, so there is nothing to harvest.", number=move.number))
    return only(allowed, Text("You have no such field to harvest."))


def _protection(own: tuple[Field, ...], number: int) -> Text:
    bean, larger = own[number - 1].bean, max(own, key=lambda field: field.count)
    count, others = _IN_WORDS.get(larger.count, larger.count), [field.bean for field in own if field.count > 1]
    if bean in others:
        return Text(
            "Field {number} has one bean, and is protected while field {other} has {count}. "
            "Harvest field {other} instead.",
            number=number,
            other=own.index(larger) + 1,
            count=count,
        )
    return Text(
        "Your {bean} field has one bean, and is protected while your {other} field has {count}. "
        "Harvest the {others} instead.",
        bean=bean,
        other=larger.bean,
        count=count,
        others=one_of(dict.fromkeys(others)),
    )


def _harvest(table: Tabletop, seat: int, move: Move) -> None:
    if (story := table.story) and turn.must_plant(table):
        own = table.fields[seat]
        kept = [field.bean for index, field in enumerate(own) if fields.protected(table.terms, own, index)]
        # Whether the front card fits is a secret, so there full fields are enough.
        beans = [HIDDEN if table.phase.from_hand else bean for bean in turn.to_plant(table, seat)]
        if kept and not all(fields.fitting(own, bean) for bean in beans):
            sentence = Plural(
                "{seat}'s single {beans} bean is protected, so the harvest comes from a larger field.",
                "{seat}'s single {beans} beans are protected, so the harvest comes from a larger field.",
                len(kept),
                seat=story.who(seat),
                beans=all_of(dict.fromkeys(kept)),
            )
            story.add("protection", seat, sentence, kind=Kind.BLOCKED)
    fields.harvest(table, seat, move.number - 1)


def _name(table: Tabletop, move: Move, mover: int | None, seen: bool) -> Text:
    seats = range(len(table.seats)) if mover is None else [mover]
    crops = [table.fields[seat][move.number - 1] for seat in seats if move in _legal(table, seat)]
    if len(set(crops)) != 1 or not (bean := crops[0].bean):
        return Text("Harvest field {number}", number=move.number)
    count = crops[0].count
    return Text("Harvest {beans} for {coins}", beans=amount(bean, count), coins=money(table.terms.pays(bean, count)))


HARVEST = Verb("harvest", _legal, _judge, _harvest, _name, ("sell", "売る", "収穫", "收成"), forms=("N", "BEAN"))
