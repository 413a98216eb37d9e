"""The cards that the user has not seen, and how likely each is to be where."""

from __future__ import annotations

from collections import Counter
from math import comb
from typing import NamedTuple

from ..core.games import game_of
from ..core.sketching import Zone
from ..core.state import State
from ..core.unknown import Marks
from ..text.spelling import UNKNOWN
from .sight import Sight


class Whereabouts(NamedTuple):
    zone: Zone
    #: For each card that can be there: how many are unseen, and the chance that a hand has one or one tops a deck.
    cards: dict[str, tuple[int, float]]


def whereabouts(state: State, unknown: Marks, sight: Sight) -> list[Whereabouts]:
    """Exact, if every way to deal the unseen cards is as likely as any other."""
    game, open = game_of(state), sight.everything or bool(unknown)
    view = state.view(sight.seat if sight.seat in state.seats and not open else None)
    sketch = game.sketcher.sketch(state)
    zones = {name: zone for name, zone in game.sketcher.zones(sketch).items() if zone.secret}
    pool, rows = view.unseen(), {}
    for name, zone in zones.items():
        cards, seat = sketch.cards[name], name.partition(":")[2]
        if seat == view.seat and not zone.stock:
            continue
        flags = unknown.get(name, ()) if unknown else (not open or (zone.stock and state.dealt),) * len(cards)
        rows[name] = [UNKNOWN if flags[place : place + 1] == (True,) else card for place, card in enumerate(cards)]
        if not open and name.startswith("hand:"):
            promised = list(game.strategy.promised(view, seat))
            rows[name][: len(promised)] = promised
        pool -= Counter(rows[name])
    found = []
    for name, row in rows.items():
        zone = zones[name]
        if UNKNOWN in (row[:1] if zone.stock else row) and (zone.stock or name.startswith("hand:")):
            total, drawn = sum(pool[card] for card in zone.palette), 1 if zone.stock else row.count(UNKNOWN)
            chances = {
                card: (pool[card], 1 - comb(total - pool[card], drawn) / comb(total, drawn))
                for card in zone.palette
                if pool[card]
            }
            sure = {} if zone.stock else {card: (pool[card], 1.0) for card in row if card != UNKNOWN}
            found.append(Whereabouts(zone, chances | sure))
    return found
