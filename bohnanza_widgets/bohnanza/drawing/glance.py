"""Everyone's fields at a glance: the beans, what is about to pay, and what is protected."""

from __future__ import annotations

from functools import lru_cache

from markupsafe import Markup

from ...drawing.markup import icon, wrap
from ...text.language import Text
from ..engine import fields
from ..engine.amounts import Field, amount
from ..engine.rules import Terms
from .faces import art, tip
from .plots import CROWDED, PROTECTED, WHY_PROTECTED, outlook, spots


def across(farms: int) -> int:
    """How many go in a row on a laptop. More than three would break the lines in Japanese."""
    return 2 if farms in (2, 4) else 3


@lru_cache(maxsize=512)
def crop(terms: Terms, own: tuple[Field, ...], index: int, lang: str) -> Markup:
    field = own[index]
    number = wrap("span", "bw-field-number", str(index + 1), aria_hidden="true")
    if field.bean is None:
        return wrap("div", "bw-growth bw-bare", number, Text("Empty field").say(lang))
    name, (now, then) = amount(field.bean, field.count).say(lang), outlook(terms, field)
    bed = [
        wrap("span", f"bw-{spot.look}", spot.look != "hole" and art(field.bean), spot.coins > 0 and _coin(spot.coins))
        for spot in spots(terms, field)
    ]
    worth = wrap("p", "bw-worth" + " bw-paying" * bool(terms.pays(field.bean, field.count)), now.say(lang))
    if fields.protected(terms, own, index):
        word, why = PROTECTED.say(lang), WHY_PROTECTED.say(lang)
        facts = {"aria_label": word, "data_name": word, "data_tip": why}
        worth = wrap("p", "bw-guarded", icon("shield"), word, role="img", tabindex=0, **facts)
    return wrap(
        "div",
        f"bw-growth bw-b-{field.bean}",
        number,
        wrap("b", "bw-crop-name", name, role="img", tabindex=0, aria_label=name, **tip(terms, field.bean, lang)),
        wrap("div", "bw-crop" + " bw-thicket" * (field.count >= CROWDED), bed, aria_hidden="true"),
        worth,
        wrap("p", "bw-ripening" * (terms.to_next_coin(field.bean, field.count) == 1), then.say(lang)),
    )


def _coin(coins: int) -> Markup:
    return wrap("b", "", str(coins))
