"""Still pictures: plain SVG, for notebooks with no kernel and for slides."""

from __future__ import annotations

import re
from base64 import b64encode
from textwrap import wrap
from typing import Any
from unicodedata import east_asian_width
from xml.etree.ElementTree import fromstring

from htpy import Element, Node, img
from markupsafe import Markup

from .art import Art
from .theme import INK, PAPER, SEAT_LOOKS

svg, g, rect, path, text, title, defs, use = map(Element, ("svg", "g", "rect", "path", "text", "title", "defs", "use"))


def document(
    width: int, height: int, description: str, content: Node, caption: str = "", ground: str = PAPER, ink: str = INK
) -> str:
    if caption:
        lines = _wrapped(caption, (width - 32) // 8)
        content = [
            content,
            [label(width // 2, height + 12 + 19 * row, line, "middle", font_size=14) for row, line in enumerate(lines)],
        ]
        description, height = f"{caption} {description}", height + 8 + 19 * len(lines)
    size: dict[str, int | str] = {"width": width, "height": height, "viewBox": f"0 0 {width} {height}"}
    root = svg(size, xmlns="http://www.w3.org/2000/svg", font_family="sans-serif", font_size=13, role="img", fill=ink)
    drawn = str(root[title[description], rect(width=width, height=height, rx=14, fill=ground), content])
    # Every notebook stores the picture, so empty shapes are closed the short way.
    return re.sub(r'"></(?:path|rect|use)>', '"/>', drawn)


def _wrapped(words: str, columns: int) -> list[str]:
    """A Japanese or Chinese letter takes two columns."""
    wide = sum(east_asian_width(letter) in "WF" for letter in words)
    return wrap(words, columns * len(words) // (len(words) + wide))


def at(x: float, y: float, content: Node, scale: float = 1) -> Element:
    return g(transform=f"translate({x:g} {y:g})" + (f" scale({scale:g})" if scale != 1 else ""))[content]


def label(x: int, y: int, words: object, anchor: str | None = None, fill: str | None = None, **style: Any) -> Element:
    return text(x=x, y=y, fill=fill, text_anchor=anchor, **style)[str(words)]


def shape(x: int, y: int, colour: int) -> Element:
    fill, outline = SEAT_LOOKS[colour]
    return at(x, y, path(d=outline, fill=fill))


def art(drawing: Art) -> Markup:
    return Markup(drawing.shapes)


def tile(name: str, drawing: Art, height: float) -> Element:
    """A pattern to fill with. Pictures in one page share their ids, so a name stands for one drawing and size."""
    scale = height / drawing.box[1]
    size = {"width": f"{drawing.box[0] * scale:g}", "height": f"{height:g}"}
    return Element("pattern")(size, id=name, patternUnits="userSpaceOnUse")[at(0, 0, art(drawing), scale)]


def backdrop(drawing: Art, width: int, top: float, height: float) -> Node:
    """A drawing that repeats from side to side."""
    name = f"{drawing.name}-{height:g}"
    return [tile(name, drawing, height), at(0, top, rect(width=width, height=f"{height:g}", fill=f"url(#{name})"))]


def description(picture: str) -> str:
    return fromstring(picture)[0].text or ""


def image(picture: str, name: str = "") -> str:
    """The picture as an <img>. Jupyter shows that even in a notebook that it does not trust."""
    source = "data:image/svg+xml;base64," + b64encode(picture.encode()).decode()
    return str(img(src=source, alt=description(picture), class_=name or None))
