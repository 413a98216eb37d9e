"""The base of cards and moves."""

from __future__ import annotations

from typing import NoReturn, Self


class Token(str):
    """A spelling with read-only facts attached. It compares and hashes as its spelling, so `card == "red zebra"`."""

    __slots__ = ()

    def __new__(cls, spelling: str, /, **facts: object) -> Self:
        token = super().__new__(cls, spelling)
        for name, fact in facts.items():
            object.__setattr__(token, name, fact)
        return token

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is immutable")
