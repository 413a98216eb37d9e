"""Python's files in a browser last only as long as the page, so the page keeps a copy of the data folder."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..core.files import write_atomically
from ..text.errors import InvalidInput

_KEPT = re.compile(r"(progress|explorers|preferences|games)/[\w.-]+\.(json|journal|damaged)")


class Mirror:
    """A copy is a file's time in milliseconds and its text, or `None` for a file that has gone."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._known = self._stamps()

    def _stamps(self) -> dict[str, tuple[int, int]]:
        files = {f"{path.parent.name}/{path.name}": path for path in self._folder.glob("*/*")}
        facts = {name: path.stat() for name, path in files.items() if _KEPT.fullmatch(name)}
        return {name: (stat.st_mtime_ns // 10**6, stat.st_size) for name, stat in facts.items()}

    def restore(self, copies: Mapping[str, Any]) -> None:
        """A copy that makes no sense is passed over."""
        for name in filter(_KEPT.fullmatch, copies):
            with suppress(OSError, InvalidInput, ValueError, TypeError, AttributeError, OverflowError):
                (time, text), path = copies[name], self._folder / name
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, text.encode())
                os.utime(path, (time / 1000, time / 1000))
        self._known = self._stamps()

    def changes(self) -> dict[str, tuple[int, str] | None]:
        before, self._known = self._known, self._stamps()
        changed = {
            name: (stamp[0], (self._folder / name).read_text("utf-8", "replace"))
            for name, stamp in self._known.items()
            if before.get(name) != stamp
        }
        return {**dict.fromkeys(before.keys() - self._known.keys()), **changed}
