"""An assignment and the files that it names, packed to travel inside a page."""

from __future__ import annotations

from base64 import b64encode
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from ...core.files import as_saved, read_bytes
from ...learn.assignment import load_assignment
from ...learn.schema import LARGEST_FILE
from ...text.errors import InvalidInput
from ...text.language import Text


class Bundle(NamedTuple):
    title: Text
    #: Each file in base64, with the assignment's own first.
    files: dict[str, str]


def bundle(path: Path) -> Bundle:
    assignment = load_assignment(path)
    names = [item.key.removeprefix("file:") for item in assignment.items if item.key.startswith("file:")]
    paths = {"./" + path.name: path} | {name: path.parent / name for name in map(_inside, names)}
    files = {name: b64encode(read_bytes(as_saved(file), LARGEST_FILE)).decode() for name, file in paths.items()}
    return Bundle(assignment.title, files)


def _inside(name: str) -> str:
    path = PureWindowsPath(name)
    if path.anchor or ".." in path.parts:
        raise InvalidInput(
            Text("{file} is outside the assignment's folder. Move it there, so that the site can hold it.", file=name)
        )
    return "./" + path.as_posix()
