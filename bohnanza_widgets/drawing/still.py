"""What stands for a widget where nothing can be pressed: a picture, with the words of its exercise."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from urllib.parse import quote

import htpy as h
from htpy import Node
from markupsafe import Markup

from . import svg

#: Where an answer is written by hand.
BLANK = "_" * 40
_LETTERS, _LINE = 16, 23


def tick_boxes(choices: Iterable[tuple[str, bool]]) -> str:
    """Each choice's words, and whether it is ticked. A line never ends between a box and its words."""
    return "\N{EM SPACE} ".join(f"{'☑' if ticked else '☐'}\N{NO-BREAK SPACE}{words}" for words, ticked in choices)


class Still(NamedTuple):
    #: A whole SVG document.
    picture: str
    title: str = ""
    #: Paragraphs of plain text, before and after the picture.
    above: Sequence[str] = ()
    below: Sequence[str] = ()

    def as_text(self) -> str:
        return "\n".join(filter(None, [self.title, *self.above, svg.description(self.picture), *self.below]))

    def as_html(self) -> Node:
        def paragraphs(*lines: Node) -> Node:
            return [[h.p[words], "\n"] for words in lines]

        address = Markup("data:image/svg+xml," + quote(_single_quoted(self.picture), safe=" '/=:,()"))
        picture = Markup('<img src="{}" alt="{}">').format(address, svg.description(self.picture))
        return [self.title and paragraphs(h.b[self.title], *self.above), picture, paragraphs(*self.below)]

    def as_svg(self) -> str:
        """For LaTeX. The words are inside the picture, since its usual fonts have no Japanese or Chinese."""
        if not self.title:
            return _single_quoted(self.picture)
        width, height = svg.size(self.picture)
        parts: list[Node] = []
        bottom = 4

        def write(paragraphs: Sequence[str], **style: str) -> None:
            nonlocal bottom
            for words in paragraphs:
                for line in svg.wrapped(words, width * 10 // (_LETTERS * 6)):
                    bottom += _LINE
                    parts.append(svg.fitted(2, bottom, line, width - 4, _LETTERS, **style))
                bottom += 6

        write([self.title], font_weight="bold")
        write(self.above)
        parts.append(svg.at(0, bottom + 8, Markup(self.picture)))
        bottom += height + 14
        write(self.below)
        return _single_quoted(svg.document(width, bottom + 8, self.title, parts, ground="#fff"))


def _single_quoted(picture: str) -> str:
    """A notebook holds the picture twice. This and an address with no base64 each make it smaller there."""
    return re.sub('="([^"\']*)"', lambda value: f"='{value[1]}'", picture)
