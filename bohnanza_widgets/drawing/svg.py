"""Still pictures: plain SVG, for notebooks with no kernel and for slides."""

from __future__ import annotations

from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import fromstring

from htpy import Element, Node, img
from markupsafe import Markup

svg, g, rect, path, text, title, defs, use = map(Element, ("svg", "g", "rect", "path", "text", "title", "defs", "use"))

INK, PAPER, FELT, MUTED = "#2b2622", "#fffaf0", "#f6ecd6", "#6b5f50"
#: Each seat's colour, and its shape in a box of 12 by 12. The stylesheet has the same.
SEAT_LOOKS = (
    ("#d23b34", "M0 6a6 6 0 1 0 12 0a6 6 0 1 0-12 0"),
    ("#2a6fd6", "M1 1h10v10H1z"),
    ("#23853f", "M6 0l6 12H0z"),
    ("#e0a300", "M6 0l6 6-6 6-6-6z"),
    ("#8b4fc9", "M6 0l2 4h4L9 7l1 5-4-3-4 3 1-5-3-3h4z"),
    ("#0f8b8d", "M4 0h4v4h4v4H8v4H4V8H0V4h4z"),
    ("#c2571a", "M0 0h12L6 12z"),
)


def document(width: int, height: int, description: str, content: Node) -> str:
    size: dict[str, int | str] = {"width": width, "height": height, "viewBox": f"0 0 {width} {height}"}
    root = svg(size, xmlns="http://www.w3.org/2000/svg", font_family="sans-serif", font_size=13, role="img", fill=INK)
    return str(root[title[description], rect(width=width, height=height, rx=14, fill=FELT), content])


def at(x: float, y: float, content: Node, scale: float = 1) -> Element:
    return g(transform=f"translate({x:g} {y:g})" + (f" scale({scale:g})" if scale != 1 else ""))[content]


def label(x: int, y: int, words: object, anchor: str | None = None, fill: str | None = None, **style: Any) -> Element:
    return text(x=x, y=y, fill=fill, text_anchor=anchor, **style)[str(words)]


def shape(x: int, y: int, colour: int) -> Element:
    fill, outline = SEAT_LOOKS[colour]
    return at(x, y, path(d=outline, fill=fill))


@cache
def art(file: Path) -> Markup:
    """The inside of one of the project's own drawings, which fills a box of 64 by 64."""
    drawing = file.read_text("utf-8")
    return Markup(drawing[drawing.index(">") + 1 : drawing.rindex("</svg>")])


def description(picture: str) -> str:
    return fromstring(picture)[0].text or ""


def image(picture: str, name: str = "") -> str:
    """The picture as an <img>. Jupyter shows that even in a notebook that it does not trust."""
    source = "data:image/svg+xml;base64," + b64encode(picture.encode()).decode()
    return str(img(src=source, alt=description(picture), class_=name or None))
