"""A name as it is said, from the cells that hold its parts."""

from __future__ import annotations

import re

from .words import CHINESE_SURNAMES, EASTERN

_BULLET = re.compile(r"\d+[.)．、] ?(?=\D)|\d+ |[-*•] |・")
_TURNED = re.compile(r"([^,]+), ?(?!(?:Jr|Sr|II|III|IV)\b)([^,]+)")


def joined(parts: list[list[str]]) -> list[str]:
    chinese = all(len(name[0]) <= 2 and EASTERN.match(name[0]) for name in parts)
    chinese = chinese and 2 * sum(name[0] in CHINESE_SURNAMES for name in parts) > len(parts)
    names = [("" if chinese else " ").join(filter(None, name)) for name in parts]
    if all(map(_BULLET.match, names)):
        names = [_BULLET.sub("", name, count=1) for name in names]
    turned = 2 * sum(bool(_TURNED.fullmatch(name)) for name in names) > len(names)
    return [_in_order(name) for name in names] if turned else names


def _in_order(name: str) -> str:
    found = _TURNED.fullmatch(name)
    if not found:
        return name
    return f"{found[1]} {found[2]}" if EASTERN.match(name) else f"{found[2]} {found[1]}"
