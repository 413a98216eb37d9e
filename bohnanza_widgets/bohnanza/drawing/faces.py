"""How beans look: as cards, as small tokens, in flight, and in the catalogue."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from htpy import Node
from markupsafe import Markup

from ...core.events import Event
from ...drawing.markup import unknown_chip, wrap
from ...text.language import Plural, Text, Word
from ..beans.bean import HIDDEN, Bean, Beans
from ..engine.amounts import amount, money
from ..engine.rules import Terms, steps
from ..engine.view import View

#: In Latin letters, each half as wide as a Japanese or Chinese one. Such a name is narrowed to fit its card.
_LONG_NAME = 10


def art(name: str) -> Markup:
    return wrap("i", f"bw-art bw-a-{name}")


@lru_cache(maxsize=256)
def tip(terms: Terms, bean: Bean, lang: str) -> dict[str, str]:
    """The attributes that show a bean's count and prices on hover or focus."""
    lines: list[Text] = [Plural("{n} card in the game", "{n} cards in the game", terms.kinds[bean].cards)]
    lines += [
        Plural("{n} bean: {coins}", "{n} beans: {coins}", n, coins=money(pay))
        for pay, n in steps(terms.kinds[bean].prices)
    ]
    lines += terms.price_doubts(bean)
    return {"data_name": bean.text.say(lang), "data_tip": "\n".join(line.say(lang) for line in lines)}


@lru_cache(maxsize=256)
def _print(terms: Terms, bean: Bean, lang: str) -> tuple[Markup, ...]:
    prices = [wrap("b", "", str(needed or "")) for needed in terms.kinds[bean].prices]
    name = bean.text.say(lang)
    long = sum(1 if letter.isascii() else 2 for letter in name) >= _LONG_NAME
    return art(bean), wrap("span", "bw-name" + " bw-long" * long, name), wrap("span", "bw-prices", prices)


@lru_cache(maxsize=2048)
def face(
    terms: Terms, bean: Bean, lang: str, key: str, was: str = "", look: str = "", do: str = "", badge: str = ""
) -> Markup:
    """A card face up. With `do` it is a button that sends that intent."""
    name = bean.text.say(lang)
    facts = {"data_key": key, "data_was": was or None, "aria_label": f"{badge}: {name}" if badge else name}
    inside = *_print(terms, bean, lang), wrap("em", "bw-badge", badge) if badge else None
    classes, facts = f"bw-card bw-b-{bean} {look}".strip(), facts | tip(terms, bean, lang)
    if do:
        return wrap("button", classes, inside, wrap("u", "bw-ask", "?"), type="button", data_do=do, **facts)
    return wrap("div", classes, inside, role="img", tabindex=0, **facts)


@lru_cache(maxsize=256)
def chip(bean: Bean, lang: str) -> Markup:
    name = bean.text.say(lang)
    return wrap("span", f"bw-chip bw-b-{bean} bw-a-{bean}", role="img", aria_label=name, data_name=name)


def tally(beans: Iterable[Bean], lang: str) -> Node:
    """As in "2 soy", each kind after its picture."""
    kinds = Counter(beans).items()
    named = [wrap("span", "bw-amount", art(bean), amount(bean, count).say(lang)) for bean, count in kinds]
    return named or wrap("span", "bw-amount", Text("nothing").say(lang))


def earlier_places(event: Event | None, zone: str, size: int) -> list[str]:
    """For each card now in a zone, its key before the event, if it has moved up."""
    places = list(range(size + 40))
    for transfer in event.transfers if event else ():
        if transfer.source == zone:
            del places[transfer.place]
    return [f"{zone}:{was}" if was != place else "" for place, was in enumerate(places[:size])]


def flights(event: Event | None, sizes: dict[str, int]) -> list[Markup]:
    """A card for the browser to fly for each transfer. `sizes` has the zones whose cards are drawn one by one."""
    transfers = event.transfers if event else ()
    arriving, leaving, cards = Counter(transfer.target for transfer in transfers), Counter[str](), []
    for source, place, target, card in transfers:
        origin = f"{source}:{place + leaving[source]}"
        leaving[source] += not place
        landing = f"{target}:{sizes.get(target, 0) - arriving[target]}"
        arriving[target] -= 1
        picture = art(card if card and card != HIDDEN else "deck")
        coin = target.startswith("coins:") and wrap("i", "bw-art bw-a-coin bw-becomes")
        cards.append(wrap("span", "bw-flight", picture, coin, data_source=origin, data_target=landing))
    return cards


def price_list(terms: Terms, bean: Bean, lang: str) -> Markup:
    """Each number of beans, with the coins that it pays."""
    scale = [
        wrap(
            "span",
            "bw-step",
            str(needed),
            wrap("b", "", str(coins)),
            role="img",
            aria_label=Plural("{n} bean: {coins}", "{n} beans: {coins}", needed, coins=money(coins)).say(lang),
        )
        for coins, needed in steps(terms.kinds[bean].prices)
    ]
    return wrap("small", "bw-steps", scale)


def reference(view: View, lang: str) -> Node:
    terms = view.table.terms

    def entry(bean: Bean) -> Node:
        title = Word("catalogue", "{bean}: {cards} cards", bean=bean, cards=terms.kinds[bean].cards).say(lang)
        doubts = [wrap("small", "", doubt.say(lang)) for doubt in terms.price_doubts(bean)]
        facts = wrap("div", "", wrap("b", "", title), price_list(terms, bean, lang), doubts)
        return wrap("div", "bw-entry", art(bean), facts)

    return [entry(bean) for bean in terms.kinds]


def chips(beans: Beans, lang: str) -> list[Markup]:
    return [unknown_chip(lang) if bean == HIDDEN else chip(bean, lang) for bean in beans]
