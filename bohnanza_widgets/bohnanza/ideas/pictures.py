"""The shapes that the ideas' small pictures are made of, in a box of 64 by 64."""

from __future__ import annotations

from ...drawing.art import Art


def picture(name: str, *shapes: str) -> Art:
    pen = 'fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'
    return Art(f"idea-{name}", f"<g {pen}>{''.join(shapes)}</g>")


def soil(x: int, width: int) -> str:
    return f'<rect x="{x}" y="34" width="{width}" height="28" rx="5" fill="#c96"/>'


def beans(colour: str, *centres: tuple[int, int]) -> str:
    return "".join(f'<ellipse cx="{x}" cy="{y}" rx="7" ry="5" fill="{colour}"/>' for x, y in centres)


def card(x: int, y: int, colour: str) -> str:
    return f'<rect x="{x}" y="{y}" width="19" height="27" rx="3" fill="#fff"/>' + beans(colour, (x + 10, y + 14))


def coin(x: int, y: int) -> str:
    return f'<circle cx="{x}" cy="{y}" r="9" fill="#fc3"/><path d="M{x} {y - 4}v8"/>'


def arrow(path: str) -> str:
    return f'<path d="{path}" stroke="#e70" stroke-width="3"/>'


def cross(x: int, y: int) -> str:
    return f'<path d="M{x - 8} {y - 8}l16 16m0-16-16 16" stroke="#d22" stroke-width="3"/>'
