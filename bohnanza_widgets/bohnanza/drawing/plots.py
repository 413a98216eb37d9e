"""How fields look: large, against their price scale, and small, beside a seat's name."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal, NamedTuple

from htpy import Node
from markupsafe import Markup

from ...core.scene import Scene
from ...drawing.markup import icon, wrap
from ...text.language import Text
from ..engine import fields
from ..engine.amounts import Field, amount, money
from ..engine.rules import Terms
from .faces import art, price_list, tip

_LONGEST_BED = 12
#: From this many on, beans stand in two rows.
CROWDED = 4
PROTECTED = Text("Protected")
WHY_PROTECTED = Text("A single bean cannot be harvested while another field holds two or more.")


class BeanSpot(NamedTuple):
    """The place of one bean in a field. It is "awaited" if it is the next, and would raise the price."""

    look: Literal["planted", "awaited", "hole"]
    #: What the field pays from this bean on, if the price rises here. Otherwise 0.
    coins: int


def spots(terms: Terms, field: Field) -> list[BeanSpot]:
    """One for each bean, and on to the top price."""
    assert field.bean
    prices = terms.kinds[field.bean].prices
    return [
        BeanSpot(
            "planted" if n <= field.count else "awaited" if n == field.count + 1 and n in prices else "hole",
            prices.index(n) + 1 if n in prices else 0,
        )
        for n in range(1, max(*prices, field.count) + 1)
    ]


def outlook(terms: Terms, field: Field) -> tuple[Text, Text]:
    """What a field pays now, and how far off the next coin is."""
    assert field.bean
    pays, more = terms.pays(field.bean, field.count), terms.to_next_coin(field.bean, field.count)
    if more is None:
        return Text("Pays {coins}", coins=money(pays)), Text("Top price!")
    then = money(terms.pays(field.bean, field.count + more))
    return Text("Pays {coins}", coins=money(pays)), Text("{more} more for {coins}", more=more, coins=then)


def _shield(lang: str) -> Markup:
    name, why = PROTECTED.say(lang), WHY_PROTECTED.say(lang)
    return wrap("span", "bw-shield", icon("shield"), role="img", aria_label=name, data_name=name, data_tip=why)


def _bed(terms: Terms, field: Field, aids: bool) -> Markup:
    """A sprout for each bean. With aids, the holes go on to the top price, and a coin hangs over each step."""
    assert field.bean
    prices = terms.kinds[field.bean].prices if aids else ()
    spots = [
        wrap("i", "bw-a-sprout" * (n <= field.count), n in prices and wrap("b", "", str(prices.index(n) + 1)))
        for n in range(1, (max(prices) if aids else min(field.count, _LONGEST_BED)) + 1)
    ]
    return wrap("span", "bw-bed", spots, aria_hidden="true")


@lru_cache(maxsize=512)
def _growth(terms: Terms, field: Field, protected: bool, aids: bool, lang: str) -> Markup:
    if field.bean is None:
        return wrap("div", "bw-growth bw-bare", Text("Empty field").say(lang))
    sign = wrap(
        "span",
        "bw-stack",
        art(field.bean),
        wrap("b", "", amount(field.bean, field.count).say(lang)),
        role="img",
        tabindex=0,
        aria_label=amount(field.bean, field.count).say(lang),
        **tip(terms, field.bean, lang),
    )
    now, then = outlook(terms, field)
    facts = wrap("small", "", wrap("b", "", now.say(lang)), " ", wrap("span", "", then.say(lang)))
    parts = (
        sign,
        protected and _shield(lang),
        _bed(terms, field, aids),
        facts if aids else price_list(terms, field.bean, lang),
    )
    return wrap("div", f"bw-growth bw-b-{field.bean}", parts)


def plot(
    terms: Terms, own: tuple[Field, ...], index: int, seat: str, scene: Scene, look: str = "", buttons: Node = None
) -> Markup:
    growth = _growth(terms, own[index], scene.aids and fields.protected(terms, own, index), scene.aids, scene.lang)
    controls = buttons is not None and wrap("div", "bw-controls", buttons)
    return wrap("section", f"bw-plot {look}".strip(), growth, controls, data_zone=f"field{index + 1}:{seat}")


@lru_cache(maxsize=512)
def small_plots(terms: Terms, own: tuple[Field, ...], seat: str, aids: bool, lang: str) -> Markup:
    plots = []
    for index, field in enumerate(own):
        zone = f"field{index + 1}:{seat}"
        if field.bean is None:
            plots.append(wrap("span", "bw-patch", data_zone=zone, role="img", aria_label=Text("Empty field").say(lang)))
            continue
        name = amount(field.bean, field.count).say(lang)
        details = "\n".join(line.say(lang) for line in outlook(terms, field) if aids)
        inside = art(field.bean), str(field.count), aids and fields.protected(terms, own, index) and icon("shield")
        plots.append(
            wrap(
                "span",
                "bw-patch",
                inside,
                data_zone=zone,
                role="img",
                aria_label=name,
                data_name=name,
                data_tip=details,
            )
        )
    return wrap("div", "bw-patches", plots)
