"""What each learner has done, kept in the user's data folder."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from ..core.errors import InvalidInput
from ..core.files import data_folder, decode, read_bytes, write_atomically
from ..core.language import Text
from ..core.spelling import fold, read_name
from .journal import Entry

FORMAT = 1
LONGEST_NAME = 40
_LARGEST_FILE = 1_000_000


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: int = Field(ge=1, le=FORMAT)
    learner: str
    #: The best result for each lesson and puzzle, from 1 to 3.
    stars: dict[str, Annotated[int, Field(ge=0, le=3)]] = {}
    #: The step to go on from, for each lesson that was left half done.
    places: dict[str, Annotated[int, Field(ge=0)]] = {}
    #: For each game, how often each mistake or rule went wrong and has not been made good.
    trouble: dict[str, dict[str, int]] = {}
    #: For each game, the learner's box and number of players.
    set_ups: dict[str, tuple[str, int]] = {}


class _Line(BaseModel):
    """A line of a journal."""

    format: int = Field(ge=1, le=FORMAT)
    entry: Entry


def _folder() -> Path:
    return data_folder() / "progress"


def _locked(path: Path) -> AbstractContextManager[object]:
    """In a browser there are no file locks, and no other process to keep out."""
    if sys.platform == "emscripten":
        return nullcontext()
    from filelock import FileLock

    return FileLock(path.with_suffix(".lock"), timeout=5)


def learners() -> list[str]:
    """Everyone with progress here, the most recent first. The nameless learner is ""."""
    names = []
    with suppress(OSError):
        for path in sorted(_folder().glob("*.json"), key=lambda path: -path.stat().st_mtime_ns):
            with suppress(ValueError):
                names.append(
                    read_name(Record.model_validate_json(_text(path)).learner, LONGEST_NAME, may_be_blank=True)
                )
    return list(dict.fromkeys(names))


def _text(path: Path) -> str:
    return decode(read_bytes(path, _LARGEST_FILE), path.name, _LARGEST_FILE)


class Progress:
    """Every change reads the file afresh under a lock, so two kernels lose nothing of each other's."""

    def __init__(self, learner: str | None = None) -> None:
        if learner is None:
            learner = next(iter(learners()), "")
        self.learner = read_name(learner, LONGEST_NAME, may_be_blank=True)
        self._path = _folder() / f"{sha256(fold(learner).encode()).hexdigest()[:24]}.json"
        #: Why progress is not being kept, or what became of a damaged file.
        self.notice: Text | None = None
        self._in_memory = False
        self._unsaved: list[Entry] = []
        self.record = Record(format=FORMAT, learner=self.learner)
        self.refresh()

    def refresh(self) -> None:
        if os.path.exists(self._path):  # noqa: PTH110 - Path.exists raises in a folder that cannot be read
            self.change(None)

    def change(self, edit: Callable[[Record], object] | None) -> None:
        """A folder that cannot be written to does not stop the learning: the record then lives in memory."""
        edited = False
        try:
            if not self._in_memory:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with _locked(self._path):
                    self._load()
                    if edit:
                        edit(self.record)
                        edited = True
                        write_atomically(self._path, self.record.model_dump_json(indent=1).encode())
        except (OSError, InvalidInput) as error:
            if not edited:
                with suppress(ValueError):
                    self.record = Record.model_validate_json(_text(self._path))
            self._in_memory = True
            cause = error.text if isinstance(error, InvalidInput) else error.strerror or type(error).__name__
            self.notice = Text(
                "Your progress cannot be saved, so it lasts only until Python stops. ({cause})", cause=cause
            )
        if edit and not edited:
            edit(self.record)

    def _load(self) -> None:
        if not self._path.exists():
            return
        self._path.open("rb").close()
        try:
            data = json.loads(text := _text(self._path))
            version = data.get("format") if isinstance(data, dict) else None
            if not (isinstance(version, int) and version > FORMAT):
                self.record = Record.model_validate_json(text)
                return
        except (ValueError, RecursionError):
            aside = self._path.rename(self._path.with_suffix(f".{os.urandom(3).hex()}.damaged"))
            self.notice = Text("Your progress file was damaged. It is kept as {file}.", file=aside)
            return
        raise InvalidInput(Text("Its file is from a newer release, and is left as it is."))

    def log(self, entry: Entry) -> None:
        """Add to the journal: a file of one entry a line, which only grows. An entry that cannot be saved is kept."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with (
                _locked(self._path),
                self._path.with_suffix(".journal").open("ab") as file,
            ):
                # Each starts a line of its own, even after one that was cut short.
                file.write(
                    f'\n{{"format": {FORMAT}, "entry": {entry.model_dump_json(exclude_defaults=True)}}}'.encode()
                )
        except OSError:
            self._unsaved.append(entry)

    def entries(self) -> list[Entry]:
        entries = []
        with suppress(OSError):
            for line in self._path.with_suffix(".journal").read_bytes().splitlines():
                with suppress(ValueError):
                    entries.append(_Line.model_validate_json(line).entry)
        return entries + self._unsaved

    def finish(self, id: str, stars: int) -> None:
        def edit(record: Record) -> None:
            record.stars[id] = max(stars, record.stars.get(id, 0))
            record.places.pop(id, None)

        self.change(edit)

    def reach(self, id: str, step: int) -> None:
        self.change(lambda record: record.places.update({id: step}))

    def mark(self, game: str, rule: str, right: bool) -> None:
        """A wrong answer adds to a rule's or a mistake's trouble, and a right one takes from it."""

        def edit(record: Record) -> None:
            counts = record.trouble.setdefault(game, {})
            counts[rule] = min(counts.get(rule, 0) + (-1 if right else 2), 4)
            if counts[rule] <= 0:
                del counts[rule]

        if not right or rule in self.record.trouble.get(game, {}):
            self.change(edit)

    def choose_set_up(self, game: str, box: str, players: int) -> None:
        self.change(lambda record: record.set_ups.update({game: (box, players)}))
