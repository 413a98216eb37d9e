"""Where a learner's profile and journal are kept: what any store does, and the one in the user's data folder."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from ...text.language import Text
from ...text.spelling import fold
from .joining import Device, joined
from .journal import Entry
from .storage import FORMAT, DamagedProfile, LearnerFiles, Profile, entries_in, progress_folder


@dataclass
class Unsaved:
    edits: list[Callable[[Profile], object]] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    #: Entries from another device.
    arriving: list[Entry] = field(default_factory=list)
    #: Whether the guest's work has still to be moved here.
    adopting: bool = False

    def __bool__(self) -> bool:
        return bool(self.edits or self.entries or self.arriving or self.adopting)


class Store(ABC):
    learner: str
    #: As it was last read or written.
    profile: Profile
    #: The place, which several learners may share. A widget answers for all the unsaved work that belongs there.
    home: Hashable
    #: The files whose work this learner can adopt.
    guest: LearnerFiles | None = None
    #: What became of a damaged file.
    notice: Text | None = None

    @property
    @abstractmethod
    def identity(self) -> str:
        """What tells this learner's other files from those of everyone else on this computer."""

    @property
    def place(self) -> Hashable:
        """Equal for two stores of one learner."""
        return self.home

    @property
    def exists(self) -> bool:
        return True

    @abstractmethod
    def read(self) -> None:
        """Bring `profile` up to date."""

    @abstractmethod
    def write(self, unsaved: Unsaved, patience: float) -> None:
        """Whatever is written leaves `unsaved` at once, so that a failure half way repeats nothing."""

    @abstractmethod
    def journal(self, with_guest: bool) -> Iterable[Entry]:
        """The latest first. A year's entries are slow to check, so each is checked only when it is reached."""


class FolderStore(Store):
    guest: LearnerFiles

    def __init__(self, learner: str) -> None:
        self.home = self._folder = progress_folder()
        self.guest = LearnerFiles(self._folder, "")
        #: For a guest, how many guests had taken a name before this one began.
        self._earlier_guests: int | None = None
        self._become(learner)

    def _become(self, learner: str) -> None:
        self.learner, self.files = learner, LearnerFiles(self._folder, learner)
        self.profile = Profile(format=FORMAT, learner=learner)

    @property
    def identity(self) -> str:
        return fold(self.learner)

    @property
    def place(self) -> Hashable:
        return self.files.path

    @property
    def exists(self) -> bool:
        return os.path.exists(self.files.path)  # noqa: PTH110 - Path.exists can raise

    def read(self) -> None:
        try:
            while self._follows(profile := self.files.read()):
                pass
        except DamagedProfile:
            with self.files.locked(0):
                profile = self._sound(self.files)
        self.profile = profile

    def _follows(self, profile: Profile) -> bool:
        """A guest who has taken a name, in any widget of any kernel, goes on under it here too."""
        if self.learner:
            return False
        if self._earlier_guests is not None and self._earlier_guests < len(profile.named):
            self._become(profile.named[self._earlier_guests])
            return True
        self._earlier_guests = len(profile.named)
        return False

    def _sound(self, files: LearnerFiles) -> Profile:
        try:
            return files.read()
        except DamagedProfile:
            self.notice = Text("Your progress file was damaged. It is kept as {file}.", file=files.set_aside())
            return files.read()

    def write(self, unsaved: Unsaved, patience: float) -> None:
        with self.files.locked(patience):
            profile = self._sound(self.files)
            if not self._follows(profile):
                if unsaved.adopting:
                    self._move_in(profile, patience)
                    unsaved.adopting = False
                if unsaved.arriving:
                    self.files.extend(unsaved.arriving)
                    unsaved.arriving = []
                while unsaved.entries:
                    self.files.append(unsaved.entries[0])
                    del unsaved.entries[0]
                for edit in unsaved.edits:
                    edit(profile)
                if unsaved.edits:
                    self.files.make_current()
                    self.files.write(profile)
                self.profile, unsaved.edits = profile, []
                return
        self.write(unsaved, patience)

    def _move_in(self, profile: Profile, patience: float) -> None:
        """The guest's files are emptied last, so the work is always in one place or the other."""
        guest = self.guest
        with guest.locked(patience):
            theirs = self._sound(guest)
            own, guests = (list(entries_in(files.lines())) for files in (self.files, guest))
            profile.absorb(joined(Device(profile, own), Device(theirs, guests)))
            self.files.write_lines(self.files.lines_with(guest))
            self.files.write(profile)
            self.files.make_current()
            guest.write_lines([])
            guest.write(Profile(format=FORMAT, learner="", named=[*theirs.named, self.learner]))

    def journal(self, with_guest: bool) -> Iterable[Entry]:
        with suppress(OSError):
            return entries_in((self.files.lines_with(self.guest) if with_guest else self.files.lines())[::-1])
        return []
