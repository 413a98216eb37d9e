"""How fields look: large, against their price scale, and small, beside a seat's name."""

from __future__ import annotations

from functools import lru_cache

from htpy import Node
from markupsafe import Markup

from ...core.scene import Scene
from ...drawing.markup import icon, wrap
from ...text.language import Text
from ..engine import fields
from ..engine.amounts import Field, amount, money
from ..engine.rules import Terms
from .faces import art, price_list, tip


def outlook(terms: Terms, field: Field) -> tuple[Text, Text]:
    """What a field pays now, and how far off the next coin is."""
    assert field.bean
    pays, more = terms.pays(field.bean, field.count), terms.to_next_coin(field.bean, field.count)
    if more is None:
        return Text("Pays {coins}", coins=money(pays)), Text("Top price!")
    then = money(terms.pays(field.bean, field.count + more))
    return Text("Pays {coins}", coins=money(pays)), Text("{more} more for {coins}", more=more, coins=then)


def _shield(lang: str) -> Markup:
    why = Text("A single bean cannot be harvested while another field holds two or more.").say(lang)
    name = Text("Protected").say(lang)
    return wrap("span", "bw-shield", icon("shield"), role="img", aria_label=name, data_name=name, data_tip=why)


@lru_cache(maxsize=512)
def _growth(terms: Terms, field: Field, protected: bool, aids: bool, lang: str) -> Markup:
    if field.bean is None:
        return wrap("div", "bw-growth bw-bare", Text("Empty field").say(lang))
    prices = terms.kinds[field.bean].prices
    pips = [
        wrap(
            "i",
            "bw-grown" * (n <= field.count) + " bw-pay" * (n in prices),
            str(prices.index(n) + 1) if n in prices else "",
        )
        for n in range(1, max(prices) + 1)
    ]
    stack = wrap(
        "span",
        f"bw-stack bw-b-{field.bean} bw-deep{min(field.count, 3)}",
        art(field.bean),
        wrap("b", "", str(field.count)),
        protected and _shield(lang),
        role="img",
        tabindex=0,
        aria_label=amount(field.bean, field.count).say(lang),
        **tip(terms, field.bean, lang),
    )
    if not aids:
        return wrap("div", "bw-growth", stack, wrap("div", "", price_list(terms, field.bean, lang)))
    now, then = outlook(terms, field)
    title = wrap("b", "", f"{field.bean.text.say(lang)} · {now.say(lang)}")
    facts = wrap(
        "div", "", title, wrap("span", "bw-scale", pips, aria_hidden="true"), wrap("small", "", then.say(lang))
    )
    return wrap("div", "bw-growth", stack, facts)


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
