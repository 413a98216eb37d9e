"""The project's own shuffle, so that a seed deals the same game on every version of Python."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import Any, TypeVar

from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import integer, quoted

T = TypeVar("T")


def _stream(seed: int, purpose: str, size: int) -> int:
    import hashlib

    return int.from_bytes(hashlib.shake_128(f"{seed}/{purpose}".encode()).digest(size), "little")


def shuffled(items: Iterable[T], seed: int, purpose: str = "") -> list[T]:
    """Fisher and Yates's shuffle, fed by SHAKE-128. One seed gives an unrelated order for each `purpose`."""
    result = list(items)
    dice = _stream(seed, purpose, len(result) + 16)
    for last in range(len(result) - 1, 0, -1):
        dice, other = divmod(dice, last + 1)
        result[last], result[other] = result[other], result[last]
    return result


def derived(seed: int, purpose: str) -> int:
    """A new seed, small enough for JSON readers to keep exactly."""
    return _stream(seed, purpose, 6)


def read_seed(seed: Any) -> int:
    """The seed that a user gave, or a fresh one for `None`."""
    if seed is None:
        return int.from_bytes(os.urandom(6), "little")
    number = int(seed) if isinstance(seed, bool) else integer(seed)
    if number is not None and number.bit_length() <= 256:
        return number
    shown = "..." if isinstance(seed, int) else quoted(seed)
    raise InvalidInput(Text("The seed must be a whole number of at most 77 digits, not {value}.", value=shown))
