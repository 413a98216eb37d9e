"""One student's journal, wherever it came from."""

from __future__ import annotations

import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from pydantic_core import from_json, to_json

from ...learn.progress.journal import Entry
from ...text.language import Text
from .roll import unnumbered


def as_text(data: object) -> str:
    """Keys keep their order, since that of a position's seats is the order of turns."""
    try:
        return to_json(data).decode()
    except ValueError:
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def from_text(text: str) -> Any:
    """As `json.loads`, which is slower but also takes half a character and deep brackets."""
    try:
        return from_json(text)
    except (ValueError, TypeError):
        return json.loads(text)


@dataclass(eq=False)
class Work:
    name: str
    source: str
    #: Journal entries `as_text`, not yet checked. They are only ever added to.
    entries: list[str] = field(default_factory=list)
    #: How many entries of old practice its hand-in went without.
    omitted: int = 0
    #: Whether a class file vouches that this is a student apart from its others.
    joined: bool = False
    #: The student's hand-ins in the folders of earlier weeks, the latest first.
    earlier: list[Work] = field(default_factory=list)

    @property
    def folder(self) -> str:
        return PurePosixPath(self.source).parent.name

    def first_folders(self) -> dict[str, str]:
        """For each entry, the folder in which it was first handed in."""
        return {entry: folder for work in (self, *self.earlier) if (folder := work.folder) for entry in work.entries}

    @property
    def length(self) -> int:
        """That of the whole journal."""
        return len(self.entries) + self.omitted

    def is_part_of(self, other: Work) -> bool:
        lacking = set(self.entries) - set(other.entries)
        if other.omitted and not lacking.intersection(self.entries[:1]):
            lacking = set(filter(_is_set_work, lacking))
        return not (lacking or (self.joined and other.joined))


def _is_set_work(text: str) -> bool:
    """Whether a later hand-in is sure to hold the entry still."""
    with suppress(ValueError):
        entry = Entry.model_validate_json(text)
        return bool(entry.item or entry.label or entry.assignment)
    return True


def without_repeats(works: list[Work]) -> tuple[list[Work], list[Text]]:
    """A journal only grows, so a student's earlier hand-in is a part of their later one. A namesake's is not."""
    by_name: dict[str, list[Work]] = defaultdict(list)
    for work in works:
        work.earlier = []
        by_name[unnumbered(work.name)].append(work)
    wholes: dict[Work, Work] = {}
    for namesakes in by_name.values():
        if len(namesakes) > 1 and not all(work.joined for work in namesakes):
            wholes |= _wholes(namesakes)
    notes = []
    for part, whole in wholes.items():
        if len({part.folder, whole.folder} - {""}) == 2 and part.length < whole.length:
            whole.earlier.append(part)
        elif not part.joined:
            notes.append(
                Text(
                    "{file} is left out, because all its work is also in {other}.", file=part.source, other=whole.source
                )
            )
    return [work for work in works if work not in wholes], notes


def _wholes(namesakes: list[Work]) -> dict[Work, Work]:
    """Each is compared only with those that have its rarest entry, and with shortened ones that begin as it does."""
    kept: list[Work] = []
    holders: dict[str, list[Work]] = defaultdict(list)
    wholes = {}
    for work in sorted(namesakes, key=lambda work: (-work.length, not work.joined, len(work.source))):
        likely = min((holders[entry] for entry in work.entries), key=len, default=kept)
        shortened = [other for entry in work.entries[:1] for other in holders[entry] if other.omitted]
        if whole := next(filter(work.is_part_of, [*likely, *shortened]), None):
            wholes[work] = whole
        else:
            kept.append(work)
            for entry in set(work.entries):
                holders[entry].append(work)
    return wholes
