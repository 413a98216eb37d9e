"""The pieces of a picture of a real table, seen from above."""

from __future__ import annotations

from htpy import Node

from . import svg, theme

WIDTH = 460


def table(height: int, description: str, content: Node) -> str:
    planks = "".join(f"M0 {y}h{WIDTH}" for y in range(45, height - 10, 45))
    boards = svg.path(d=planks, stroke=theme.SOIL, opacity="0.12")
    return svg.document(WIDTH, height, description, [boards, svg.g(font_size=14)[content]], ground=theme.WOOD)


def _back(fill: str) -> Node:
    return svg.rect(width=30, height=42, rx=4, fill=fill, stroke="#fff", stroke_width=2)


def backs(count: int, fill: str, step: int = 18) -> Node:
    """A hand, fanned out face down."""
    turns = (f"translate({n * step} 0)rotate({6 * n - 3 * (count - 1)} 15 30)" for n in range(count))
    return [svg.g(transform=turn)[_back(fill)] for turn in turns]


def pile(fill: str) -> Node:
    return [svg.at(shift, shift, _back(fill)) for shift in (4, 2, 0)]


def place(width: int, height: int, words: str = "") -> Node:
    """Room to leave free."""
    outline = svg.rect(
        width=width, height=height, rx=5, fill="#fff", fill_opacity="0.25", stroke=theme.SOIL, stroke_dasharray=4
    )
    return [outline, svg.label(width // 2, height // 2 + 5, words, "middle", theme.SOIL)]
