"""A built-in lesson as it is taught for another box or number of players.

A game's `path.toml` names its variants, and says what each changes in every position. A lesson's file in `variants/`
has the changes to single steps. A variant's id is the lesson's, an "@" and the variant's name: it asks other
questions, so work on it is filed apart.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any


def merged(old: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Tables are merged key by key, `false` takes a key out, and any other value replaces the old one."""
    new = dict(old)
    for key, change in changes.items():
        if change is False:
            new.pop(key, None)
        else:
            new[key] = merged(new.get(key, {}), change) if isinstance(change, dict) else change
    return new


def varied_steps(
    steps: Sequence[Mapping[str, Any]], name: str, position: Mapping[str, Any], changes: Sequence[Mapping[str, Any]]
) -> list[dict[str, Any]]:
    """A change has the `numbers` of its steps, and the variants that it is `for`. With `skip`, it drops them."""
    varied = []
    for number, original in enumerate(steps, 1):
        step = merged(original, {"position": position} if "position" in original else {})
        for change in changes:
            if number in change["numbers"] and name in change["for"]:
                step = merged(step, {**change, "numbers": False, "for": False})
        if not step.get("skip"):
            varied.append(step)
    return varied
