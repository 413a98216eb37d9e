"""Files on their way from the browser, and to it."""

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
