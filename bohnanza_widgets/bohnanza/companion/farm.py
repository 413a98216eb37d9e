"""One player's real fields: what each pays, and whether it may be harvested."""

from __future__ import annotations

from htpy import Node

from ...drawing.keypad import key
from ...drawing.markup import intent, wrap
from ...text.language import Plural, Text, sentences
from ..drawing.faces import art, price_list
from ..engine.amounts import amount, money
from ..engine.fields import protected
from .notes import FarmNotes


def _answer(notes: FarmNotes, index: int) -> Text:
    terms, field = notes.terms, notes.farm[index]
    if not field.bean:
        return Text("Tap the bean in field {number}, once for each card.", number=index + 1)
    pays = money(terms.pays(field.bean, field.count))
    said = [Text("A field of {beans} pays {coins}.", beans=amount(field.bean, field.count), coins=pays)]
    if protected(terms, notes.farm, index):
        said.append(
            Text("A single bean is protected: you cannot harvest it while another of your fields holds two or more.")
        )
    elif more := terms.to_next_coin(field.bean, field.count):
        better = money(terms.pays(field.bean, field.count + more))
        said.append(
            Plural("With {n} more bean it pays {coins}.", "With {n} more beans it pays {coins}.", more, coins=better)
        )
    return sentences([*said, *terms.price_doubts(field.bean)])


def _plot(notes: FarmNotes, index: int, chosen: bool, lang: str) -> Node:
    terms, field = notes.terms, notes.farm[index]
    inside: list[Node] = [wrap("span", "", Text("Field {number}", number=index + 1).say(lang))]
    if index >= terms.fields:
        inside.append(wrap("span", "", Text("if bought").say(lang)))
    if field.bean:
        locked = protected(terms, notes.farm, index)
        inside = [
            art(field.bean),
            wrap("b", "", amount(field.bean, field.count).say(lang)),
            wrap("span", "bw-pays", art("coin"), money(terms.pays(field.bean, field.count)).say(lang)),
            wrap("em", "bw-locked" * locked, (Text("Protected") if locked else Text("Not protected")).say(lang)),
        ]
    facts = {"type": "button", "aria_pressed": str(chosen).lower(), "data_id": index, **intent("field", index)}
    return wrap("button", "bw-plot bw-real-field", inside, **facts)


def farm(notes: FarmNotes, chosen: int, lang: str) -> Node:
    plots = [_plot(notes, index, index == chosen, lang) for index in range(len(notes.farm))]
    keys = [key(bean, bean.text.say(lang), "bean", str(bean), look=f"bw-b-{bean}") for bean in notes.terms.kinds]
    bean = notes.farm[chosen].bean
    prices = price_list(notes.terms, bean, lang) if bean else None
    return [
        wrap("div", "bw-even bw-real-farm", wrap("i", "bw-backdrop bw-a-hills"), plots),
        wrap("div", "bw-ruling", wrap("div", "", _answer(notes, chosen).say(lang), prices), role="status"),
        wrap("div", f"bw-pad bw-meadow bw-of-{len(keys)}", keys),
    ]
