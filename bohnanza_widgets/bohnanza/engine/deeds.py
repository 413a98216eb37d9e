"""What everyone saw done in a turn: the plantings, harvests, trades and purchases, and a line that sums them up."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from ...text.language import Name, Plural, Text, all_of, sentences
from ..beans.bean import Bean, Beans
from . import turn
from .amounts import EMPTY, amount, amounts, money
from .moves import Move
from .state import State

if TYPE_CHECKING:
    from ...core.trees.tree import Node


class Planting(NamedTuple):
    seat: str
    #: From 0.
    field: int
    bean: Bean


class Sale(NamedTuple):
    seat: str
    field: int
    bean: Bean
    beans: int
    coins: int
    #: Whether it hurt: a bean that had to be planted fitted no field, and so this one went for nothing, or one bean
    #: short of a better price. Most harvests make room, and a ripe field is no loss.
    forced: bool = False
    #: Whether it is part of the harvest that ends the game.
    final: bool = False


class Trade(NamedTuple):
    """`seat` is the one whose turn it is."""

    seat: str
    other: str
    gives: Beans
    gets: Beans


class Purchase(NamedTuple):
    seat: str
    field: int
    coins: int


class Discard(NamedTuple):
    seat: str
    bean: Bean


Deed = Planting | Sale | Trade | Purchase | Discard
#: A summary counts the beans planted, if they are of more kinds than this.
_MOST_KINDS = 3


def deeds(moves: Sequence[Node]) -> Iterator[Deed]:
    """For moves of one turn, which follow each other."""
    for index, node in enumerate(moves):
        before, after = cast(State, node.before), cast(State, node.state)
        move, seat = cast(Move, node.move), cast(str, node.seat)
        planted = None
        if move.verb == "plant":
            yield (planted := Planting(seat, move.number - 1, move.bean or before.hand(seat)[0]))
        elif move.verb == "harvest":
            field = before.fields(seat)[move.number - 1]
            assert field.bean
            coins = after.coins(seat) - before.coins(seat)
            unripe = not coins or before._table.terms.pays(field.bean, field.count + 1) > coins
            forced = unripe and _lacks_room(before, seat, moves[index:])
            yield Sale(seat, move.number - 1, field.bean, field.count, coins, forced)
        elif move.verb == "accept":
            offer = next(offer for offer in before.offers if offer.id == move.number)
            if offer.seat == before.active:
                yield Trade(offer.seat, seat, offer.gives, offer.wants)
            else:
                yield Trade(seat, offer.seat, offer.wants, offer.gives)
        elif move.verb == "buy":
            yield Purchase(seat, len(before.fields(seat)), before.coins(seat) - after.coins(seat))
        elif move.verb == "discard":
            yield Discard(seat, move.bean or move.picks[0].bean)
        if after.is_over:
            yield from _last_harvest(before, planted)


def _lacks_room(state: State, seat: str, later: Sequence[Node]) -> bool:
    """The front card counts only once it is planted. Until then it is a secret, or a stand-in for an unknown card."""
    table, own = state._table, state.fields(seat)
    beans = turn.to_plant(table, state.seats.index(seat))
    if beans and table.phase.from_hand:
        plantings = [cast(State, node.before) for node in later if cast(Move, node.move).verb == "plant"]
        beans = plantings[0].hand(seat)[:1] if plantings else ()
    return turn.must_plant(table) and len(set(beans) - {field.bean for field in own}) > own.count(EMPTY)


def _last_harvest(before: State, planted: Planting | None) -> Iterator[Sale]:
    for seat in before.seats:
        for index, field in enumerate(before.fields(seat)):
            bean, count = field.bean, field.count
            if planted and (planted.seat, planted.field) == (seat, index):
                bean, count = planted.bean, count + 1
            if bean:
                yield Sale(seat, index, bean, count, before._table.terms.pays(bean, count), final=True)


def sum_up(moves: Sequence[Node]) -> Text | None:
    """The turn's player goes unnamed. Of the others, it tells what changed their coins or emptied their fields."""
    done, last = list(deeds(moves)), cast(State, moves[-1].state)
    active = cast(State, moves[0].before).active
    said = []
    if planted := [deed.bean for deed in done if isinstance(deed, Planting) and deed.seat == active]:
        many = Plural("Plants {n} bean.", "Plants {n} beans.", len(planted))
        said.append(many if len(set(planted)) > _MOST_KINDS else Text("Plants {beans}.", beans=amounts(planted)))
    if trades := [deed for deed in done if isinstance(deed, Trade)]:
        said.append(_traded(trades))
    if discarded := [deed.bean for deed in done if isinstance(deed, Discard)]:
        said.append(Text("Discards {beans}.", beans=amounts(discarded)))
    for seat in dict.fromkeys((active, *last.seats)):
        said += _dealings([deed for deed in done if deed.seat == seat], None if seat == active else Name(seat))
    if last.is_over:
        said.append(last.verdict())
    return sentences(said) if said else None


def _traded(trades: Sequence[Trade]) -> Text:
    """Several trades are told as one."""
    gives, gets = [bean for trade in trades for bean in trade.gives], [bean for trade in trades for bean in trade.gets]
    facts = {"gives": amounts(gives), "gets": amounts(gets), "names": all_of(dict.fromkeys(t.other for t in trades))}
    if gives and gets and len({trade.other for trade in trades}) > 1:
        return Text("Trades with {names}.", **facts)
    if gives and gets:
        return Text("Trades {gives} to {names} for {gets}.", **facts)
    return Text("Gives {gives} to {names}.", **facts) if gives else Text("Gets {gets} from {names}.", **facts)


def _dealings(own: Sequence[Deed], seat: Name | None) -> Iterator[Text]:
    if sales := [deed for deed in own if isinstance(deed, Sale) and not deed.final]:
        beans, coins = all_of(amount(sale.bean, sale.beans) for sale in sales), money(sum(s.coins for s in sales))
        if seat:
            yield Text("{seat} harvests {beans} for {coins}.", seat=seat, beans=beans, coins=coins)
        else:
            yield Text("Harvests {beans} for {coins}.", beans=beans, coins=coins)
    for deed in own:
        if isinstance(deed, Purchase) and seat:
            yield Text("{seat} buys a third field for {coins}.", seat=seat, coins=money(deed.coins))
        elif isinstance(deed, Purchase):
            yield Text("Buys a third field for {coins}.", coins=money(deed.coins))
