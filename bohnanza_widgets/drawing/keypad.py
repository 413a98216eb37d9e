"""Large keys with a picture, for a finger at the real table."""

from __future__ import annotations

from typing import Any

from htpy import Node
from markupsafe import Markup

from .markup import intent, wrap


def key(art: str, name: str, verb: str, argument: object, corner: Node = None, look: str = "", **more: Any) -> Markup:
    """Two quick taps on it count as two."""
    inside = wrap("i", f"bw-art bw-a-{art}"), wrap("span", "", name), corner is not None and wrap("b", "", corner)
    facts = {"type": "button", "data_id": argument, "data_repeat": True, **intent(verb, argument)}
    return wrap("button", f"bw-pad-key {look}".strip(), inside, **facts, **more)
