"""How a card looks, large and small."""

from __future__ import annotations

from functools import lru_cache

from htpy import Node, b, div, fragment, i, small, span
from markupsafe import Markup

from ...drawing.markup import icon, wrap
from ...text.language import Text
from ..animals.animal import Animal
from ..engine.cards import COLOURS, Card
from ..engine.public import Public
from ..engine.rules import Rules
from .reference import rule_of, sign_of


def colour_number(colour: str) -> int:
    return list(COLOURS).index(colour)


def _title(card: Card, lang: str) -> str:
    return Text("{card}, strength {strength}", card=card, strength=card.strength).say(lang)


@lru_cache(maxsize=2048)
def face(
    card: Card,
    rules: Rules,
    lang: str,
    look: str = "",
    do: str = "",
    badge: str = "",
    came_from: str = "",
    outcome: str = "",
) -> Markup:
    """A card face up. With `do` it is a button that sends that intent, and `badge` says what pressing it does.

    With an `outcome`, the browser previews the move before it is made.
    """
    title = _title(card, lang)
    classes = f"bw-card bw-c{colour_number(card.colour)} {look}".strip()
    attributes = {
        "data_key": str(card),
        "data_from": came_from or None,
        "data_outcome": outcome or None,
        "data_tip": rule_of(card.animal, rules).say(lang),
        "data_name": title,
        "aria_label": f"{badge}: {title}" if badge else title,
    }
    inside = _print(card.animal, rules, lang), wrap("em", "bw-badge", badge) if badge else None
    if do:
        return wrap(
            "button", classes, inside, not outcome and wrap("u", "bw-ask", "?"), **attributes, type="button", data_do=do
        )
    return wrap("div", classes, inside, **attributes, role="img", tabindex=0)


@lru_cache(maxsize=128)
def _print(animal: Animal, rules: Rules, lang: str) -> Markup:
    sign = sign_of(animal, rules)
    return Markup(
        fragment[
            b(".bw-strength", data_number=animal.strength),
            i(".bw-shape"),
            i(class_=f"bw-art bw-a-{animal.name}"),
            sign and i(class_=f"bw-sign bw-a-{sign.name}"),
            span(".bw-name")[animal.text.say(lang)],
            animal.recurs and icon("recurs"),
            rules.scoring == "points" and span(".bw-points", data_number=animal.points),
        ]
    )


@lru_cache(maxsize=1024)
def chip(card: Card, lang: str, keyed: bool = True, look: str = "", number: int | None = None) -> Markup:
    """A card as a small token, for piles and for other seats' open hands. `number` is printed in its corner."""
    name = card.text.say(lang)
    classes = f"bw-chip bw-c{colour_number(card.colour)} bw-a-{card.animal.name} {look}".strip()
    return Markup(
        span(class_=classes, data_key=keyed and str(card), role="img", aria_label=name, data_name=name)[
            i(".bw-shape"), number is not None and b[number]
        ]
    )


def reference(view: Public, lang: str) -> Node:
    return [
        div(".bw-entry")[
            i(class_=f"bw-art bw-a-{animal.name}"),
            div[b[f"{animal.strength} {animal.text.say(lang)}"], small[rule_of(animal, view.rules).say(lang)]],
        ]
        for animal in view.rules.pack.animals
    ]
