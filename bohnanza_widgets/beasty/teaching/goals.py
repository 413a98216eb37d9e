"""The goals that a Beasty Bar lesson or puzzle can set."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ...core.teaching import Condition
from ...text.language import Text
from ...text.spelling import one_or_more
from ..engine.cards import Card
from ..engine.notation import read_card


def _bar(card: Card) -> Condition:
    wanted, missed = Text("Get the {card} into the bar.", card=card), Text("The {card} is not in the bar.", card=card)
    return Condition(wanted, missed, lambda state: card in state.bar, card=card, needs="gate-opens")


def _out(card: Card) -> Condition:
    wanted, missed = Text("Get the {card} out.", card=card), Text("The {card} is not out.", card=card)
    return Condition(wanted, missed, lambda state: card in state.out, card=card)


def _safe(card: Card) -> Condition:
    wanted, missed = Text("Keep the {card} safe.", card=card), Text("The {card} is out.", card=card)
    return Condition(wanted, missed, lambda state: card not in state.out, fragile=True, card=card)


def _not_bar(card: Card) -> Condition:
    wanted = Text("Do not let the {card} into the bar.", card=card)
    missed = Text("The {card} got into the bar.", card=card)
    return Condition(wanted, missed, lambda state: card not in state.bar, fragile=True, card=card)


def _first(card: Card) -> Condition:
    wanted = Text("End with the {card} at the front of the queue.", card=card)
    missed = Text("The {card} is not at the front of the queue.", card=card)
    return Condition(wanted, missed, lambda state: state.queue[:1] == (card,), fragile=True, card=card)


def _for_each(condition: Callable[[Card], Condition]) -> Callable[[Any, Any, str], list[Condition]]:
    return lambda cards, start, seat: [
        condition(read_card(card, None, start.rules.pack)) for card in one_or_more("goal", cards)
    ]


GOALS = {
    "bar": _for_each(_bar),
    "out": _for_each(_out),
    "safe": _for_each(_safe),
    "not_bar": _for_each(_not_bar),
    "first": _for_each(_first),
}
