"""The part of a learner's profile that training keeps for one game. All of it is bounded."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from .memory import Memory, Moment

MOST_GAMES, MOST_PUZZLES = 10, 20
_MOST_ANSWERS, _MOST_TRIED, _MOST_SOLVED = 5, 600, 100
FIRST_RATING = 900.0


def rated(rating: float, puzzles: int, difficulty: float, right: bool) -> float:
    """The rating after one more puzzle. It moves fast at first, and then steadies."""
    expected = 1 / (1 + 10 ** ((difficulty - rating) / 400))
    return round(rating + max(32, 120 - 6 * puzzles) * (right - expected), 1)


class KeptGame(BaseModel):
    """A finished game. Its bulk is in strings, which cost nothing to copy."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    format: Literal[1] = 1
    #: The same for every game from one deal.
    id: str
    time: Moment
    seat: str
    won: bool
    #: The arguments of the first position, as JSON.
    position: str
    #: One a line: a seat, a tab and a move.
    moves: str
    #: Whether it has been searched for mistakes.
    reviewed: bool = False


class KeptPuzzle(BaseModel):
    """A puzzle made from a mistake."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    format: Literal[1] = 1
    id: str
    time: Moment
    #: As a journal holds it, in JSON.
    task: str
    played: str
    better: str
    #: The coach's reason, in each language.
    why: dict[str, str] = {}


class Training(BaseModel):
    model_config = ConfigDict(extra="forbid")

    rating: float = Field(default=FIRST_RATING, ge=-1e4, le=1e4)
    #: How many puzzles the rating rests on.
    puzzles_rated: int = Field(default=0, ge=0)
    #: For each rule or mistake that went wrong at some time.
    memories: dict[str, Memory] = {}
    #: For each topic, the latest first tries: when, and whether right with no hint.
    answers: dict[str, list[tuple[Moment, bool]]] = {}
    #: The tasks that can be opened again, and have had their first try.
    tried: list[str] = []
    #: The stars of daily puzzles, and of puzzles from the learner's games.
    solved: dict[str, Annotated[int, Field(ge=1, le=3)]] = {}
    #: Oldest first.
    games: list[KeptGame] = []
    puzzles: list[KeptPuzzle] = []

    @property
    def unsolved(self) -> list[KeptPuzzle]:
        return [puzzle for puzzle in self.puzzles if puzzle.id not in self.solved]

    def use_up(self, task: str) -> None:
        """No later answer to it is a first try."""
        if task not in self.tried:
            self.tried = [*self.tried, task][-_MOST_TRIED:]

    def first_try(self, task: str | None, topic: str | None, difficulty: int | None, right: bool, now: float) -> None:
        """A task that has a name counts only once."""
        if task in self.tried:
            return
        if task:
            self.use_up(task)
        if topic:
            self.answers[topic] = [*self.answers.get(topic, ()), (now, right)][-_MOST_ANSWERS:]
        if difficulty is not None:
            self.rating = rated(self.rating, self.puzzles_rated, difficulty, right)
            self.puzzles_rated += 1

    def solve(self, name: str, stars: int) -> None:
        """The oldest daily puzzles are forgotten first."""
        self.solved[name] = max(stars, self.solved.get(name, 0))
        kept = {puzzle.id for puzzle in self.puzzles}
        for old in [name for name in self.solved if name not in kept][:-_MOST_SOLVED]:
            del self.solved[old]

    def keep_games(self, games: Iterable[KeptGame]) -> None:
        latest = {game.id: game for game in sorted([*self.games, *games], key=lambda game: (game.time, game.reviewed))}
        self.games = sorted(latest.values(), key=lambda game: game.time)[-MOST_GAMES:]

    def keep_puzzles(self, puzzles: Iterable[KeptPuzzle]) -> None:
        """When there are too many, solved ones go first."""
        every = {puzzle.id: puzzle for puzzle in [*puzzles, *self.puzzles]}.values()
        kept = sorted(every, key=lambda puzzle: (puzzle.id not in self.solved, puzzle.time, puzzle.id))[-MOST_PUZZLES:]
        self.puzzles = sorted(kept, key=lambda puzzle: (puzzle.time, puzzle.id))

    def absorb(self, other: Training) -> None:
        """Doing this twice is the same as doing it once. The rating that rests on more puzzles stands."""
        if other.puzzles_rated > self.puzzles_rated:
            self.rating, self.puzzles_rated = other.rating, other.puzzles_rated
        for name, memory in other.memories.items():
            self.memories[name] = max(self.memories.get(name, memory), memory, key=lambda memory: memory.last)
        for topic, answers in other.answers.items():
            mine = self.answers.get(topic, [])
            both = mine + [answer for answer in answers if answer not in mine]
            self.answers[topic] = sorted(both, key=lambda answer: answer[0])[-_MOST_ANSWERS:]
        self.tried = list(dict.fromkeys(self.tried + other.tried))[-_MOST_TRIED:]
        self.keep_games(other.games)
        self.keep_puzzles(other.puzzles)
        for name, stars in other.solved.items():
            self.solve(name, stars)
