"""A learner's profile and journal, and their two files in the user's data folder."""

from __future__ import annotations

import json
import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from ...core.files import data_folder, decode, read_bytes, write_atomically
from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import fold, read_name
from .journal import Entry
from .training import Training

FORMAT, _LINE_FORMAT = 4, 1
LONGEST_NAME = 40
LARGEST_PROFILE = 1_000_000
_Count = Annotated[int, Field(ge=0)]


class Headway(BaseModel):
    """How far a learner has got, in the course or in one assignment."""

    model_config = ConfigDict(extra="forbid")

    #: The best result for each lesson and puzzle, from 1 to 3.
    stars: dict[str, Annotated[int, Field(ge=0, le=3)]] = {}
    #: The step to go on from, for each lesson that was left half done. Every earlier step is done.
    places: dict[str, _Count] = {}
    #: The steps that are done beyond that place.
    ahead: dict[str, list[_Count]] = {}

    def finish(self, id: str, stars: int) -> None:
        self.stars[id] = max(stars, self.stars.get(id, 0))
        self.places.pop(id, None)
        self.ahead.pop(id, None)

    def reach(self, id: str, place: int, ahead: list[int]) -> None:
        """What is done stays done, whichever widget did it."""
        place, later = max(place, self.places.get(id, 0)), {*ahead, *self.ahead.pop(id, ())}
        while place in later:
            place += 1
        self.places[id] = place
        if beyond := sorted(step for step in later if step > place):
            self.ahead[id] = beyond

    def catch_up_with(self, other: Headway) -> None:
        for id, stars in other.stars.items():
            self.stars[id] = max(stars, self.stars.get(id, 0))
        for id, place in other.places.items():
            self.reach(id, place, other.ahead.get(id, []))


class Profile(Headway):
    format: int = Field(ge=1, le=FORMAT)
    learner: str
    #: By the assignment's id. Under "" is what an earlier format held, until an assignment takes it over.
    assignments: dict[str, Headway] = {}
    #: For each game, how often each mistake or rule went wrong and has not been made good.
    trouble: dict[str, dict[str, int]] = {}
    #: For each game, the learner's box and number of players.
    set_ups: dict[str, tuple[str, int]] = {}
    #: In the guest's profile, the name that each earlier guest took. Widgets that were open at the time follow it.
    named: list[str] = []
    #: For each game.
    training: dict[str, Training] = {}

    @model_validator(mode="after")
    def _read_old_profile(self) -> Self:
        """Format 3 only lacks `assignments`, format 2 also `training`, and format 1 also `ahead` and `named`."""
        if self.format < 4 and (self.stars or self.places):
            self.assignments.setdefault("", Headway()).catch_up_with(self)
        self.format = FORMAT
        return self

    @field_validator("named")
    @classmethod
    def _check_names(cls, names: list[str]) -> list[str]:
        return [read_name(name, LONGEST_NAME) for name in names]

    @property
    def is_blank(self) -> bool:
        return not (self.stars or self.places or self.trouble or self.set_ups or self.training or self.assignments)

    def begin(self, assignment: str) -> Headway:
        """Earlier formats did not say which assignment their work was for, so the first one to be opened gets it."""
        if assignment not in self.assignments:
            self.assignments[assignment] = self.assignments.pop("", Headway())
        return self.assignments[assignment]

    @property
    def first_assignment(self) -> str | None:
        return next(filter(None, self.assignments), None)

    def with_course_work(self, assignment: str) -> Headway:
        """As in a report on hand-ins, what was done outside any assignment counts for the first one only."""
        own = self.assignments.get(assignment, Headway())
        if self.first_assignment not in (None, assignment):
            return own
        assigned = {id for name, headway in self.assignments.items() if name for id in headway.stars}
        both = own.model_copy(deep=True)
        stars = {id: count for id, count in self.stars.items() if id not in assigned}
        # Finishing a lesson forgets the place in it, and the course's place must not come back.
        places = {id: place for id, place in self.places.items() if id not in own.stars}
        both.catch_up_with(Headway(stars=stars, places=places, ahead=self.ahead))
        return both

    def absorb(self, other: Profile) -> None:
        """Doing this twice is the same as doing it once."""
        self.catch_up_with(other)
        for id, headway in other.assignments.items():
            self.assignments.setdefault(id, Headway()).catch_up_with(headway)
        for game, counts in other.trouble.items():
            self.trouble[game] = dict(Counter(self.trouble.get(game)) | Counter(counts))
        self.set_ups |= other.set_ups
        for game, training in other.training.items():
            self.training.setdefault(game, Training()).absorb(training)


class _Line(BaseModel):
    """A line of a journal."""

    format: int = Field(ge=1, le=_LINE_FORMAT)
    entry: Entry


class DamagedProfile(ValueError):
    pass


def progress_folder() -> Path:
    return data_folder() / "progress"


class _Current(BaseModel):
    """Who worked last. The times of the files cannot tell, since a clock can be set back."""

    format: Literal[1]
    learner: str


def _current_file(folder: Path) -> Path:
    return folder.parent / "preferences" / "learner.json"


def _current(folder: Path) -> str | None:
    with suppress(ValueError):
        return fold(_Current.model_validate_json(_text(_current_file(folder))).learner)
    return None


def learners() -> list[str]:
    """Everyone with progress here, the current learner first. The guest is "".

    Earlier releases noted no current learner, and took the one with the newest file.
    """
    names, current = [], _current(progress_folder())
    with suppress(OSError):
        for path in sorted(progress_folder().glob("*.json"), key=lambda path: -path.stat().st_mtime_ns):
            with suppress(ValueError):
                profile = Profile.model_validate_json(_text(path))
                if profile.learner or not profile.is_blank or current == "":
                    names.append(read_name(profile.learner, LONGEST_NAME, may_be_blank=True))
    return sorted(dict.fromkeys(names), key=lambda name: fold(name) != current)


def dumps(profile: Profile) -> bytes:
    return profile.model_dump_json(indent=1).encode()


def _line(entry: Entry) -> bytes:
    return f'{{"format": {_LINE_FORMAT}, "entry": {entry.model_dump_json(exclude_defaults=True)}}}'.encode()


def missing_from(known: Iterable[Entry], entries: list[Entry]) -> list[Entry]:
    """Those of `entries` that `known` lacks. One that was made twice counts twice."""
    spare, missing = Counter(map(_identity, known)), []
    for entry in entries:
        spare[key := _identity(entry)] -= 1
        if spare[key] < 0:
            missing.append(entry)
    return missing


def _identity(entry: Entry) -> str:
    return json.dumps(json.loads(entry.model_dump_json()), sort_keys=True)


def _text(path: Path) -> str:
    return decode(read_bytes(path, LARGEST_PROFILE), path.name, LARGEST_PROFILE)


class LearnerFiles:
    """Anyone may read them at any time. A writer holds the lock."""

    def __init__(self, folder: Path, learner: str) -> None:
        self.folder, self._learner = folder, learner
        self.path = folder / f"{sha256(fold(learner).encode()).hexdigest()[:24]}.json"
        self._journal = self.path.with_suffix(".journal")

    def locked(self, patience: float) -> AbstractContextManager[object]:
        """In a browser there are no file locks, and no other process to keep out."""
        self.folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "emscripten":
            return nullcontext()
        from filelock import FileLock

        return FileLock(self.path.with_suffix(".lock"), timeout=patience)

    def read(self) -> Profile:
        try:
            self.path.open("rb").close()
        except (FileNotFoundError, NotADirectoryError):
            return Profile(format=FORMAT, learner=self._learner)
        try:
            data = json.loads(text := _text(self.path))
            version = data.get("format") if isinstance(data, dict) else None
            if not (isinstance(version, int) and version > FORMAT):
                return Profile.model_validate_json(text)
        except (ValueError, RecursionError) as error:
            raise DamagedProfile from error
        raise InvalidInput(Text("Its file is from a newer release, and is left as it is."))

    def write(self, profile: Profile) -> None:
        write_atomically(self.path, dumps(profile))

    def make_current(self) -> None:
        if _current(self.folder) != fold(self._learner):
            (file := _current_file(self.folder)).parent.mkdir(exist_ok=True)
            write_atomically(file, _Current(format=1, learner=self._learner).model_dump_json().encode())

    def set_aside(self) -> Path:
        return self.path.rename(self.path.with_suffix(f".{os.urandom(3).hex()}.damaged"))

    def append(self, entry: Entry) -> None:
        """The journal has one entry a line. Each starts a line of its own, even after one that was cut short."""
        with self._journal.open("ab") as file:
            file.write(b"\n" + _line(entry))

    def extend(self, entries: list[Entry]) -> None:
        """Add what is new in another device's entries. They go last, since two clocks need not agree."""
        mine = self.lines()
        self.write_lines([*mine, *map(_line, missing_from(entries_in(mine), entries))])

    def lines(self) -> list[bytes]:
        try:
            return [line for line in self._journal.read_bytes().splitlines() if line]
        except (FileNotFoundError, NotADirectoryError):
            return []

    def lines_with(self, other: LearnerFiles) -> list[bytes]:
        """Both journals, without the lines that an interrupted move has copied already."""
        mine = self.lines()
        known = set(mine)
        return mine + [line for line in other.lines() if line not in known]

    def write_lines(self, lines: list[bytes]) -> None:
        write_atomically(self._journal, b"\n".join(lines))


def entries_in(lines: list[bytes]) -> Iterator[Entry]:
    """A damaged line costs only itself."""
    for line in lines:
        with suppress(ValueError):
            yield _Line.model_validate_json(line).entry
