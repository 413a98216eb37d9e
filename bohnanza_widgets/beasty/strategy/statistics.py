"""How each animal fares."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from ...core.game import CardStatistics, Measure
from ...text.language import Text
from ..engine.state import State


def _count(states: Sequence[State]) -> Counter[tuple[str, str]]:
    end, pack = states[-1], states[0].rules.pack
    zones = {"bar": end.bar, "out": end.out, "queue": end.queue}
    counts = Counter((card.animal.name, zone) for zone, cards in zones.items() for card in cards)
    for before, after in pairwise(states):
        own, gone = pack.colour_bits[before.seats[before._turn]], after._out ^ before._out
        if rivals := (gone & ~own).bit_count():
            [rank] = set(before._stocks[before._turn]) - set(after._stocks[before._turn])
            counts[pack.animals[-rank].name, "rivals_out"] += rivals
    return counts


def _rows(start: State, counts: Counter[tuple[str, str]]) -> list[dict[str, Any]]:
    rows = []
    for animal in start.rules.pack.animals:
        fates = {zone: counts[animal.name, zone] for zone in ("bar", "out", "queue")}
        played = sum(fates.values())
        shares = {"bar_rate": fates["bar"], "rivals_out": counts[animal.name, "rivals_out"]}
        row = {"card": animal.name, "strength": animal.strength, "played": played, **fates}
        rows.append(row | {name: count / played if played else 0.0 for name, count in shares.items()})
    return rows


_GETS_IN = Measure("bar_rate", Text("How often each animal gets into the bar once it is played"))
_HARM = Measure("rivals_out", Text("How many rivals go out in the turn in which it is played"), ".2f")
STATISTICS = CardStatistics(_count, _rows, (_GETS_IN, _HARM))
