"""What opens in place of a panel: an idea's lesson, or the explorer of "What if?", which keeps its lines."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.state import State
from .panels.panel import Detour, Panel

if TYPE_CHECKING:
    from .panels.explorer.panel import ExplorerPanel

#: How many games keep their explorers. Each saves its own work, so that of an older one is offered as earlier work.
GAMES_KEPT = 8


class Detours:
    def __init__(self) -> None:
        #: By the games' first positions, with the one that was opened last at the end.
        self._explorers: dict[State, list[ExplorerPanel]] = {}
        #: The panels that wait beneath the one that is showing, the nearest last.
        self._beneath: list[Panel] = []

    def enter(self, page: Panel, front: Panel, verb: str, argument: str) -> Panel | None:
        """What this intent opens in place of the `front` of a `page`, if anything."""
        opened: Panel
        if verb == "whatif" and front.branches_elsewhere:
            opened = self.open(front.detour(argument))
        elif verb == "learn_idea":
            from .panels.idea_lesson import IdeaLesson

            opened = IdeaLesson(argument, page)
        else:
            return None
        self._beneath.append(front)
        return opened

    def leave(self, first: Panel) -> Panel:
        """The panel to go back to. Someone else may have the device by now."""
        panel = self._beneath.pop() if self._beneath else first
        panel.lower_curtain()
        return panel

    def leave_all(self) -> None:
        self._beneath.clear()

    def open(self, detour: Detour) -> ExplorerPanel:
        """The explorer has a tree of its own, so nothing done in it touches the game or the lesson.

        People who hide their hands from each other have one each, since a what-if shows the cards that it plays.
        """
        # The site starts sooner without it.
        from .panels.explorer.panel import ExplorerPanel, start_of

        made = self._explorers[detour.start] = self._explorers.pop(detour.start, [])

        def take(owner: str | None) -> ExplorerPanel | None:
            found = next((explorer for explorer in made if explorer.judge.owner == owner), None)
            if found:
                made.remove(found)
            return found

        owner = None if detour.seating.open else detour.holder
        explorer = take(owner) or ExplorerPanel(start_of(detour), *detour.seating)
        made.append(explorer)
        explorer.follow(detour, take)
        self._forget_the_oldest(explorer.judge.between_people)
        return explorer

    def _forget_the_oldest(self, between_people: bool) -> None:
        """Games between people are counted apart, so that lessons never push out one that is going on."""
        games = self._explorers
        alike = [start for start, made in games.items() if made and made[-1].judge.between_people == between_people]
        for start in alike[:-GAMES_KEPT]:
            del games[start]
