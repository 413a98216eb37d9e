"""Bohnanza as people misunderstand it. Each mistake replaces entries of the rule set's terms."""

from __future__ import annotations

from ...core.teaching import Mistake
from ...text.language import Text
from ..engine.rules import steps
from . import misjudging


def _rounds_up(prices: tuple[int, ...], count: int) -> int:
    return next((coins for coins, needed in steps(prices) if needed >= count), steps(prices)[-1][0])


MISTAKES = {
    "single-always-sells": Mistake(
        Text("A single bean can always be harvested."),
        Text("A single bean is protected: you cannot harvest it while another of your fields holds two or more."),
        "forced-sale",
        "protection",
        {"protects": lambda fields, index: False},
    ),
    "single-never-sells": Mistake(
        Text("A single bean can never be harvested."),
        Text("When no field holds two or more, any of them may be harvested."),
        "forced-sale",
        "protection",
        {"protects": lambda fields, index: fields[index].count == 1},
    ),
    "harvest-on-own-turn": Mistake(
        Text("You can harvest only on your own turn."),
        Text("You may harvest at any time, on anyone's turn."),
        "forced-sale",
        "harvest-any-time",
        {"harvest_any_time": False},
        applies=lambda state: state._table.terms.harvest_any_time,
    ),
    "coin-for-each-bean": Mistake(
        Text("Every bean in a field pays one coin."),
        Text("A field pays what the card's price list says for that many beans."),
        "last-turn",
        "harvest",
        {"price": lambda prices, count: count},
    ),
    "price-rounds-up": Mistake(
        Text("A field between two steps pays the higher one."),
        Text("A field pays only the last step that it has reached."),
        "last-turn",
        "harvest",
        {"price": _rounds_up},
    ),
    "steps-add-up": Mistake(
        Text("A field pays for every step that it has passed, added up."),
        Text("A field pays only the last step that it has reached."),
        "last-turn",
        "harvest",
        {"price": lambda prices, count: sum(coins for coins, needed in steps(prices) if needed <= count)},
    ),
    "exact-count-only": Mistake(
        Text("A field pays only with exactly one of the numbers on the card."),
        Text("Extra beans do no harm: a field pays the last step that it has reached."),
        "last-turn",
        "harvest",
        {"price": lambda prices, count: prices.index(count) + 1 if count in prices else 0},
    ),
    "draw-to-front": Mistake(
        Text("New cards go to the front of the hand."),
        Text("New cards join the back of the hand, in the order drawn."),
        "planting",
        "draw",
        {"takes": lambda hand, card: (card, *hand)},
    ),
    **misjudging.MISTAKES,
}
