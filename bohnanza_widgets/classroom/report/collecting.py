"""Gathering a class's work from a folder: hand-in files, and the class file if there is one."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from ...core.files import check_format, decode, read_bytes
from ...learn import journal
from ...learn.progress import LONGEST_NAME
from ...text.errors import GameError, InvalidInput, located
from ...text.language import Text
from ...text.spelling import encodable, listed, read_name
from ..database import FILE_NAME, ClassFile
from .class_work import ClassWork
from .work import Work, without_repeats

LARGEST_FILE, MOST_ENTRIES, MOST_FILES = 10_000_000, 20_000, 2000
_CLUTTER = {"Thumbs.db", "desktop.ini", "__MACOSX", *(f"{FILE_NAME}-{end}" for end in ("wal", "shm", "journal"))}


def read_hand_in(data: bytes, source: str) -> Work:
    if journal.KIND.encode() not in data.replace(b"\0", b"") and data.strip():
        raise _foreign(source)
    text = decode(data, source, LARGEST_FILE)
    try:
        content = json.loads(text)
        if not isinstance(content, dict) or content.get("kind") != journal.KIND:
            raise _foreign(source)
        check_format(content, source, journal.FORMAT)
        with located(source):
            # Keys keep their order, since that of a position's seats is the order of turns.
            entries = [json.dumps(entry) for entry in listed("entries", content.get("entries"), MOST_ENTRIES)]
            name = read_name(content.get("learner"), LONGEST_NAME, may_be_blank=True)
            return Work(name or Path(source).stem, source, entries)
    except GameError:
        raise
    except (ValueError, RecursionError) as error:
        if text.count("{") > text.count("}"):
            raise InvalidInput(Text("{file} is truncated: it stops before its end.", file=source)) from None
        raise InvalidInput(Text("{file} is not valid JSON: {cause}.", file=source, cause=error)) from None


def _foreign(source: str) -> InvalidInput:
    return InvalidInput(Text("{file} is not a hand-in file.", file=source))


def _files(folder: Path) -> Iterator[Path]:
    """A school system may put each student's file in a folder of its own, so those are looked into."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(filter(_is_visible, folders)) if parent == str(folder) else []
        yield from (Path(parent, name) for name in sorted(filter(_is_visible, names)))


def _is_visible(name: str) -> bool:
    return not name.startswith((".", "~$")) and name not in _CLUTTER


class Collector:
    """Each look reads only the files that have changed, and the answers that have come in."""

    def __init__(self, source: Path | ClassFile, expected: Callable[[Path], bool]) -> None:
        """`expected` tells which files belong in the folder although they hold no work."""
        folder = source if isinstance(source, Path) else source.path.parent
        if not os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
            raise InvalidInput(Text("{folder} is not a folder. Give the one that holds the work.", folder=folder))
        self._folder, self._expected = folder, expected
        self._read: dict[Path, tuple[object, Work | Text | None]] = {}
        self._class = folder / FILE_NAME if isinstance(source, Path) else source.path
        self.served = ClassWork(self._class if isinstance(source, Path) else source)

    def collect(self) -> tuple[list[Work], list[Text]]:
        """Each student's work, and what was left out and why."""
        paths = list(islice(_files(self._folder), MOST_FILES + 1))
        if len(paths) > MOST_FILES:
            raise InvalidInput(
                Text("{folder} holds too many files: the limit is {limit}.", folder=self._folder, limit=MOST_FILES)
            )
        found: list[Work | Text | None] = []
        if self._class in paths:
            self.served.look()
            found += [*self.served.works.values(), self.served.damage, *self.served.problems]
        found += [self._from_file(path) for path in paths if path != self._class]
        works, repeats = without_repeats([work for work in found if isinstance(work, Work)])
        return works, [problem for problem in found if isinstance(problem, Text)] + repeats

    def _from_file(self, path: Path) -> Work | Text | None:
        stamp = None
        with suppress(OSError):
            status = path.stat()
            stamp = status.st_mtime_ns, status.st_size
        if path not in self._read or self._read[path][0] != stamp:
            self._read[path] = stamp, self._open(path)
        return self._read[path][1]

    def _open(self, path: Path) -> Work | Text | None:
        source = encodable(path.relative_to(self._folder).as_posix())
        try:
            if not os.path.isfile(path):  # noqa: PTH113 - as above
                raise _foreign(source)
            return None if self._expected(path) else read_hand_in(read_bytes(path, LARGEST_FILE), source)
        except GameError as error:
            return error.text
