"""The ways that a study leaves an explorer: as a file, as Python and as a picture."""

from __future__ import annotations

from base64 import b64decode
from binascii import Error

from htpy import Node

from .....core.files import LARGEST_UPLOAD
from .....core.games import game_of
from .....core.records.reading import read_game
from .....core.sketching import Sketch
from .....core.state import python_call
from .....core.trees import study
from .....drawing.markup import press, text_area, text_entry, wrap
from .....text.errors import InvalidInput
from .....text.language import Text
from ..store import Exploration

#: The text goes back to the browser with every screen.
LONGEST_PASTE = 100_000


def as_python(sketch: Sketch, hidden: bool) -> str:
    arguments = game_of(sketch.base).sketcher.arguments(sketch)
    if hidden:
        arguments.pop("seed", None)
    return python_call(sketch.base.game, arguments)


def uploaded(value: str) -> Exploration:
    """A file as the browser sends it: its name, a slash, and its first bytes in base64."""
    name, _, content = value.partition("/")
    try:
        data = b64decode(content)
        return Exploration.of(study.loads(data, name[:80], LARGEST_UPLOAD), data)
    except Error:
        raise InvalidInput(Text("{file} did not arrive whole. Try again.", file=name[:80])) from None


def pasted(text: str) -> Exploration:
    if len(text) > LONGEST_PASTE:
        raise InvalidInput(
            Text(
                "This box takes at most {limit} characters. Save the game as a file, and open that.",
                limit=LONGEST_PASTE,
            )
        )
    if not text.strip():
        raise InvalidInput(Text("Paste a game into the box first."))
    if f'"{study.KIND}"' in text[:200]:
        return Exploration.of(study.loads(text.encode(), "JSON"), text)
    return Exploration(read_game(text), {})


def sheet(python: str, open: bool, typed: str, example: str, lang: str) -> Node:
    picker = text_entry("upload", type="file", accept=".json,.txt", class_="bw-unseen", data_limit=LARGEST_UPLOAD)
    buttons: Node = [
        press(Text("Download as a web page").say(lang), "export"),
        press(Text("Copy as text").say(lang), "text", enabled=open),
        press(Text("Download the study").say(lang), "download", enabled=open),
        wrap("label", "bw-button bw-file", Text("Open a study").say(lang), picker),
        press(Text("Download as SVG").say(lang), "svg"),
        press(Text("Copy as Python").say(lang), "copy"),
    ]
    why = not open and wrap(
        "p",
        "",
        Text(
            "A study holds every card. Show all hands to download it. In a game between people, wait until it is over."
        ).say(lang),
    )
    name = Text("Paste a game here").say(lang)
    box = text_area(
        "paste",
        typed,
        rows=3,
        placeholder=f"{name}\n{example}",
        aria_label=name,
        spellcheck="false",
    )
    paste = wrap("div", "bw-foot", box, press(Text("Read the game").say(lang), "read"))
    return [paste, wrap("div", "bw-foot", buttons), why, wrap("pre", "bw-code", python, tabindex=0)]
