"""How two lines of play differ, in words that call them line A and line B, since players can be A and B too."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, cast

from ...core.timeline import Axis
from ...core.trees.turn_ends import ends_turn
from ...text.language import Name, Plural, Text, sentences
from ..engine.amounts import amount, amounts, money
from ..engine.deeds import Purchase, Sale, Trade, deeds
from ..engine.state import State

if TYPE_CHECKING:
    from ...core.trees.tree import Node

Dealing = Sale | Trade | Purchase
#: For each line. Later differences mostly follow from the first.
_MOST_TOLD = 2


def differences(first: Axis, second: Axis) -> list[Text]:
    """Both start where they part. Unless both reach the game's end, the longer is cut to the turns of the shorter."""
    axes, lines, said = (first, second), [first.turns, second.turns], []
    if not all(_last(axis, axis.turns).is_over for axis in axes):
        numbers = [_numbers(line) for line in lines]
        shared = min(max(own, default=1) for own in numbers)
        if any(own and own[-1] > shared for own in numbers):
            lines = [line[: sum(n <= shared for n in own)] for line, own in zip(lines, numbers, strict=True)]
            said.append(Plural("Only the first turn is compared.", "Only the first {n} turns are compared.", shared))
    a, b = map(_dealings, lines)
    found = [*_coins(*map(_last, axes, lines))]
    for side, only in zip("AB", (_lacking(a, b), _lacking(b, a)), strict=True):
        if only:
            told = [_told(dealing) for dealing in only[:_MOST_TOLD]]
            if more := len(only[_MOST_TOLD:]):
                told.append(Plural("There is {n} more difference.", "There are {n} more differences.", more))
            found.append(Text("Only in line {side}: {what}", side=side, what=sentences(told)))
    return said + (found or [Text("The harvests, trades and coins are the same.")])


def _last(axis: Axis, turns: Sequence[Sequence[Node]]) -> State:
    return cast(State, turns[-1][-1].state if turns else axis.start)


def _numbers(turns: Sequence[Sequence[Node]]) -> list[int]:
    """From 1. A change of the position, and the parts of a turn that it divides, have the same number."""
    numbers, number = [], 1
    for nodes in turns:
        numbers.append(number)
        number += ends_turn(nodes[-1])
    return numbers


def _dealings(turns: Sequence[Sequence[Node]]) -> list[Dealing]:
    """Without what the words leave out, such as which field it was."""
    found: list[Dealing] = []
    for deed in (deed for nodes in turns if nodes[0].move for deed in deeds(nodes)):
        if isinstance(deed, Sale):
            found.append(Sale(deed.seat, 0, deed.bean, deed.beans, deed.coins))
        elif isinstance(deed, Trade):
            sides = sorted([(deed.seat, tuple(sorted(deed.gives))), (deed.other, tuple(sorted(deed.gets)))])
            (seat, gives), (other, gets) = sides if sides[0][1] else sides[::-1]
            found.append(Trade(seat, other, gives, gets))
        elif isinstance(deed, Purchase):
            found.append(deed)
    return found


def _lacking(own: Sequence[Dealing], others: Sequence[Dealing]) -> list[Dealing]:
    """In their order."""
    left, only = Counter(others), []
    for dealing in own:
        left[dealing] -= 1
        if left[dealing] < 0:
            only.append(dealing)
    return only


def _told(dealing: Dealing) -> Text:
    seat = Name(dealing.seat)
    if isinstance(dealing, Sale):
        beans = amount(dealing.bean, dealing.beans)
        return Text("{seat} harvests {beans} for {coins}.", seat=seat, beans=beans, coins=money(dealing.coins))
    if isinstance(dealing, Purchase):
        return Text("{seat} buys a third field for {coins}.", seat=seat, coins=money(dealing.coins))
    given, other = amounts(dealing.gives), Name(dealing.other)
    if dealing.gets:
        got = amounts(dealing.gets)
        return Text("{seat} trades {wants} to {maker} for {gives}.", seat=seat, wants=given, maker=other, gives=got)
    return Text("{seat} accepts {gives} as a gift from {maker}.", seat=other, gives=given, maker=seat)


def _worth(state: State, seat: str) -> int:
    pays = state._table.terms.pays
    return state.coins(seat) + sum(pays(field.bean, field.count) for field in state.fields(seat) if field.bean)


def _coins(a: State, b: State) -> Iterator[Text]:
    """Coins alone would favour the line in which a field was harvested sooner."""
    figures = [
        Text(
            "{seat} has {first} in line A, and {second} in line B.",
            seat=Name(seat),
            first=money(first),
            second=money(second),
        )
        for seat in a.seats
        if seat in b.seats and (first := _worth(a, seat)) != (second := _worth(b, seat))
    ]
    if figures and a.is_over and b.is_over:
        yield sentences(figures)
    elif figures:
        yield Text("Counting what the fields would pay: {what}", what=sentences(figures))
