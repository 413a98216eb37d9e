"""A rule as a function of the user's: it takes the queue and the card that acts, and returns the new queue."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ...core import guarded
from ...text.errors import FaultyCode
from ...text.language import Text, all_of
from ...text.spelling import quoted
from .cards import Card


def new_queue(function: Callable[..., Any], queue: Sequence[Card], me: Card, *choice: object) -> list[Card]:
    """What the function makes of a copy of the queue. `me` may have a borrowed strength."""
    result = guarded.call(function, [me if card == me else card for card in queue], me, *choice)
    if result is None:
        raise FaultyCode(Text("It returned nothing. End the function with “return queue”."))
    if isinstance(result, Card):
        raise FaultyCode(
            Text("It returned one card, the {card}, but it must return a list of cards.", card=str(result))
        )
    if isinstance(result, Iterator):
        raise FaultyCode(Text("What it returned is not a list yet. Put list(...) around it."))
    if not isinstance(result, list | tuple):
        raise FaultyCode(Text("It returned {value}, but it must return a list of cards.", value=quoted(result)))
    left, cards = {str(card): card for card in queue}, []
    for card in result:
        if not (isinstance(card, str) and card in queue):
            raise FaultyCode(
                Text("It returned {value}, which is not one of the cards in the queue.", value=quoted(card))
            )
        if card not in left:
            raise FaultyCode(
                Text(
                    "It returned the {card} twice. To move a card, take it out before you put it back.", card=str(card)
                )
            )
        cards.append(left.pop(card))
    return cards


def in_words(queue: Sequence[Card]) -> Text:
    """With no card in it, so that it can come back from another process."""
    return Text("The queue was: {cards}.", cards=all_of(map(str, queue)))
