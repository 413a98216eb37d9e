"""One student's entries, each marked once and filed under the assignment that it was done for."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress

from ...learn.lessons.schema import validate
from ...learn.progress.journal import Entry, old_practice
from ...text.errors import GameError, InvalidInput
from ...text.language import Text, Verbatim
from .marking import Allowance, Marker, Marking
from .marks import Marks

#: So much of the search for an answer that could be marked is given back. The tasks that we set take less, so
#: no amount of honest work uses an allowance up.
_FAIR_COST = 2000


def first_named(entries: list[str]) -> str | None:
    for text in entries:
        if '"assignment"' in text:
            with suppress(ValueError, RecursionError):
                if id := Entry.model_validate_json(text).assignment:
                    return id
    return None


def _entry(text: str) -> Entry:
    with suppress(ValueError):  # This way is quicker, and the other names the fault.
        return Entry.model_validate_json(text)
    return validate(Entry, json.loads(text))


def _if_readable(text: str) -> Entry | None:
    with suppress(ValueError, RecursionError):
        return _entry(text)
    return None


class Ledger:
    def __init__(
        self,
        marker: Marker,
        first: str | None = None,
        served: bool = False,
        polled: Collection[str] = (),
        folders: Mapping[str, str] = {},
        only: str | None = None,
    ) -> None:
        """Entries that name no assignment can belong only to the `first`. `polled` tasks were on the projector.

        `folders` says where each entry was first handed in, if there is a folder for each week.
        With `only`, the answers that a served class has filed under anything but that assignment are not marked.
        """
        self._marker, self.first, self._served, self._polled = marker, first, served, polled
        self.only = only
        #: How many entries have been looked at, and how many of them were passed over as old practice.
        self.count = self.passed_over = 0
        self.everything = Marks()
        self.by_assignment: dict[str, Marks] = {}
        self.folders, self.by_folder = folders, dict[str, Marks]()
        #: The faults that every report lists: in entries that cannot be read, and in notebooks' questions.
        self.loose_faults: list[tuple[int, Text]] = []
        self._allowances: dict[object, Allowance] = defaultdict(Allowance)
        #: The assignment of the last entry that had an item.
        self._latest: str | None = None

    def catch_up(self, entries: list[str]) -> None:
        texts = entries[self.count :]
        old = old_practice(read := list(map(_if_readable, texts)))
        for place, (text, entry) in enumerate(zip(texts, read, strict=True)):
            self.count += 1
            owner = None
            try:
                entry = entry or _entry(text)
                if self._is_elsewhere(entry):
                    self._owner(entry, "")
                    continue
                task = self._marker.key_of(entry.task)
                owner = self._owner(entry, task)
                if place in old and task not in self._polled:
                    self.passed_over += 1
                else:
                    self._add(entry, task, owner, self.folders.get(text))
            except Exception as error:  # Whatever an entry holds, the rest of the class is marked.
                why = error.text if isinstance(error, GameError) else Verbatim(f"{type(error).__name__}: {error}"[:200])
                self.everything.faults.append((self.count, why))
                if owner:
                    self.by_assignment[owner].faults.append((self.count, why))
                elif entry is None or entry.label:
                    self.loose_faults.append((self.count, why))

    def _is_elsewhere(self, entry: Entry) -> bool:
        """Checked code and a notebook's questions are in every report."""
        return bool(self.only) and entry.format >= 3 and entry.assignment != self.only and not entry.label

    def _owner(self, entry: Entry, task: str) -> str | None:
        if entry.assignment or (self._served and entry.format >= 3):
            owner = entry.assignment
        elif entry.item:
            owner = self.first if self._marker.sets(self.first, entry.item) else None
        elif self.everything.is_retest(entry):
            owner = self._latest
        else:
            owner = self.first if self._served and task in self._polled else None
        if entry.item:
            self._latest = owner
        if owner and owner not in self.by_assignment:
            self.by_assignment[owner] = Marks()
        return owner

    def _allowance(self, entry: Entry, owner: str | None) -> Allowance:
        """Free practice has one of its own, so that it takes nothing from what the teacher set."""
        if owner and owner in self._marker.assignments:
            return self._allowances[owner, entry.item if self._marker.sets(owner, entry.item) else None]
        return self._allowances[bool(owner), bool(entry.item or entry.label)]

    def _mark(self, entry: Entry, task: str, owner: str | None, first: bool) -> Marking:
        allowance = self._allowance(entry, owner)
        before = allowance.left
        verdict = self._marker.mark(entry, task, owner, allowance, first)
        allowance.left = min(before, allowance.left + _FAIR_COST)
        return verdict

    def _add(self, entry: Entry, task: str, owner: str | None, folder: str | None) -> None:
        if folder and folder not in self.by_folder:
            self.by_folder[folder] = Marks()
        general = [self.everything, *([self.by_folder[folder]] if folder else [])]
        books = [*general, self.by_assignment[owner]] if owner else general
        for marks in books:
            marks.note()
        edited = not self._marker.belongs(entry, task, owner)
        if edited:
            if not (entry.item and entry.item.startswith("file:")):
                raise InvalidInput(Text("Its task is not the one that {item} sets.", item=str(entry.item)[:80]))
            books[-1].edited.add(entry.item)
            # With no assignment named, it may as well be an earlier week's file of the same name.
            books = books if entry.assignment else general
        first = any(marks.awaits_first_try(task) for marks in books)
        verdict = self._mark(entry, task, owner, first) if entry.did in ("moves", "guess") else None
        met_before = task in self.everything.tried
        for marks in books:
            marks.add(
                entry.model_copy(update={"item": None, "teaches": None}) if edited else entry, task, verdict, met_before
            )
