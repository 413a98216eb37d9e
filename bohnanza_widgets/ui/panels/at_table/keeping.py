"""The files that hold what was entered at the table, and the page that was used last."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from ....core.companion import Companion
from ....core.files import check_format, data_folder, decode, read_bytes, write_atomically
from ....core.games import GAMES
from ....core.saving import Saver
from ....text.errors import InvalidInput
from ....text.spelling import mapped

_FORMAT, _LARGEST = 1, 20_000


def _place_file() -> Path:
    return data_folder() / "preferences" / "table.json"


def last_place() -> tuple[str, str] | None:
    """The game and the page."""
    with suppress(ValueError, RecursionError, TypeError, LookupError):
        stored = json.loads(read_bytes(_place_file(), _LARGEST))
        if stored["format"] == _FORMAT and stored["game"] in GAMES:
            return stored["game"], str(stored["page"])
    return None


def remember_place(game: str, page: str) -> None:
    """It takes two taps to get there again, so a failure is not worth a warning."""
    if last_place() != (game, page):
        with suppress(OSError, ValueError):
            _place_file().parent.mkdir(parents=True, exist_ok=True)
            write_atomically(_place_file(), json.dumps({"format": _FORMAT, "game": game, "page": page}).encode())


class TableFile(Saver):
    def __init__(self, game: str, companion: Companion[Any]) -> None:
        """Fills the companion from the file. One that is missing or damaged is passed over."""
        super().__init__()
        self.companion, self._path = companion, data_folder() / "preferences" / f"table-{game}.json"
        name = self._path.name
        with suppress(InvalidInput, ValueError, RecursionError):
            stored = mapped(name, json.loads(decode(read_bytes(self._path, _LARGEST), name, _LARGEST)))
            check_format(stored, name, _FORMAT)
            companion.restore(stored)
        self._saved = companion.notes

    def save(self) -> None:
        if self.failed or self.companion.notes != self._saved:
            self.attempt(self._write)

    def _write(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self._path, json.dumps({"format": _FORMAT, **self.companion.stored()}).encode())
        self._saved = self.companion.notes
