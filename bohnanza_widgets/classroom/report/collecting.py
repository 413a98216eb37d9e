"""Gathering a class's work from a folder: hand-in files, and one class file or backup."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from ...core.files import check_format, decode, read_bytes
from ...learn.progress import journal
from ...learn.progress.journal import LARGEST_FILE, MOST_ENTRIES
from ...learn.progress.learner import LONGEST_NAME
from ...text.errors import GameError, InvalidInput, located
from ...text.language import Text
from ...text.spelling import encodable, listed, read_name, whole
from ..database import FILE_NAME, ClassFile
from .class_copies import SIGNATURE, Edition, edition_of
from .class_work import ClassWork
from .work import Work, as_text, from_text, without_repeats

MOST_FILES = 2000
_WORK_ENDINGS = (".json", ".zip", ".gz", ".tgz", ".tar", ".7z", ".rar")
_CLUTTER = ("Thumbs.db", "desktop.ini", "__MACOSX", ".sqlite-wal", ".sqlite-shm", ".sqlite-journal")


def _read_line(line: str) -> str:
    """A line that needs no tidying is not held twice."""
    return line if (text := as_text(from_text(line))) == line else text


def _content(text: str, read_line: Callable[[str], str]) -> Any:
    """The file's JSON, with each entry `as_text`. One that is laid out as it was written is read line by line."""
    if text.endswith(ending := "\n]}\n"):
        with suppress(ValueError):
            lines = text.split(",\n", MOST_ENTRIES)
            head, opening, lines[0] = lines[0].partition(', "entries": [\n')
            lines[-1] = lines[-1].removesuffix(ending)
            return json.loads(head + opening + ending) | {"entries": list(map(read_line, lines))}
    content = json.loads(text)
    if isinstance(content, dict) and isinstance(entries := content.get("entries"), list):
        content["entries"] = list(map(as_text, entries[: MOST_ENTRIES + 1]))
    return content


def read_hand_in(data: bytes, source: str, read_line: Callable[[str], str] = _read_line) -> Work:
    if journal.KIND.encode() not in data.replace(b"\0", b"") and data.strip():
        raise _foreign(source)
    text = decode(data, source, LARGEST_FILE)
    try:
        content = _content(text, read_line)
        if not isinstance(content, dict) or content.get("kind") != journal.KIND:
            raise _foreign(source)
        check_format(content, source, journal.FORMAT)
        with located(source):
            entries = list(listed("entries", content.get("entries"), MOST_ENTRIES))
            name = read_name(content.get("learner"), LONGEST_NAME, may_be_blank=True)
            omitted = whole("omitted", content.get("omitted", 0), 0, 10**9)
            return Work(name or Path(source).stem, source, entries, omitted)
    except GameError:
        raise
    except (ValueError, RecursionError) as error:
        if text.count("{") > text.count("}"):
            raise InvalidInput(Text("{file} is truncated: it stops before its end.", file=source)) from None
        raise InvalidInput(Text("{file} is not valid JSON: {cause}.", file=source, cause=error)) from None


def _foreign(source: str) -> InvalidInput:
    return InvalidInput(Text("{file} is not a hand-in file.", file=source))


def _files(folder: Path) -> Iterator[Path]:
    """A school system may put each student's file in a folder of its own, so those are looked into.

    A folder that cannot be listed is given as a file, which then cannot be read.
    """
    failures: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=failures.append):
        folders[:] = sorted(filter(_is_visible, folders)) if parent == str(folder) else []
        yield from (Path(parent, name) for name in sorted(filter(_is_visible, names)))
    yield from (Path(failure.filename) for failure in failures)


def _is_visible(name: str) -> bool:
    return not (name.startswith((".", "~$")) or name.endswith(_CLUTTER))


def _is_class_file(path: Path) -> bool:
    """One that is named so is not opened: closing it would drop the locks that SQLite holds on it in this process."""
    return os.path.isfile(path) and (  # noqa: PTH113 - Path.is_file raises on a name that is too long
        path.suffix == Path(FILE_NAME).suffix or read_bytes(path, len(SIGNATURE)).startswith(SIGNATURE)
    )


def _is_material(path: Path) -> bool:
    """A lesson, an assignment, or a page that this package wrote."""
    return path.suffix == ".toml" or b'<meta name="generator" content="bohnanza-widgets ' in read_bytes(path, 1000)


def _is_stray(path: Path) -> bool:
    """Whether a file that could not be used holds no work, as a photo does. An archive may hold some."""
    with suppress(GameError):
        if os.path.isfile(path) and path.suffix.lower() not in _WORK_ENDINGS and not _is_class_file(path):  # noqa: PTH113
            return journal.KIND.encode() not in read_bytes(path, 1000).replace(b"\0", b"")
    return False


def folder_of(source: Path) -> Path:
    """A report is given a folder, or a class file that it reads alone."""
    if os.path.isdir(source):  # noqa: PTH112 - as above
        return source
    if not _is_class_file(source):
        raise InvalidInput(Text("{folder} is not a folder. Give the one that holds the work.", folder=source))
    return source.parent


class Collector:
    """Each look reads only the files that have changed, and the answers that have come in."""

    def __init__(self, source: Path | ClassFile, expected: Callable[[Path], bool]) -> None:
        """`expected` tells which files belong in the folder although they hold no work."""
        self._folder, self._expected = folder_of(source) if isinstance(source, Path) else source.path.parent, expected
        self._alone = [source] if isinstance(source, Path) and source != self._folder else []
        self._read: dict[Path, tuple[object, Work | Edition | Text | None]] = {}
        self.served = ClassWork(self._folder / FILE_NAME if source == self._folder else source)
        #: A student's hand-in repeats every line of their earlier ones.
        self._read_line = cache(_read_line)
        #: The class file that is read if it is there, whatever backups lie beside it.
        self._live = self.served.path
        #: Why some files, which may hold work, were not read or not read whole.
        self.unread: list[Text] = []

    def collect(self) -> tuple[list[Work], list[Text]]:
        """Each student's work, and what was left out and why."""
        paths = self._alone or list(islice(_files(self._folder), MOST_FILES + 1))
        if len(paths) > MOST_FILES:
            raise InvalidInput(
                Text("{folder} holds too many files: the limit is {limit}.", folder=self._folder, limit=MOST_FILES)
            )
        found = {path: self._from_file(path) for path in paths if path != self._live}
        self._read_line.cache_clear()
        backups = {path: one for path, one in found.items() if isinstance(one, Edition)}
        latest = max(backups, key=lambda path: (backups[path], path.name), default=self._live)
        chosen = self._live if self._live in paths else latest
        if chosen != self.served.path:
            self.served = ClassWork(chosen)
        works, self.unread = list[Work](), []
        if chosen in paths:
            self.served.look()
            works += self.served.works.values()
            self.unread += filter(None, [self.served.damage, *self.served.problems])
        failed = {path: one for path, one in found.items() if isinstance(one, Text)}
        strays = [failed.pop(path) for path in list(failed) if _is_stray(path)]
        self.unread += failed.values()
        backups.pop(chosen, None)
        copies = self._pass_over(backups)
        works, repeats = without_repeats(works + [one for one in found.values() if isinstance(one, Work)])
        return works, self.unread + strays + copies + repeats

    def _pass_over(self, backups: dict[Path, Edition]) -> list[Text]:
        """Two copies are never added up: that would bring back students whom the teacher has removed or merged."""
        copies, other = [], self._name_of(self.served.path)
        for path, edition in backups.items():
            file = self._name_of(path)
            if self.served.edition.covers(edition):
                copies.append(Text("{file} is left out, because it is a backup of {other}.", file=file, other=other))
            else:
                why = Text(
                    "{file} is left out, and may hold work that {other} lacks. Make a report on that file alone.",
                    file=file,
                    other=other,
                )
                self.unread.append(why)
        return copies

    def _name_of(self, path: Path) -> str:
        return encodable(path.relative_to(self._folder).as_posix())

    def _from_file(self, path: Path) -> Work | Edition | Text | None:
        stamp = None
        with suppress(OSError):
            status = path.stat()
            stamp = status.st_mtime_ns, status.st_size
        if path not in self._read or self._read[path][0] != stamp:
            self._read[path] = stamp, self._open(path)
        return self._read[path][1]

    def _open(self, path: Path) -> Work | Edition | Text | None:
        source = self._name_of(path)
        try:
            if not (os.path.isfile(path) or os.path.isdir(path)):  # noqa: PTH112, PTH113 - as above
                raise _foreign(source)
            if _is_class_file(path):
                return edition_of(path)
            if _is_material(path) or self._expected(path):
                return None
            return read_hand_in(read_bytes(path, LARGEST_FILE), source, self._read_line)
        except GameError as error:
            return error.text
