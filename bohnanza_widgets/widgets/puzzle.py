"""The guided puzzle."""

from __future__ import annotations

from os import PathLike
from typing import Any, cast

import traitlets

from ..core.state import State
from ..learn.progress import Progress
from ..learn.reading import load_puzzle
from ..text.language import Text
from ..ui.panels.learning.lesson import LessonPanel
from ..ui.panels.learning.moving import Moving
from ..ui.preferences import USUAL
from ..ui.session import Session
from .stateful import StateWidget


class Puzzle(StateWidget[LessonPanel]):
    """A built-in puzzle, such as "beasty/zebra-1", or one from a TOML file."""

    #: "open", "solved", or "failed" from a wrong move until the next one.
    status: Any = traitlets.Unicode("open", read_only=True)

    def __init__(
        self, id_or_path: str | PathLike[str], *, learner: str | None = None, lang: str = USUAL, **options: Any
    ) -> None:
        super().__init__(Session(LessonPanel(load_puzzle(id_or_path), Progress(learner)), lang), **options)

    @property
    def _moving(self) -> Moving:
        return cast(Moving, self._panel.guest)

    def _publish(self) -> None:
        super()._publish()
        self.set_trait("status", self._moving.attempt.status)

    @property
    def start(self) -> State:
        return self._moving.step.start

    @property
    def solution(self) -> list[str]:
        """One way to solve it, with the best replies."""
        challenge = self._moving.attempt.challenge
        return list(map(str, challenge.line(challenge.start, challenge.moves)))

    def play(self, move: str) -> None:
        """Make the learner's move. The replies follow, and a wrong move is refuted and taken back."""
        with self._changing():
            self._moving.on_play(move)

    def hint(self) -> str:
        """Show the next hint, and give its words."""
        with self._changing():
            self._moving.on_hint()
            return (Text("This is solved already.") if self._moving.done else self._moving.hints[-1]).say(self.lang)
