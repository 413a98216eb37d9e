"""Files on their way from the browser, and files and copied text on their way to it."""

from __future__ import annotations

from base64 import b64decode, b64encode

from htpy import Node

from ..drawing.markup import text_entry, wrap
from ..text.errors import InvalidInput
from ..text.language import Text


def received(value: str) -> tuple[str, bytes]:
    """A file's name and content, from what the browser sends: the name, a slash, and base64."""
    name, _, content = value.partition("/")
    name = "".join(filter(str.isprintable, name))[-100:]
    try:
        return name, b64decode(content, validate=True)
    except ValueError:
        raise InvalidInput(Text("{file} did not arrive whole. Try again.", file=name)) from None


def download(name: str, content: bytes) -> dict[str, str]:
    return {"download": name, "data": b64encode(content).decode()}


def file_button(label: Text, lang: str, verb: str, argument: object, limit: int) -> Node:
    picker = text_entry(verb, argument, type="file", class_="bw-unseen", data_limit=limit)
    return wrap("label", "bw-button bw-upload", label.say(lang), picker)


FOR_A_MESSAGE, FOR_A_CELL = Text("Copied. Paste it into a message."), Text("Copied. Paste it into a cell.")
_BY_HAND = Text("This browser does not let the page copy. Copy it from here:")


def copying(text: str, copied: Text, lang: str) -> dict[str, str]:
    """A message for a panel's outbox. Only the browser knows whether it could copy, so it gets words for both."""
    return {"copy": text, "copied": copied.say(lang), "byHand": _BY_HAND.say(lang), "close": Text("Close").say(lang)}
