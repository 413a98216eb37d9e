"""Art for an invented card: the user's own picture, or one that is made up from the card's name."""

from __future__ import annotations

import os
import re
from base64 import b64encode
from html import escape
from pathlib import Path
from zlib import crc32

from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import encodable, quoted

LARGEST = 300_000
_SIGNS = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif", b"RIFF": "webp"}
_OUTLINE = '<g fill="none" stroke="#323" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">{}</g>'
_COATS = ("#f9a", "#fb5", "#8d6", "#6cd", "#b9f", "#f86", "#ed5", "#9bf", "#d9b48f", "#5ca")
#: Each is the left one of a pair.
_EARS = (
    '<path d="M20 20C10 12 11 1 17 2s10 9 10 15z" fill="{coat}"/><path d="M18 8l4 8" stroke="#fff"/>',
    '<circle cx="15" cy="17" r="8" fill="{coat}"/><circle cx="15" cy="17" r="3" fill="#fff" stroke="none"/>',
    '<path d="M13 26L10 5l17 10z" fill="{coat}"/><path d="M15 13l2 7" stroke="#fff"/>',
    '<path d="M21 18Q9 15 11 3q4 8 15 10z" fill="#fed"/>',
    '<path d="M25 16L19 6"/><circle cx="18" cy="5" r="3" fill="#fe5"/>',
)
_MOUTHS = (
    '<path d="M25 40q7 10 14 0z" fill="#f67"/>',
    '<path d="M25 40q7 6 14 0"/><path d="M29 43v4h6v-4" fill="#fff"/>',
    '<ellipse cx="32" cy="41" rx="9" ry="6" fill="#fed"/><path d="M29 39h0m6 0h0M29 43q3 2 6 0"/>',
    '<path d="M26 38l6-3 6 3-6 7z" fill="#fb3"/>',
)
_EYES = '<circle cx="{0}" cy="{2}" r="5" fill="#fff"/><circle cx="{1}" cy="{2}" r="5" fill="#fff"/>'


def _pick(name: str, part: str, among: tuple[str, ...]) -> str:
    return among[crc32(f"{name} {part}".encode()) // 7 % len(among)]


def colour_for(name: str) -> str:
    return _pick(name, "coat", _COATS)


def creature(name: str) -> str:
    coat = colour_for(name)
    ear = _pick(name, "ears", _EARS).format(coat=coat)
    return _OUTLINE.format(
        f'{ear}<g transform="matrix(-1 0 0 1 64 0)">{ear}</g>'
        f'<path d="M17 54q-5 8 3 8h7v-6m20-2q5 8-3 8h-7v-6M11 40q-9 2-6 8 4 2 8-2m40-6q9 2 6 8-4 2-8-2" fill="{coat}"/>'
        f'<path d="M32 13c16 0 22 13 22 26 0 14-10 19-22 19s-22-5-22-19c0-13 6-26 22-26z" fill="{coat}"/>'
        '<path d="M21 56q11-11 22 0-11 3-22 0z" fill="#fff" fill-opacity=".6" stroke="none"/>'
        f'{_EYES.format(24, 40, 28)}<path d="M25 29h0m14 0h0" stroke-width="5"/>'
        '<path d="M15 37h3m28 0h3" stroke="#f67" stroke-width="3"/>' + _pick(name, "mouth", _MOUTHS)
    )


def bean(name: str) -> str:
    return _OUTLINE.format(
        '<path d="M33 13q0-6 3-9M35 8q8-8 15-2-6 7-15 2z" fill="#7c5"/><path d="M27 55l-2 7h-5m18-7 2 7h5"/>'
        f'<path d="M33 12c14 0 17 11 15 19s4 10 1 17c-6 13-34 12-35-12 0-14 7-24 19-24z" fill="{colour_for(name)}"/>'
        f'{_EYES.format(26, 39, 27)}<path d="M27 28h0m11 0h0" stroke-width="5"/>{_pick(name, "mouth", _MOUTHS[:2])}'
    )


def given(art: object) -> str:
    """A user's picture goes inside an <image>, where no script in it can run and nothing can be fetched."""
    if _is_emoji(art):
        return f'<text x="32" y="50" font-size="48" text-anchor="middle">{escape(encodable(str(art)))}</text>'
    content = _content(art)
    if len(content) > LARGEST:
        raise InvalidInput(Text("The picture is too large: the limit is {limit} KB.", limit=LARGEST // 1000))
    kind = next((kind for sign, kind in _SIGNS.items() if content.startswith(sign)), None)
    if kind is None and b"<svg" in content:
        kind = "svg+xml"
        if b"xmlns=" not in content:
            content = content.replace(b"<svg", b'<svg xmlns="http://www.w3.org/2000/svg"', 1)
    if kind is None:
        raise InvalidInput(Text("The picture must be SVG, PNG, JPEG, GIF or WebP."))
    return f'<image width="64" height="64" href="data:image/{kind};base64,{b64encode(content.lstrip()).decode()}"/>'


def portable(art: object) -> object:
    """The same art for another machine, which does not have the file."""
    return art if art is None or _is_emoji(art) else _content(art)


def _is_emoji(art: object) -> bool:
    return isinstance(art, str) and len(art) <= 8 and not art.isascii() and not re.search(r"[./\\<\s]", art)


def _content(art: object) -> bytes:
    if isinstance(art, bytes):
        return art
    if isinstance(art, str) and "<svg" in art:
        return encodable(art).encode()
    if isinstance(art, str | os.PathLike) and os.path.isfile(art):  # noqa: PTH113 - Path.is_file raises on a long name
        with Path(art).open("rb") as file:
            return file.read(LARGEST + 1)
    if isinstance(art, str | os.PathLike) and re.search(r"\.\w{3,4}$", str(art)):
        raise InvalidInput(Text("There is no file {file}. Put it beside the notebook.", file=quoted(str(art))))
    raise InvalidInput(
        Text(
            "art must be the name of a picture's file, the text of an SVG or an emoji, not {value}.", value=quoted(art)
        )
    )
