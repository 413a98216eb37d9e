"""Reading files as people really save them, and writing them safely."""

from __future__ import annotations

import json
import os
import re
from contextlib import suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..text.errors import InvalidInput
from ..text.language import Text, sentences
from ..text.spelling import encodable, quoted

if TYPE_CHECKING:
    from tempfile import TemporaryDirectory

DEEPEST = 20
#: Jupyter drops a connection that sends much more than this.
LARGEST_UPLOAD = 5_000_000
#: A host with many users gives each a folder of their own.
DATA_FOLDER: ContextVar[Path | None] = ContextVar("DATA_FOLDER", default=None)
#: How Rich Text, Word and OpenDocument files begin.
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_path(path: object) -> Path:
    with suppress(TypeError, UnicodeError):
        if isinstance(path, str | os.PathLike) and b"\0" not in os.fsencode(path):
            return Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser raises on "~name.toml"
    raise InvalidInput(Text("Expected the name of a file, but got {value}.", value=quoted(path)))


def as_saved(path: Path) -> Path:
    """Notepad adds ".txt" to a name, and file managers hide the endings."""
    saved = filter(os.path.isfile, (f"{path}{ending}" for ending in (".txt", ".toml", ".toml.txt")))
    return path if os.path.exists(path) else Path(next(saved, path))  # noqa: PTH110


def read_bytes(path: Path, limit: int) -> bytes:
    """At most one byte more than `limit`, so that `decode` can refuse a large file without reading it all."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InvalidInput(
            Text("{file} cannot be read: {cause}.", file=encodable(str(path)), cause=error.strerror)
        ) from None


def decode(data: bytes, name: str, limit: int) -> str:
    """Text from UTF-8, UTF-16 or UTF-32, with or without a byte order mark, with any line endings."""
    if len(data) > limit:
        raise InvalidInput(Text("{file} is too large: the limit is {limit} KB.", file=name, limit=limit // 1000))
    if data.startswith(_DOCUMENTS):
        raise InvalidInput(Text("{file} is a document, not plain text. Save it again as plain text.", file=name))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise _not_unicode(data, name, error.start) from None
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text or text.isspace():
        raise InvalidInput(Text("{file} is empty.", file=name))
    return text


def _not_unicode(data: bytes, name: str, offset: int) -> InvalidInput:
    """What Notepad calls ANSI depends on the computer, and the same bytes are often valid in all three."""
    problem = Text(
        "{file} is not Unicode text, and its encoding cannot be told for sure. Save it again as UTF-8.", file=name
    )
    advice = Text(
        "Line {line} may be Windows-1252, Shift-JIS or Big5. In Notepad, choose Save as, and set Encoding to UTF-8.",
        line=data.count(b"\n", 0, offset) + 1,
    )
    return InvalidInput(sentences([problem, advice]))


def check_nesting(bare: str, name: str) -> None:
    """Refuse deep brackets before a parser recurses into them. `bare` is the text without its strings."""
    depth = 0
    for bracket in re.findall(r"[][{}]", bare):
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST:
            raise too_deep(name)


def too_deep(name: str) -> InvalidInput:
    return InvalidInput(Text("{file} is nested too deeply: the limit is {limit} levels.", file=name, limit=DEEPEST))


def check_format(data: Any, name: str, newest: int) -> None:
    version = data.get("format")
    if version is None:
        from difflib import get_close_matches

        keys = {key[:60].strip().casefold(): key for key in data if key != "format"}
        if near := get_close_matches("format", keys, n=1, cutoff=0.8):
            key = quoted(keys[near[0]])
            raise InvalidInput(
                Text(
                    '{file} has {key} in place of "format". Write format = {newest}.', file=name, key=key, newest=newest
                )
            )
        raise InvalidInput(Text("{file} has no format version. It needs format = {newest}.", file=name, newest=newest))
    if type(version) is not int or version < 1:
        raise InvalidInput(Text("The format of {file} must be a number with no quotes, such as 1.", file=name))
    if version > newest:
        raise InvalidInput(
            Text(
                "{file} has format {version}, from a newer release. Upgrade bohnanza-widgets to open it.",
                file=name,
                version=quoted(version),
            )
        )


def write_atomically(path: Path, content: bytes) -> None:
    """Whatever happens, the old file or the new one is there, whole. It keeps the old one's permissions."""
    target = Path(os.path.realpath(path))  # Path.resolve raises on a loop of links
    draft = target.parent / f".{os.urandom(6).hex()}.part"
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(target.stat().st_mode & 0o777)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise unwritable(path, error) from None


def unwritable(path: Path, error: OSError) -> InvalidInput:
    return InvalidInput(Text("{file} cannot be written: {cause}.", file=path, cause=error.strerror or error))


def data_folder() -> Path:
    """Where progress and unsaved explorers are kept."""
    if own := DATA_FOLDER.get():
        return own
    if chosen := os.environ.get("BOHNANZA_WIDGETS_DATA"):
        return read_path(chosen)
    if os.environ.get("NBGRADER_EXECUTION"):
        return Path(_spare_folder().name)
    from platformdirs import user_data_path

    return user_data_path("bohnanza-widgets", appauthor=False)


@cache
def _spare_folder() -> TemporaryDirectory[str]:
    """The answers that nbgrader marks are no part of the teacher's own progress."""
    from tempfile import TemporaryDirectory

    return TemporaryDirectory(ignore_cleanup_errors=True)


def save_svg(path: object, svg: str) -> None:
    if (file := read_path(path)).suffix.lower() in (".png", ".jpg", ".jpeg", ".pdf"):
        raise InvalidInput(Text("A diagram is saved as SVG, so end the file's name with .svg."))
    write_atomically(file, svg.encode())
