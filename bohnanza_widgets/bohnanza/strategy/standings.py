"""Who is likely to win, going by what lies on the table."""

from __future__ import annotations

from math import exp

from ..engine.tabletop import Tabletop
from .ending import due_after
from .outlook import RENT, Outlook, rounds_left, turns_left

#: The coins that one more turn of its own adds to a seat's fields.
_TURN = 0.7


def turns_to_come(table: Tabletop) -> list[int]:
    """By seat. A turn counts until its cards are turned up."""
    players, turns = len(table.seats), turns_left(table)
    return [
        (turns + (table.active - seat) % players) // players + (seat == table.active and not table.phase.turned_up)
        for seat in range(players)
    ]


def threats(table: Tabletop, me: int, outlook: Outlook) -> list[float]:
    """By seat, its share of the games that `me` does not win. So much of a coin of theirs is a coin lost."""
    rounds, turns = rounds_left(table), turns_to_come(table)
    expected = {
        seat: len(table.coins[seat])
        + outlook.rough(own, due_after(table, seat)[0])
        + RENT * len(own) * rounds
        + _TURN * turns[seat]
        for seat, own in enumerate(table.fields)
        if seat != me
    }
    top, doubt = max(expected.values()), 0.8 + 0.35 * rounds
    odds = [exp((expected[seat] - top) / doubt) if seat != me else 0.0 for seat in range(len(table.seats))]
    return [each / sum(odds) for each in odds]
