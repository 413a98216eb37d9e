"""Giving a seat another name in a game that is stored as a dealt position and its moves."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any


def renamed(deal: Mapping[str, Any], moves: Sequence[str], old: str, new: str) -> tuple[dict[str, Any], list[str]]:
    def seat(name: str) -> str:
        return new if name == old else name

    players = {seat(name): player for name, player in deal["players"].items()}
    respelt = [start + to + seat(name) for start, to, name in (move.partition(" to ") for move in moves)]
    return {**deal, "players": players, "active": seat(deal["active"])}, respelt
