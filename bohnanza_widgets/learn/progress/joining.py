"""Putting together what one learner did on two devices, or under two names."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from .journal import Entry
from .storage import Headway, Profile


class Device(NamedTuple):
    profile: Profile
    journal: list[Entry]

    def exercises(self) -> Iterator[tuple[tuple[str, str, int], object]]:
        """Those of assigned practice: the assignment, the item and how many were solved before; and the task."""
        for entry in self.journal:
            if entry.assignment and entry.item and entry.item.startswith("practice:"):
                yield (entry.assignment, entry.item, entry.step), entry.task

    def solved(self, assignment: str, item: str) -> int:
        return self.profile.assignments.get(assignment, Headway()).places.get(item, 0)


def joined(one: Device, other: Device) -> Profile:
    """The `other`'s profile, with the exercises that were solved on either counted once each, as a report does."""
    profile = other.profile.model_copy(deep=True)
    for here, there in ((one, other), (other, one)):
        known = list(here.exercises())
        new = Counter(
            (assignment, item)
            for (assignment, item, number), task in dict(there.exercises()).items()
            if number < there.solved(assignment, item) and ((assignment, item, number), task) not in known
        )
        for (assignment, item), count in new.items():
            profile.assignments.setdefault(assignment, Headway()).reach(item, here.solved(assignment, item) + count, [])
    return profile
