"""A whole position with its unknown cards, as the plain data that studies and records hold."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import listed, mapped, pick, whole
from ..files import check_nesting
from ..game import Game
from ..state import State
from ..unknown import Marks

_STRINGS = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?')


def check_json_nesting(text: str, name: str) -> None:
    check_nesting(_STRINGS.sub("", text), name)


def snapshot(state: State, unknown: Marks) -> dict[str, Any]:
    entry: dict[str, Any] = {"position": state.arguments(), "seats": state.seats}
    if unknown:
        entry["unknown"] = {zone: [at for at, flag in enumerate(flags, 1) if flag] for zone, flags in unknown.items()}
    return entry


def _in_turn_order(position: Mapping[str, Any], seats: Sequence[object]) -> dict[str, Any]:
    """A position takes the order of turns from its keys, and a tool that tidies JSON may have sorted those."""
    first = [seat for seat in seats if isinstance(seat, str)]
    return {
        name: {seat: part[seat] for seat in first if seat in part} | part if isinstance(part, dict) else part
        for name, part in position.items()
    }


def read_snapshot(game: Game, entry: Mapping[str, Any]) -> tuple[State, Marks]:
    if entry.get("position") is None:
        raise InvalidInput(Text("{key} is missing.", key='"position"'))
    state = game.read_position(
        _in_turn_order(mapped("position", entry["position"]), listed("seats", entry.get("seats")))
    )
    if not (unknown := mapped("unknown", entry.get("unknown"))):
        return state, {}
    sketch = game.sketcher.sketch(state)
    secret = [zone for zone, kind in game.sketcher.zones(sketch).items() if kind.secret]
    places = {pick(Text("a face-down part of this position"), zone, secret): unknown[zone] for zone in unknown}
    marks = {}
    for zone in secret:
        size = len(sketch.cards[zone])
        marked = {whole(zone, place, 1, size) for place in listed(zone, places.get(zone), 400)}
        marks[zone] = tuple(place in marked for place in range(1, size + 1))
    return game.sketcher.as_dealt(state), marks
