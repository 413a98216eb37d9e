"""Keeps an explorer's work on disk, so that it can be offered again after the kernel restarts."""

from __future__ import annotations

import json
import os
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ....core import study
from ....core.files import data_folder
from ....core.saving import Saver
from ....core.tree import Tree

_MOST_KEPT = 200
#: A start, one move and a bot's answer.
_STRAY = 3


class SavedTree(NamedTuple):
    """A tree that can be restored."""

    file: Path
    positions: int
    comments: int
    time: float

    @classmethod
    def of(cls, file: Path, content: bytes, time: float) -> SavedTree:
        return cls(file, content.count(b'\n{"id": '), content.count(b', "comment": "'), time)

    @property
    def slight(self) -> bool:
        return self.positions <= _STRAY and not self.comments


def _key(*facts: object) -> str:
    return sha256(repr((os.environ.get("JPY_SESSION_NAME"), *facts)).encode(errors="replace")).hexdigest()[:16]


class TreeStore:
    """Each tree has a file of its own, so new work never replaces old work that has not been restored yet.

    The files are named for the position that the explorer was made with, whatever it has opened since.
    """

    def __init__(self, tree: Tree) -> None:
        self._folder, self.saver = data_folder() / "explorers", Saver()
        #: The trees that were replaced, until they are written.
        self._left: dict[Path, Tree] = {}
        #: For a restored tree's file, the one that it came from and what that held.
        self._sources: dict[Path, tuple[Path, bytes]] = {}
        self._take(tree)
        self.name_for(tree)

    def name_for(self, tree: Tree, *secret: object) -> None:
        """Work that is kept with a `secret` holds cards that the user has not seen, and is offered only with it."""
        root = tree.root.state
        # A fresh deal differs each time that its cell runs, so it is known by its notebook and its seats.
        start = (root.game, root.seats) if root.dealt else root.arguments()
        self._key = _key(start, *secret)
        self.file = self._new_file()
        keys = {self._key, _key(start)}
        keys.update(filter(None, map(_sequel_key, self._files(keys))))
        self.earlier = [work for work in map(_found, self._files(keys)) if work]
        self.earlier.sort(key=lambda work: (work.slight, -work.time))

    def _files(self, keys: set[str]) -> list[Path]:
        return [file for key in keys for file in self._newest(f"{key}-*.json")]

    def _new_file(self) -> Path:
        return self._folder / f"{self._key}-{os.urandom(4).hex()}.json"

    def _take(self, tree: Tree) -> None:
        self._tree = tree
        #: The revision that needs no saving, and the one that was tried last.
        self._kept: int | None = tree.revision
        self._tried: int | None = tree.revision
        self._worked = False

    def _newest(self, pattern: str) -> list[Path]:
        try:
            return sorted(self._folder.glob(pattern), key=lambda path: -path.stat().st_mtime_ns)
        except OSError:
            return []

    @property
    def has_work(self) -> bool:
        return self._worked or self._kept != self._tree.revision

    def settle(self) -> None:
        """Moves copied from a game are not yet work worth keeping."""
        self._take(self._tree)

    def turn_to(self, tree: Tree, worth_keeping: bool) -> SavedTree | None:
        """Gives the work that `tree` replaces, if there was any."""
        left = None
        if self.has_work:
            left = SavedTree.of(self.file, study.dumps(self._tree), time.time())
            self.earlier.insert(0, left)
            self._left[self.file] = self._tree
        self._take(tree)
        self.file, self._tried = self._new_file(), None
        if worth_keeping:
            self._kept = None
        return left

    def restore(self, work: SavedTree) -> tuple[Tree, SavedTree | None]:
        """Gives the tree, and the work that it replaces. Work that cannot be read is not offered again here."""
        self.earlier.remove(work)
        tree = self._left.pop(work.file, None) or study.load(work.file)
        left = self.turn_to(tree, worth_keeping=True)
        with suppress(OSError):
            self._sources[self.file] = work.file, work.file.read_bytes()
        return tree, left

    @property
    def behind(self) -> bool:
        return bool(self._left) or self._kept != self._tree.revision

    @property
    def waiting(self) -> bool:
        """Whether all that is unsaved has been tried already."""
        return self.saver.failed and self._tried == self._tree.revision

    def keep(self, tree: Tree) -> None:
        revision = self._tried = tree.revision
        if self.saver.attempt(lambda: self._write_all(tree)):
            self._kept, self._worked = revision, True

    def catch_up(self) -> None:
        if self.has_work:
            self.keep(self._tree)
        elif self._left:
            self._tried = self._tree.revision
            self.saver.attempt(self._write_left)

    def _write_all(self, tree: Tree) -> None:
        self._write_left()
        self._write(self.file, tree)

    def _write_left(self) -> None:
        for file, tree in list(self._left.items()):
            self._write(file, tree)
            del self._left[file]

    def _write(self, file: Path, tree: Tree) -> None:
        first = not file.exists()
        self._folder.mkdir(parents=True, exist_ok=True)
        study.save(tree, file)
        with suppress(OSError):
            # A restored tree takes the place of its source, unless another explorer has added to that.
            if (source := self._sources.pop(file, None)) and source[0].read_bytes() == source[1]:
                source[0].unlink()
            for old in self._newest("*.json")[_MOST_KEPT:] if first else ():
                old.unlink()


def _sequel_key(file: Path) -> str | None:
    """The first release named what was added to restored work for that work's own start, and not for the explorer's."""
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError), file.open("rb") as lines:
        if b'"format": 1,' in lines.readline():
            return _key(json.loads(lines.readline().rstrip(b",\n"))["position"])
    return None


def _found(file: Path) -> SavedTree | None:
    try:
        return SavedTree.of(file, file.read_bytes(), file.stat().st_mtime)
    except OSError:
        return None
