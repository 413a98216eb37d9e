"""What a game knows about good play. Analysis works without it, and better with it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar


class Advisor:
    #: About how long `outcome` takes, counted in positions of a search.
    effort: ClassVar[int] = 1

    def ideas(self, view: Any) -> list[str]:
        """Promising moves that `legal_moves` does not list."""
        return []

    def can_wait(self, move: Any) -> bool:
        """Whether this move could as well be made later, so that it needs a reason to be made now."""
        return False

    def outcome(self, state: Any, move: Any, seat: str) -> Any:
        """The state by which to judge a move: just after it, or once what it started is finished."""
        return state.play(move, seat)

    def horizon(self, state: Any) -> int:
        """How many moves a search can afford to look past the `outcome` of a move made here."""
        return 2

    def standing(self, state: Any) -> Sequence[float]:
        """What each seat has plainly gained or lost so far, even in the middle of a turn. Reasons are picked by it."""
        return list(state.scores().values())

    def prospects(self, state: Any) -> Sequence[float]:
        """The final scores to expect from an unfinished game, in the order of the seats."""
        return list(state.scores().values())

    def doubt(self, state: Any) -> float:
        """The lead in `prospects` that makes a seat e times as likely to win as another. More than 0."""
        return 2.0
