"""One student's journal, wherever it came from."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from ...text.language import Text
from ..database import FILE_NAME
from .roll import unnumbered


@dataclass(eq=False)
class Work:
    name: str
    source: str
    #: Journal entries as JSON, not yet checked. They are only ever added to.
    entries: list[str] = field(default_factory=list)
    #: The student's hand-ins in the folders of earlier weeks, the latest first.
    earlier: list[Work] = field(default_factory=list)

    @property
    def folder(self) -> str:
        return PurePosixPath(self.source).parent.name

    def first_folders(self) -> dict[str, str]:
        """For each entry, the folder in which it was first handed in."""
        return {entry: work.folder for work in (self, *self.earlier) if work.folder for entry in work.entries}

    @property
    def joined(self) -> bool:
        """Whether the class file vouches that this is a student apart from its others."""
        return self.source == FILE_NAME

    def is_part_of(self, other: Work) -> bool:
        return not (self.joined and other.joined) and set(self.entries) <= set(other.entries)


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
        if len({part.folder, whole.folder} - {""}) == 2 and len(part.entries) < len(whole.entries):
            whole.earlier.append(part)
        elif not part.joined:
            notes.append(
                Text(
                    "{file} is left out, because all its work is also in {other}.", file=part.source, other=whole.source
                )
            )
    return [work for work in works if work not in wholes], notes


def _wholes(namesakes: list[Work]) -> dict[Work, Work]:
    """Each is compared only with those that have its rarest entry."""
    kept: list[Work] = []
    holders: dict[str, list[Work]] = defaultdict(list)
    wholes = {}
    for work in sorted(namesakes, key=lambda work: (-len(work.entries), not work.joined, len(work.source))):
        likely = min((holders[entry] for entry in work.entries), key=len, default=kept)
        if whole := next(filter(work.is_part_of, likely), None):
            wholes[work] = whole
        else:
            kept.append(work)
            for entry in set(work.entries):
                holders[entry].append(work)
    return wholes
