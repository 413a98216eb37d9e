"""A row of cards that can be rearranged. A drag, two taps and the keyboard all come down to the same intents."""

from __future__ import annotations

from collections.abc import Sequence

from htpy import Node

from ...core.sketching import Sketcher
from ...drawing.markup import intent, unknown_chip, wrap
from ...text.language import Text
from ...text.spelling import UNKNOWN


def token(sketcher: Sketcher, card: str, lang: str) -> Node:
    return unknown_chip(lang) if card == UNKNOWN else sketcher.chip(card, lang)


def spots(verb: str, row: int, tokens: Sequence[Node], held: int | None) -> list[Node]:
    """Pressing one sends "spot", its row and its place; a drag first sends "lift" for the card that it takes."""
    return [
        wrap(
            "button",
            "bw-spot" + " bw-mark" * (held == place),
            card,
            data_drag=f"{verb}|lift {row} {place}",
            aria_pressed=str(held == place).lower(),
            **intent(verb, f"spot {row} {place}"),
        )
        for place, card in enumerate(tokens)
    ]


def end_spot(verb: str, row: int, place: int, title: Text, welcome: bool, lang: str) -> Node:
    label = Text("Move it to the end of: {row}", row=title).say(lang)
    classes, focus = "bw-spot bw-end-spot" + " bw-lit" * welcome, None if welcome else -1
    return wrap("button", classes, aria_label=label, tabindex=focus, **intent(verb, f"spot {row} {place}"))
