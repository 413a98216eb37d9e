"""Keeps an explorer's work on disk, so that it can be offered again after the kernel restarts."""

from __future__ import annotations

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ....core import study
from ....core.errors import InvalidInput
from ....core.files import data_folder, write_atomically
from ....core.tree import Tree

_MOST_KEPT = 200


class Keeper:
    """Each explorer has a file of its own, so new work never replaces old work that has not been restored yet."""

    def __init__(self, tree: Tree) -> None:
        root = tree.root.state
        # A fresh deal differs each time that its cell runs, so it is known by its notebook and its seats.
        start = (root.game, root.seats) if root.dealt else root.arguments()
        self._key = sha256(repr((os.environ.get("JPY_SESSION_NAME"), start)).encode(errors="replace")).hexdigest()[:16]
        self._folder = data_folder() / "explorers"
        self.file = self._folder / f"{self._key}-{os.urandom(4).hex()}.json"
        self._kept = id(tree), tree.revision
        self.earlier = next(iter(self._newest(f"{self._key}-*.json")), None)

    def _newest(self, pattern: str) -> list[Path]:
        try:
            return sorted(self._folder.glob(pattern), key=lambda path: -path.stat().st_mtime_ns)
        except OSError:
            return []

    def settle(self, tree: Tree) -> None:
        """Moves copied from a game are not yet work worth keeping."""
        if not os.path.exists(self.file):  # noqa: PTH110 - Path.exists raises in a folder that cannot be read
            self._kept = id(tree), tree.revision

    def behind(self, tree: Tree) -> bool:
        return self._kept != (id(tree), tree.revision)

    def keep(self, tree: Tree) -> None:
        """A home that cannot be written to does not stop the exploring."""
        self._kept = id(tree), tree.revision
        with suppress(OSError, InvalidInput):
            first = not self.file.exists()
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(self.file, study.dumps(tree))
            for old in self._newest("*.json")[_MOST_KEPT:] if first else ():
                old.unlink()
