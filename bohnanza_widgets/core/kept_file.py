"""A small JSON file in the data folder, which any number of windows may read and write."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ..text.errors import GameError, InvalidInput
from ..text.language import Text
from .files import check_format, decode, read_bytes, write_atomically
from .saving import Keeper, backlog
from .trees.snapshots import check_json_nesting

T = TypeVar("T")
_LARGEST = 500_000
_DAMAGE = (GameError, ValueError, TypeError, LookupError, AttributeError)


class KeptFile(Keeper):
    """Each window has its own, and asks for `news` before it changes anything. So none undoes another's work."""

    def __init__(self, name: str, format: int) -> None:
        super().__init__()
        self.path, self._format = self.data_folder / name, format
        #: Why the file could not be read when that was last tried, and why what it holds is too new to open.
        self._unreadable: Text | None = None
        self._too_new: Text | None = None
        #: Where the file went, if it was damaged.
        self.damaged: Path | None = None
        #: What this window last read or kept. `None` is no file.
        self._known: bytes | None = None

    @property
    def refusal(self) -> Text | None:
        """Why the file could not be opened."""
        return self._unreadable or self._too_new

    def _unsaved(self) -> list[KeptFile]:
        return [other for other in backlog() if isinstance(other, KeptFile) and other.path == self.path]

    def content(self) -> bytes | None:
        """What any window kept last, even if that is not written yet."""
        for other in self._unsaved():
            return other._known
        self._unreadable = None
        try:
            return read_bytes(self.path, _LARGEST) if os.path.isfile(self.path) else None  # noqa: PTH113 - Path can raise
        except InvalidInput as error:
            self._unreadable = error.text
            return None

    def news(self, read: Callable[[dict[str, Any]], T]) -> T | None:
        """What `read` makes of the file, unless this window knows it already. A damaged file is set aside."""
        if (content := self.content()) in (None, self._known):
            return None
        assert content is not None
        self._known, self._too_new, name = content, None, self.path.name
        newer = False
        try:
            check_json_nesting(text := decode(content, name, _LARGEST), name)
            data = json.loads(text)
            newer = data["format"] > self._format
            check_format(data, name, self._format)
            return read(data)
        except _DAMAGE as error:
            if newer and isinstance(error, InvalidInput):
                self._too_new = error.text
            else:
                self.damaged = self.path
                with suppress(OSError):
                    self.damaged = self._set_aside()
        return None

    def _set_aside(self) -> Path:
        return self.path.rename(self.path.with_suffix(f".{os.urandom(3).hex()}.damaged"))

    def keep(self, data: Mapping[str, Any]) -> None:
        self.put(json.dumps({"format": self._format, **data}, ensure_ascii=False).encode(errors="backslashreplace"))

    def put(self, content: bytes | None) -> None:
        """`None` removes the file. This takes the place of what other windows could not write to it."""
        for other in self._unsaved():
            other.withdraw()
        self._known, self.damaged = content, None
        self.save()

    def _write(self, patience: float) -> None:
        if self.refusal:
            with suppress(FileNotFoundError):
                self._set_aside()
            self._unreadable = self._too_new = None
        if self._known is None:
            with suppress(FileNotFoundError, NotADirectoryError):
                self.path.unlink()
        else:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, self._known)
