"""Discarding a card: one that the opponent left, or one of the hand after planting."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.events import Kind, Transfer
from ....text.errors import AmbiguousMove
from ....text.language import Text
from ...beans.bean import Bean
from .. import turn
from ..moves import Move, Pick, Words, discard_move, simple
from ..tabletop import Tabletop
from . import Verb, refusal


def _read(words: Words) -> Move | None:
    match words:
        case [Bean() as bean, "@", int(place)] if place > 0:
            return discard_move(Pick(bean, place))
    return None


def _legal(table: Tabletop, seat: int) -> list[Move]:
    if seat == table.active and table.planted:
        return [discard_move(Pick(bean, place)) for place, bean in enumerate(table.hands[seat], 1)]
    return [simple("discard", bean) for bean in dict.fromkeys(table.waiting[seat])]


def _judge(table: Tabletop, seat: int, move: Move, legal: Sequence[Move]) -> Move:
    if not table.terms.allows("discard"):
        raise refusal(Text("Cards are discarded only in the two-player duel. Trade it or give it away."))
    if not (move.bean or move.picks):
        raise AmbiguousMove(Text('Say which card it is, as in "{move}".', move="discard soy"))
    hand = table.hands[seat]
    if move.bean in hand and (usual := discard_move(Pick(move.bean, hand.index(move.bean) + 1))) in legal:
        return usual
    raise refusal(Text("You may discard a card that was left to you, or one card of your hand after planting."))


def _discard(table: Tabletop, seat: int, move: Move) -> None:
    bean, place = turn.take(table, seat, move)
    table.discard = (bean, *table.discard)
    if story := table.story:
        sentence = Text("{seat} discards the {bean}.", seat=story.who(seat), bean=bean)
        source = story.zone(table.phase.plants_from, seat)
        story.add("discard", seat, sentence, Transfer(source, place, "discard", bean), kind=Kind.ROUTINE)
    if table.phase.from_hand:
        turn.end_phase(table)
    else:
        turn.settle(table)


def _name(table: Tabletop, move: Move, mover: int | None, seen: bool) -> Text:
    bean = move.bean or (seen and move.picks[0].bean)
    return Text("Discard the {bean}", bean=bean) if bean else Text("Discard a card")


DISCARD = Verb("discard", _legal, _judge, _discard, _name, forms=("BEAN",), read=_read)
