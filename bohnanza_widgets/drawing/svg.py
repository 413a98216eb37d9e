"""Still pictures: plain SVG, for notebooks with no kernel and for slides."""

from __future__ import annotations

import re
from base64 import b64encode
from math import ceil
from textwrap import wrap
from typing import Any
from unicodedata import east_asian_width
from zlib import crc32

from htpy import Element, Node, fragment, img
from markupsafe import Markup

from .art import Art
from .theme import INK, PAPER, SEAT_LOOKS

svg, g, rect, path, text, title, defs, use = map(Element, ("svg", "g", "rect", "path", "text", "title", "defs", "use"))


def document(
    width: int, height: int, description: str, content: Node, caption: str = "", ground: str = PAPER, ink: str = INK
) -> str:
    if caption:
        lines = wrapped(caption, (width - 32) // 8)
        content = [
            content,
            [label(width // 2, height + 12 + 19 * row, line, "middle", font_size=14) for row, line in enumerate(lines)],
        ]
        description, height = f"{caption} {description}", height + 8 + 19 * len(lines)
    frame: dict[str, int | str] = {"width": width, "height": height, "viewBox": f"0 0 {width} {height}"}
    frame["xmlns:xlink"] = "http://www.w3.org/1999/xlink"
    root = svg(frame, xmlns="http://www.w3.org/2000/svg", font_family="sans-serif", font_size=13, role="img", fill=ink)
    drawn = str(root[title[description], rect(width=width, height=height, rx=14, fill=ground), content])
    # Inkscape, which nbconvert uses for a PDF, follows only the older kind of link.
    drawn = re.sub(" href=(?=[\"'])", " xlink:href=", drawn)
    # Every notebook stores the picture, so empty shapes are closed the short way.
    return re.sub(r'"></(?:path|rect|use)>', '"/>', drawn)


def wrapped(words: str, columns: int) -> list[str]:
    """A Japanese or Chinese letter takes two columns."""
    wide = sum(east_asian_width(letter) in "WF" for letter in words)
    return wrap(words, columns * len(words) // (len(words) + wide))


def at(x: float, y: float, content: Node, scale: float = 1) -> Element:
    steps = [f"translate({x:g} {y:g})"] * bool(x or y) + [f"scale({scale:g})"] * (scale != 1)
    return g(transform=" ".join(steps) or None)[content]


def label(
    x: float, y: float, words: object, anchor: str | None = None, fill: str | None = None, **style: Any
) -> Element:
    return text(x=f"{x:g}", y=f"{y:g}", fill=fill, text_anchor=anchor, **style)[str(words)]


def shape(x: int, y: int, colour: int) -> Element:
    fill, outline = SEAT_LOOKS[colour]
    return path(d=outline, fill=fill, transform=f"translate({x} {y})")


def art(drawing: Art) -> Markup:
    return Markup(drawing.shapes)


def ems(words: str) -> float:
    """About how wide they are in a wide font, at a size of 1."""
    return sum(1 if east_asian_width(letter) in "WF" else 0.58 for letter in words)


def fitted(
    x: int, y: int, words: str, room: int, size: int, anchor: str | None = None, fill: str | None = None, **style: Any
) -> Element:
    """A label whose letters shrink until it has room."""
    width = ems(words) * (1.1 if style.get("font_weight") else 1)
    return label(x, y, words, anchor, fill, font_size=f"{min(size, room / max(width, 1)):.3g}", **style)


class Stamps:
    """Drawings that a picture holds once and uses often. Pictures in one page share their ids, so an id is a digest."""

    def __init__(self) -> None:
        self._drawings: dict[str, Markup] = {}

    def use(self, drawing: Node, x: float = 0, y: float = 0) -> Element:
        shapes = Markup(fragment[drawing])
        name = f"s{crc32(shapes.encode()):x}"
        self._drawings[name] = shapes
        return use(href=f"#{name}", x=f"{x:g}" if x else None, y=f"{y:g}" if y else None)

    def defs(self) -> Element:
        return defs[[g(id=name)[shapes] for name, shapes in self._drawings.items()]]


def backdrop(drawing: Art, width: int, top: float, height: float) -> Node:
    """A drawing that repeats from side to side. It is no pattern fill, since some PDF readers paint those black."""
    stamps, scale = Stamps(), height / drawing.box[1]
    copies = [stamps.use(art(drawing), x) for x in range(0, ceil(width / scale), drawing.box[0])]
    return [stamps.defs(), at(0, top, copies, scale)]


def description(picture: str) -> str:
    """Of a `document`, which begins with its size and its title."""
    return Markup(picture.partition("<title>")[2].partition("</title>")[0]).unescape()


def size(picture: str) -> tuple[int, int]:
    width, height = re.findall(r' (?:width|height)="(\d+)"', picture.partition(">")[0])
    return int(width), int(height)


def resized(picture: str, width: int) -> str:
    wide, high = size(picture)
    return picture.replace(
        f'width="{wide}" height="{high}"', f'width="{width}" height="{ceil(high * width / wide)}"', 1
    )


def image(picture: str) -> str:
    """The picture as an <img>. Jupyter shows that even in a notebook that it does not trust."""
    source = "data:image/svg+xml;base64," + b64encode(picture.encode()).decode()
    return str(img(src=source, alt=description(picture)))
