"""Planting a bean: the front card of the hand, one that is waiting, or one that is turned up."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.events import Kind, Transfer
from ....text.language import Text, one_of
from ...beans.bean import HIDDEN, Bean
from .. import fields, turn
from ..amounts import money
from ..moves import Move, simple
from ..tabletop import Tabletop
from . import Verb, check_field, not_your_turn, only, refusal


def planting(table: Tabletop, bean: Bean | None, index: int) -> Move:
    """The front card is a secret, so its move does not name it."""
    return simple("plant", None if table.phase.from_hand else bean, index + 1)


def _legal(table: Tabletop, seat: int) -> list[Move]:
    beans, own = dict.fromkeys(turn.to_plant(table, seat)), table.fields[seat]
    return [planting(table, bean, index) for bean in beans for index in fields.fitting(own, bean)]


def _judge(table: Tabletop, seat: int, move: Move, legal: Sequence[Move]) -> Move:
    beans, own = list(dict.fromkeys(turn.to_plant(table, seat))), table.fields[seat]
    meant = [simple("plant", move.bean)] if move.bean and beans else [simple("plant", bean) for bean in beans]
    bean = only(meant, _nothing_to_plant(table, seat)).bean
    if bean is None or bean not in beans:
        if table.phase.from_hand:
            raise refusal(Text("A hand is planted in order, and your front card is the {bean}.", bean=beans[0]))
        raise refusal(Text("No {bean} is waiting for you. Plant the {others}.", bean=bean, others=one_of(beans)))
    check_field(table, seat, move.number)
    room = fields.fitting(own, bean)
    if not room:
        raise refusal(Text("No field has room for the {bean}.", bean=bean), _ways_to_make_room(table, seat))
    index = move.number - 1 if move.number else room[0]
    if index not in room:
        raise refusal(
            Text(
                "A field holds one kind of bean, and field {number} has {bean}.", number=index + 1, bean=own[index].bean
            ),
            Text("Plant the {bean} in field {number}.", bean=bean, number=room[0] + 1),
        )
    return planting(table, bean, index)


def _nothing_to_plant(table: Tabletop, seat: int) -> Text:
    if table.phase.plants_from == "waiting":
        return Text("You have no bean waiting. {seat} is still planting.", seat=table.seats[table.mover()])
    if PLANT not in table.phase.verbs:
        return Text("Nobody plants during trading. Beans wait until {seat} ends it.", seat=table.seats[table.active])
    return not_your_turn(table) if seat != table.active else Text('You have nothing more to plant. Play "next".')


def _ways_to_make_room(table: Tabletop, seat: int) -> Text:
    sales = one_of(f'"harvest {index + 1}"' for index in fields.harvestable(table.terms, table.fields[seat]))
    if fields.can_buy(table, seat):
        return Text('Make room first with {moves}, or get a third field with "buy".', moves=sales)
    return Text("Make room first with {moves}.", moves=sales)


def _plant(table: Tabletop, seat: int, move: Move) -> None:
    bean, place = turn.take(table, seat, move)
    count = fields.sow(table, seat, move.number - 1, bean)
    table.planted += table.phase.from_hand
    if story := table.story:
        facts = {"seat": story.who(seat), "bean": bean, "number": move.number, "count": count}
        if count == 1:
            sentence = Text("{seat} plants the {bean} in field {number}.", **facts)
        elif pays := table.terms.pays(bean, count):
            sentence = Text("{seat} plants the {bean}: now {count}, worth {coins}.", coins=money(pays), **facts)
        else:
            sentence = Text("{seat} plants the {bean}: now {count}, not yet worth a coin.", **facts)
        rule = ("plant-received", "plant-front", "plant-second")[table.planted]
        source, field = story.zone(table.phase.plants_from, seat), story.zone(f"field{move.number}", seat)
        story.add(rule, seat, sentence, Transfer(source, place, field, bean), kind=Kind.ROUTINE)
    turn.settle(table)


def _name(table: Tabletop, move: Move, mover: int | None, seen: bool) -> Text:
    bean = move.bean or (table.hands[table.active][0] if seen else HIDDEN)
    if bean is HIDDEN:
        return Text("Plant the front card in field {number}", number=move.number)
    return Text("Plant the {bean} in field {number}", bean=bean, number=move.number)


PLANT: Verb = Verb("plant", _legal, _judge, _plant, _name, ("植える", "種植"), forms=("N", "BEAN", "BEAN N"))
