"""The "What if?" button: an explorer that opens in place of another panel, and keeps its lines for next time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.state import State
from .panels.panel import Detour

if TYPE_CHECKING:
    from .panels.explorer.panel import ExplorerPanel


class Detours:
    def __init__(self) -> None:
        self._explorers: dict[State, list[ExplorerPanel]] = {}

    def open(self, detour: Detour) -> ExplorerPanel:
        """The explorer has a tree of its own, so nothing done in it touches the game or the lesson.

        People who hide their hands from each other have one each, since a what-if shows the cards that it plays.
        """
        # The site starts sooner without it.
        from .panels.explorer.judge import start_of
        from .panels.explorer.panel import ExplorerPanel

        made = self._explorers.setdefault(detour.start, [])

        def take(owner: str | None) -> ExplorerPanel | None:
            found = next((explorer for explorer in made if explorer.owner == owner), None)
            if found:
                made.remove(found)
            return found

        seat, bots, open = detour.seating
        explorer = take(None if open else detour.holder) or ExplorerPanel(start_of(detour), seat, bots, open)
        made.append(explorer)
        explorer.take_over = take
        explorer.follow(detour)
        return explorer
