"""Links that carry a game, a position or a puzzle after their #, as the base64 of its file. A game is deflated."""

from __future__ import annotations

import zlib
from base64 import b64decode, urlsafe_b64encode
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from ..core import study
from ..core.tree import Tree
from ..learn.plan import LessonPlan
from ..learn.reading import load_puzzle
from ..text.errors import InvalidInput, located
from ..text.language import Text

LARGEST, _LARGEST_RECORD = 30_000, 100_000
#: No fragment that is longer holds a file within the limit.
LONGEST = LARGEST * 4 // 3 + len("position=")
_TOO_LARGE = Text("This is too large for a link: the limit is {limit} KB. Send it as a file.", limit=LARGEST // 1000)
_DAMAGED = Text("It is incomplete, or holds no position or puzzle. Ask for the whole link again.")


def fits(record: bytes) -> bool:
    return len(record) <= _LARGEST_RECORD and len(zlib.compress(record, 9)) <= LARGEST


def _inflated(content: bytes) -> bytes:
    inflating = zlib.decompressobj()
    try:
        record = inflating.decompress(content, _LARGEST_RECORD + 1)
    except zlib.error:
        raise InvalidInput(_DAMAGED) from None
    if len(record) > _LARGEST_RECORD:
        raise InvalidInput(_TOO_LARGE)
    if not inflating.eof:
        raise InvalidInput(_DAMAGED)
    return record


def write(kind: str, content: bytes) -> str:
    """A position that comes as a record, with its moves, makes a link of the kind "game"."""
    if kind == "position" and content.startswith(b"game:"):
        kind, content = "game", zlib.compress(content, 9)
    if len(content) > LARGEST:
        raise InvalidInput(_TOO_LARGE)
    return f"{kind}={urlsafe_b64encode(content).decode().rstrip('=')}"


def read(fragment: str) -> Tree | LessonPlan:
    with located(Text("This link cannot be opened")):
        if len(fragment) > LONGEST:
            raise InvalidInput(_TOO_LARGE)
        kind, _, code = unquote(fragment).rstrip("=").partition("=")
        try:
            content = b64decode(code + "=" * (-len(code) % 4), b"-_", validate=True)
        except ValueError:
            raise InvalidInput(_DAMAGED) from None
        if kind == "game":
            return study.loads(_inflated(content), kind, _LARGEST_RECORD)
        if kind == "position":
            return study.loads(content, kind, LARGEST)
        if kind != "puzzle":
            raise InvalidInput(_DAMAGED)
        with TemporaryDirectory() as folder:
            file = Path(folder, kind)
            file.write_bytes(content)
            return load_puzzle(file)
