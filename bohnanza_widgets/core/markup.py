"""Pieces of HTML that the boards and the widgets share. htpy escapes all text."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from htpy import Element, Node, b, button, i, span

from .language import Text


def intent(verb: str, argument: object = "") -> dict[str, str]:
    """The attribute that makes an element send `verb` to Python when it is pressed or changed."""
    return {"data-do": f"{verb}|{argument}"}


def press(label: Node, verb: str, argument: object = "", kind: str = "", enabled: bool = True, **more: Any) -> Element:
    """A button. One that is not enabled keeps its place and its focus, but sends nothing."""
    action = intent(verb, argument) if enabled else {"aria-disabled": "true"}
    return button(action, class_=["bw-button", kind], type="button", data_id=f"{verb}|{argument}", **more)[label]


def icon(name: str) -> Element:
    return i(class_=f"bw-icon bw-i-{name}", aria_hidden="true")


def seat_tag(colour: int, name: str) -> Element:
    """A seat's name, after its shape in its colour."""
    return span(class_=f"bw-tag bw-c{colour}")[i(".bw-shape"), name]


def rich(text: Text, lang: str, actor: object = None) -> list[Node]:
    """A sentence with the cards that it names in bold, and its actor marked."""
    return [
        words if not isinstance(thing, str) else b(class_={"bw-actor": thing == actor})[words]
        for words, thing in text.parts(lang)
    ]


def squeeze(css: str) -> str:
    """CSS without its comments and layout. It is sent again with every widget."""
    css = re.sub(r"\s+", " ", re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL))
    return re.sub(r" ?([{};,]) ?|(:) ", r"\1\2", css)


def stylesheet(folder: Path) -> str:
    """A game's `board.css`, and a class for each picture in its `art` folder."""
    rules = [squeeze((folder / "board.css").read_text("utf-8"))]
    for path in sorted((folder / "art").glob("*.svg")):
        drawing = quote(path.read_text("utf-8").strip().replace('"', "'"), safe=" '<>/=:,()")
        rules.append(f'.bw-a-{path.stem}{{background-image:url("data:image/svg+xml,{drawing}")}}')
    return "".join(rules)
