"""An assignment and the files that it names, packed to travel inside a page."""

from __future__ import annotations

from base64 import b64encode
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from ...learn.teacher.assignment import Assignment, load_assignment
from ...text.errors import InvalidInput
from ...text.language import Text


class Bundle(NamedTuple):
    assignment: Assignment
    #: Each file in base64, with the assignment's own first.
    files: dict[str, str]


def bundle(path: Path) -> Bundle:
    assignment = load_assignment(path)
    for name in assignment.files:
        listed = PureWindowsPath(name)
        if listed.anchor or ".." in listed.parts:
            raise InvalidInput(
                Text(
                    "{file} is outside the assignment's folder. Move it there, so that the site can hold it.", file=name
                )
            )
    files = {"./" + path.name: assignment.content, **assignment.files}
    return Bundle(assignment, {name: b64encode(content).decode() for name, content in files.items()})
