"""The guided puzzle."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, cast

from ..core import inventions
from ..core.state import State
from ..learn.lessons.reading import load_puzzle
from ..learn.puzzles.built_in import idea_in
from ..learn.teacher.writing import written_puzzle
from ..text.errors import InvalidInput
from ..text.language import Text
from ..ui.panels.learning.moving import Moving
from ..ui.preferences import USUAL
from .answering import PlanWidget


class Puzzle(PlanWidget):
    """A built-in puzzle, such as "beasty/zebra-1"; or a TOML file; or a state with a `goal`.

        state = beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile", "seal"]})
        bw.Puzzle(state, goal={"out": ["blue parrot"]}, hints=["Who is hungry?"])

    goal: in Beasty Bar, cards under "bar", "out", "safe", "not_bar" or "first". In Bohnanza, "coins", "growing",
        "front", "fields", "phase" or "offer". In both, {"win": True}, or moves under "best".
    moves: how many moves there are to meet it, everyone's counted. The others make the best replies.
    The other keywords are a puzzle file's keys too. `animals` are invented ones that a file names.
    """

    def __init__(
        self,
        id_or_path: str | PathLike[str] | State,
        goal: Mapping[str, Any] | None = None,
        *,
        moves: int | None = None,
        hints: Sequence[str] | None = None,
        title: str | None = None,
        text: str | None = None,
        after: str | None = None,
        teaches: str | None = None,
        idea: str | None = None,
        level: int | None = None,
        highlight: Sequence[str] | None = None,
        arrows: Sequence[tuple[str, str]] | None = None,
        hidden: Sequence[str] | None = None,
        meeting: str | None = None,
        animals: Sequence[inventions.Invention] = (),
        learner: str | None = None,
        lang: str = USUAL,
        **options: Any,
    ) -> None:
        keys = {"goal": goal, "moves": moves, "hints": hints, "title": title, "text": text, "after": after}
        more = {"teaches": teaches, "idea": idea, "level": level, "highlight": highlight, "arrows": arrows}
        more |= {"hidden": hidden, "meeting": meeting}
        given = {key: value for key, value in (keys | more).items() if value is not None}
        if given and not isinstance(id_or_path, State):
            raise InvalidInput(
                Text("{key} goes with a state, made by position(), as the first argument.", key=next(iter(given)))
            )
        with inventions.given(inventions.read_inventions(animals)):
            plan = written_puzzle(id_or_path, given) if isinstance(id_or_path, State) else load_puzzle(id_or_path)
        super().__init__(plan, learner, lang, **options)

    @property
    def _moving(self) -> Moving:
        return cast(Moving, self._panel.guest)

    @property
    def _status(self) -> str:
        return self._moving.attempt.status

    @property
    def start(self) -> State:
        return self._moving.step.start

    @property
    def idea(self) -> str | None:
        """The id of the idea that solves it, if one does."""
        return idea_in(self._moving.step)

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
            words = Text("This is solved already.") if self._moving.done else self._moving.hints[-1].words
            return words.say(self.lang)
