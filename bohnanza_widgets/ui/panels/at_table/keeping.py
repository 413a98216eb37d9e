"""The files that hold what was entered at the table, and the page that was used last."""

from __future__ import annotations

from typing import Any

from ....core.companion import Companion
from ....core.games import GAMES
from ....core.kept_file import KeptFile
from ...preferences import remember, remembered

_FORMAT, _PLACE = 1, "preferences/table.json"


def last_place() -> tuple[str, str] | None:
    """The game and the page."""
    return (game, remembered(_PLACE, "page")) if (game := remembered(_PLACE, "game")) in GAMES else None


def remember_place(game: str, page: str) -> None:
    if last_place() != (game, page):
        remember(_PLACE, game=game, page=page)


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
