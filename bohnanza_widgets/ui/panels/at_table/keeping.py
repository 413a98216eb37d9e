"""The files that hold what was entered at the table, and the page that was used last."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from ....core.companion import Companion
from ....core.files import data_folder, read_bytes, write_atomically
from ....core.games import GAMES
from ....core.kept_file import KeptFile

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


class TableFile(KeptFile):
    def __init__(self, game: str, companion: Companion[Any]) -> None:
        super().__init__(f"preferences/table-{game}.json", _FORMAT)
        self.companion = companion
        self.follow()

    def follow(self) -> bool:
        """Take up what is in the file, which another window may have entered. Gives whether there was any."""
        before = self.companion.notes
        self.news(self.companion.take_up)
        return bool(self.companion.notes != before)
