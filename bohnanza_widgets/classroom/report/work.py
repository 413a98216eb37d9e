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
        by_name[unnumbered(work.name)].append(work)
    wholes: dict[Work, Work] = {}
    for namesakes in by_name.values():
        if len(namesakes) > 1 and not all(work.joined for work in namesakes):
            wholes |= _wholes(namesakes)
    notes = [
        Text("{file} is left out, because all its work is also in {other}.", file=part.source, other=whole.source)
        for part, whole in wholes.items()
        if not (part.joined or _is_from_another_week(part, whole))
    ]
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


def _is_from_another_week(part: Work, whole: Work) -> bool:
    folders = {PurePosixPath(work.source).parent.name for work in (part, whole)}
    return len(folders - {""}) == 2 and len(part.entries) < len(whole.entries)
