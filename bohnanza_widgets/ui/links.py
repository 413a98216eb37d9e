"""What follows the # of a link: the name of a lesson or a puzzle, or a file in base64. A game is deflated."""

from __future__ import annotations

import zlib
from base64 import b64decode, urlsafe_b64encode
from urllib.parse import quote, unquote

from ..core.games import GAMES
from ..core.trees.tree import Tree
from ..learn.lessons import library
from ..learn.lessons.plan import LessonPlan
from ..learn.lessons.reading import puzzle_from, toml_from
from ..learn.teacher.assignment import Assignment
from ..text.errors import InvalidInput, located
from ..text.language import Text

LARGEST, _LARGEST_RECORD = 30_000, 100_000
#: No fragment that is longer holds a file within the limit.
LONGEST = LARGEST * 4 // 3 + len("position=")
UNOPENED = Text("This link cannot be opened")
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
    from ..core import study

    with located(UNOPENED):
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
        return puzzle_from(toml_from(content, kind), kind)


def to_item(plan: LessonPlan) -> str | None:
    """For a lesson or a puzzle of the course or the assignment."""
    kind = "lesson" if "step" in (plan.source or ()) else "puzzle"
    return plan.id and f"{kind}={quote(plan.id.removeprefix('file:'), safe='/@')}"


def item_in(fragment: str, assignment: Assignment | None) -> str | None:
    """The key of the lesson or the puzzle that a link names. `None` if the link carries a file instead."""
    kind, _, name = unquote(fragment[:LONGEST]).partition("=")
    if kind != "lesson" and not (kind == "puzzle" and ("." in name or name.partition("/")[0] in GAMES)):
        return None
    if assignment and name in assignment.files:
        return f"file:{name}"
    with located(UNOPENED):
        return library.built_in(name, f"{kind}s")
