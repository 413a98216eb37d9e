"""How each bean fares."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from ...core.game import CardStatistics, Measure
from ...text.language import Text
from ..engine.state import State


def _count(states: Sequence[State]) -> Counter[tuple[str, str]]:
    """Only a move that changes a field or a purse counts, and most do neither."""
    counts = Counter[tuple[str, str]]()
    for before, after in pairwise(state._table for state in states):
        for seat, (old, new) in enumerate(zip(before.fields, after.fields, strict=True)):
            if old is not new:
                earned = after.coins[seat][len(before.coins[seat]) :]
                counts.update((str(bean), "coins") for bean in earned)
                for was, now in zip(old, new, strict=False):
                    if was.bean and now.count < was.count:
                        counts[str(was.bean), "harvests"] += 1
                        counts[str(was.bean), "played"] += was.count
    return counts


def _rows(start: State, counts: Counter[tuple[str, str]]) -> list[dict[str, Any]]:
    rows = []
    for bean, kind in start._table.terms.kinds.items():
        played, harvests, coins = (counts[bean, word] for word in ("played", "harvests", "coins"))
        row = {"card": str(bean), "cards": kind.cards, "played": played, "harvests": harvests, "coins": coins}
        rows.append(row | {"coin_rate": coins / played if played else 0.0})
    return rows


STATISTICS = CardStatistics(
    _count, _rows, (Measure("coin_rate", Text("How often a planted bean of each kind becomes a coin")),)
)
