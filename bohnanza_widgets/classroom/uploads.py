"""Assignments, lessons and puzzles that reach the class through the teacher's browser."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import PureWindowsPath
from typing import NamedTuple
from unicodedata import normalize

from ..learn.lessons import library
from ..learn.lessons.reading import toml_from
from ..learn.lessons.schema import validate
from ..learn.teacher.assignment import Assignment, AssignmentFile, named_item
from ..text.errors import InvalidInput, located
from ..text.language import Text
from .term import from_files


class OwnFile(NamedTuple):
    #: "lessons" or "puzzles".
    kind: str
    title: Text
    content: bytes


def short_name(name: str) -> str:
    """Without its folder, and without the ".txt" that Notepad adds."""
    short = normalize("NFC", PureWindowsPath(name).name)
    return short[:-4] if short.lower().endswith(".toml.txt") else short


def own_file(name: str, content: bytes) -> OwnFile:
    if not PureWindowsPath(name).suffix:
        raise InvalidInput(Text("{file} needs a name that ends in .toml.", file=name))
    data = toml_from(content, name)
    if data.keys() & {"lessons", "puzzles", "practice"}:
        raise InvalidInput(Text("{file} is an assignment, not a lesson or a puzzle.", file=name))
    kind = "puzzles" if "goal" in data and "step" not in data else "lessons"
    return OwnFile(kind, named_item(kind, name, lambda _: content).title, content)


def own_files(assignments: Iterable[Assignment]) -> dict[str, OwnFile]:
    """By the names that they are listed under. Where two share a name, the later assignment's is taken."""
    found = {}
    for assignment in assignments:
        for item in assignment.items:
            if item.plan and (name := item.key.removeprefix("file:")) != item.key:
                kind = "lessons" if "step" in (item.plan.source or ()) else "puzzles"
                found[name] = OwnFile(kind, item.title, assignment.files[name])
    return found


def with_file(assignment: Assignment, name: str, content: bytes) -> Assignment:
    return from_files(assignment.content, assignment.id, {**assignment.files, name: content})


def retitled(assignment: Assignment, title: str) -> Assignment:
    """The same work as another assignment, which is known by its new title."""
    import tomli_w

    data = {key: value for key, value in toml_from(assignment.content, assignment.id).items() if key != "id"}
    return from_files(tomli_w.dumps(data | {"title": title}).encode(), title, assignment.files)


class UploadedAssignment:
    """It collects the teacher's own files that it lists, since a browser sends them one at a time."""

    def __init__(self, name: str, content: bytes) -> None:
        self.name, self._content = name, content
        data = toml_from(content, name)
        if data.keys() & {"step", "goal"}:
            raise InvalidInput(
                Text('{file} is a lesson or a puzzle. Press "Make an assignment", and add it there.', file=name)
            )
        with located(name):
            listed = validate(AssignmentFile, data)
            kinds = ("lessons", listed.lessons), ("puzzles", listed.puzzles)
            #: The kind of each file that it lists.
            self.wanted = {own: kind for kind, names in kinds for own in names if not library.find(own, kind)[0]}
        self.files: dict[str, bytes] = {}

    def supply(self, name: str, content: bytes) -> None:
        named_item(self.wanted[name], name, lambda _: content)
        self.files[name] = content

    def whole(self) -> Assignment | None:
        """`None` while a file is still to come."""
        return from_files(self._content, self.name, self.files) if self.files.keys() == self.wanted.keys() else None
