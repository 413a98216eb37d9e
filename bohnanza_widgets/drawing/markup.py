"""Pieces of HTML that the boards and the widgets share. htpy escapes all text."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from htpy import Element, Node, fragment, i
from markupsafe import Markup, escape

from ..text.language import Text


def intent(verb: str, argument: object = "") -> dict[str, str]:
    """The attribute that makes an element send `verb` to Python when it is pressed or changed."""
    return {"data-do": f"{verb}|{argument}"}


def press(label: Node, verb: str, argument: object = "", kind: str = "", enabled: bool = True, **more: Any) -> Markup:
    """A button. One that is not enabled keeps its place and its focus, but sends nothing."""
    action = intent(verb, argument) if enabled else {"aria-disabled": "true"}
    return wrap("button", f"bw-button {kind}".strip(), label, type="button", data_id=verb, **action, **more)


def wrap(tag: str, classes: str, *children: Node, **attributes: Any) -> Markup:
    """An element that is rendered at once. It is for what every frame redraws: htpy renders its tags only once."""
    start, end = _tags(tag, classes, **attributes)
    return Markup(start + "".join([_rendered(child) for child in children]) + end)


def _rendered(node: Node) -> str:
    if isinstance(node, str):
        return node if type(node) is Markup else escape(str(node))
    if isinstance(node, list | tuple):
        return "".join([_rendered(child) for child in node])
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
    menu = wrap("select", "", items, data_id=f"{chosen} {key}", **intent(verb, argument))
    return wrap("label", "bw-choice", title.say(lang), menu)


def unknown_card(place: int, live: bool, lang: str, key: str | None = None) -> Markup:
    """A hand card that the user does not know. Pressing it asks which card it is."""
    facts = {"aria_label": Text("Unknown card: say which it is").say(lang), "data_key": key}
    if live:
        return wrap("button", "bw-card bw-unknown", "?", **intent("name", place), **facts)
    return wrap("div", "bw-card bw-unknown", "?", role="img", **facts)


def unknown_chip(lang: str) -> Markup:
    return wrap("span", "bw-chip bw-unknown", "?", role="img", aria_label=Text("unknown").say(lang))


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


def squeeze(css: str) -> str:
    """CSS without its comments and layout. It is sent again with every widget."""
    css = re.sub(r"\s+", " ", re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL))
    return re.sub(r" ?([{};,]) ?|(:) ", r"\1\2", css).replace(";}", "}")


def stylesheet(folder: Path) -> str:
    """A game's `board.css`, and a class for each picture in its `art` folder."""
    rules = [squeeze((folder / "board.css").read_text("utf-8"))]
    for path in sorted((folder / "art").glob("*.svg")):
        drawing = quote(path.read_text("utf-8").strip().replace('"', "'"), safe=" '<>/=:,()")
        rules.append(f'.bw-a-{path.stem}{{background-image:url("data:image/svg+xml,{drawing}")}}')
    return "".join(rules)
