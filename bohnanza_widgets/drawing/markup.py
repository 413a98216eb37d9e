"""Pieces of HTML that the boards and the widgets share. htpy escapes all text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NoReturn

from htpy import Element, Node, fragment, i, input
from markupsafe import Markup, escape

from ..text.language import Text

#: An intent, with the values that may come with it, or `None` for any text.
Offered = tuple[str, tuple[str, ...] | None]
#: A button sends no value.
BUTTON = ("",)
#: The attributes whose intents are sent: on a press, on a drag, and on pointing.
_SENDERS = ("data_do", "data_drag", "data_peek")


class Controls(Markup):
    """Markup with something to press in it. It carries its `offers`, so nobody has to read them back out of it."""

    offers: tuple[Offered, ...]

    def __add__(self, other: Any) -> Any:
        return group(self, other)

    def __radd__(self, other: Any) -> Any:
        return group(other, self)

    def __html__(self) -> NoReturn:
        raise TypeError("Only wrap, group and + pass a control's offers on. Inside anything else it would be dead.")


def _offering(html: str, offers: Sequence[Offered]) -> Markup:
    if not offers:
        return Markup(html)
    controls = Controls(html)
    controls.offers = tuple(offers)
    return controls


def offers_of(markup: str) -> tuple[Offered, ...]:
    return markup.offers if isinstance(markup, Controls) else ()


def intent(verb: str, argument: object = "") -> dict[str, str]:
    """For `wrap`: the attribute that makes an element send `verb` to Python when it is pressed."""
    return {"data_do": f"{verb}|{argument}"}


def text_entry(verb: str, argument: object = "", **attributes: Any) -> Markup:
    """An <input>, which may send any text."""
    return _offering(
        "".join(input(data_do=f"{verb}|{argument}", **attributes).iter_chunks()), [(f"{verb}|{argument}", None)]
    )


def text_area(verb: str, text: str, **attributes: Any) -> Markup:
    """A box of several lines. A browser drops a line break at its start, so one is added."""
    html = Element("textarea")(data_do=f"{verb}|", **attributes)["\n" + text]
    return _offering(str(html), [(f"{verb}|", None)])


def press(label: Node, verb: str, argument: object = "", kind: str = "", enabled: bool = True, **more: Any) -> Markup:
    """A button. One that is not enabled keeps its place and its focus, but sends nothing."""
    action = intent(verb, argument) if enabled else {"aria-disabled": "true"}
    return wrap("button", f"bw-button {kind}".strip(), label, type="button", data_id=verb, **action, **more)


def wrap(tag: str, classes: str, *children: Node, **attributes: Any) -> Markup:
    """An element that is rendered at once. It is for what every frame redraws: htpy renders its tags only once."""
    start, end = _tags(tag, classes, **attributes)
    offers: list[Offered] = [(attributes[name], BUTTON) for name in _SENDERS if attributes.get(name)]
    return _offering("".join((start, _rendered(children, offers), end)), offers)


def group(*children: Node) -> Markup:
    """Several things in a row, with no element around them."""
    offers: list[Offered] = []
    return _offering(_rendered(children, offers), offers)


def _rendered(node: Node, offers: list[Offered]) -> str:
    """Adds the node's offers to the list."""
    if isinstance(node, Controls):
        offers += node.offers
    if isinstance(node, str):
        return node if isinstance(node, Markup) else escape(str(node))
    if isinstance(node, list | tuple):
        return "".join([_rendered(child, offers) for child in node])
    return "" if node is None or node is False else str(fragment[node])


@lru_cache(maxsize=2048)
def _tags(tag: str, classes: str, **attributes: Any) -> tuple[str, str]:
    whole = str(Element(tag)(class_=classes or None, **attributes))
    cut = whole.rindex("</")
    return str(whole[:cut]), str(whole[cut:])


def icon(name: str) -> Markup:
    return wrap("i", f"bw-icon bw-i-{name}", aria_hidden="true")


def seat_tag(colour: int, name: str) -> Markup:
    """A seat's name, after its shape in its colour."""
    return wrap("span", f"bw-tag bw-c{colour}", wrap("i", "bw-shape"), name)


def choices(
    title: Text, options: Mapping[str, Text], chosen: str, lang: str, verb: str, argument: str = "", key: object = ""
) -> Markup:
    """A labelled menu. It is made afresh when `chosen` or `key` changes, since a browser keeps a menu's own choice."""
    items = [
        wrap("option", "", name.say(lang), value=value, selected=value == chosen) for value, name in options.items()
    ]
    action = intent(verb, argument)
    start, end = _tags("select", "", data_id=f"{chosen} {key}", **action)
    menu = _offering("".join((start, *items, end)), [(action["data_do"], tuple(map(str, options)))])
    return wrap("label", "bw-choice", wrap("span", "", title.say(lang)), menu)


def unknown_card(place: int, live: bool, lang: str, key: str | None = None) -> Markup:
    """A hand card that the user does not know. Pressing it asks which card it is."""
    facts = {"aria_label": Text("Unknown card: say which it is").say(lang), "data_key": key}
    if live:
        return wrap("button", "bw-card bw-unknown", "?", **intent("name", place), **facts)
    return wrap("div", "bw-card bw-unknown", "?", role="img", **facts)


def unknown_chip(lang: str) -> Markup:
    return wrap("span", "bw-chip bw-unknown", "?", role="img", aria_label=Text("unknown").say(lang))


def avatar(colour: int, bot: bool, lang: str) -> Markup:
    """A bot's face, or a person's shape."""
    if bot:
        return wrap("i", f"bw-avatar bw-art bw-a-robot{colour}", role="img", aria_label=Text("bot").say(lang))
    return wrap("i", f"bw-avatar bw-c{colour}", wrap("i", "bw-shape"))


def prompt_row(words: Text | None, lang: str, buttons: Node = None) -> Markup:
    """What the board asks. While a move plays out, the browser puts each event's sentence there."""
    return wrap("div", "bw-prompt", wrap("p", "", words.say(lang) if words else None), buttons)


def parade(pictures: Sequence[str]) -> Markup:
    """Animals or beans that jump for joy, by the names of their art."""
    return wrap("span", "bw-parade", [wrap("i", f"bw-art bw-a-{name}") for name in pictures])


def fold(classes: str, label: Node, content: Node, open: bool = False, **attributes: Any) -> Markup:
    """It opens and shuts in the browser alone, and stays as it is until `open` changes."""
    return wrap("details", classes, wrap("summary", "", label, **attributes), content, open=open, data_id=str(open))


def bot_mark(lang: str) -> Element:
    name = Text("bot").say(lang)
    return i(".bw-icon.bw-i-bot", role="img", aria_label=name, data_name=name)


def labelled(name: str, label: Text, lang: str) -> Node:
    """An icon, with words that show only where there is room."""
    return [icon(name), wrap("span", "bw-roomy", label.say(lang))]


def rich(text: Text, lang: str, actor: object = None) -> list[Node]:
    """A sentence with the cards that it names in bold, and its actor marked."""
    return [
        words if not isinstance(thing, str) else wrap("b", "bw-actor" * (thing == actor), words)
        for words, thing in text.parts(lang)
    ]
