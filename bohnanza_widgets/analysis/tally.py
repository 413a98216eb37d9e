"""One game as it was played, and the running totals of many."""

from __future__ import annotations

import sysconfig
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from traceback import format_exception_only, walk_tb
from typing import Any, NamedTuple

from ..text.errors import GameError
from ..text.language import Text
from ..text.spelling import printable

#: How many of each bot's forfeits are kept, with their positions.
KEPT_FORFEITS = 3
LONGEST_CAUSE = 500
_MACHINERY = (__name__.partition(".")[0], "runpy")


@dataclass(frozen=True)
class Forfeit:
    game: int
    bot: str
    seat: str
    cause: str
    #: The call that makes the state in which the bot was asked.
    position: str

    def __str__(self) -> str:
        said = Text(
            "{bot} forfeited game {game} as {seat}. {cause}",
            bot=printable(self.bot),
            game=self.game,
            seat=self.seat,
            cause=self.cause,
        )
        return f"{said}\n{self.position}"


def cause_of(error: BaseException, where: bool = True) -> str:
    """The error in words, with the line of the user's own file that it came from."""
    words = str(error) if isinstance(error, GameError) else "".join(format_exception_only(error)).strip()
    words = words if len(words) <= LONGEST_CAUSE else words[: LONGEST_CAUSE - 3] + "..."
    theirs = [
        (frame.f_code, line)
        for frame, line in walk_tb(error.__traceback__)
        if str(frame.f_globals.get("__name__")).partition(".")[0] not in _MACHINERY
    ]
    if not (where and theirs) or isinstance(error, SyntaxError):
        return words
    libraries = ("<frozen", sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))
    code, line = ([step for step in theirs if not step[0].co_filename.startswith(libraries)] or theirs[:1])[-1]
    return str(Text("{error} (in {function}, line {line})", error=words, function=code.co_name, line=line))


def move_line(move: str, seat: str) -> bytes:
    return f"{move}\t{seat}\n".encode()


def read_moves(lines: bytes) -> list[list[str]]:
    """Each move with its seat."""
    return [line.decode().split("\t") for line in lines.splitlines()]


class Played(NamedTuple):
    game: int
    seed: int | None
    #: The bot in each seat.
    names: Mapping[str, str]
    #: A `move_line` for each move.
    moves: bytes
    winners: tuple[str, ...]
    scores: Mapping[str, int]
    #: See `CardStatistics.counts`.
    cards: Mapping[tuple[str, str], int]
    #: The users' bots that made more offers than a turn allows.
    capped: tuple[str, ...]
    forfeit: Forfeit | None = None
    #: Whether the forfeit was for passing the time limit, or for ending the process.
    stalled: bool = False
    #: What its bots printed, if it was played in a watched process.
    printed: str = ""


@dataclass
class Tally:
    """Counts are whole numbers, so the totals do not depend on how the games were batched."""

    games: int = 0
    seconds: float = 0
    #: Games won, by the bot's name and the number that shared the win.
    wins: Counter[tuple[str, int]] = field(default_factory=Counter)
    forfeited: Counter[str] = field(default_factory=Counter)
    forfeits: list[Forfeit] = field(default_factory=list)
    rows: list[dict[str, Any]] = field(default_factory=list)
    #: With rows, each game's moves, deflated.
    moves: list[bytes] = field(default_factory=list)
    cards: Counter[tuple[str, str]] = field(default_factory=Counter)
    #: In how many games each bot had an offer dropped.
    capped: Counter[str] = field(default_factory=Counter)
    #: For each bot that stalled too often, the last game that it was asked to play.
    retired: dict[str, int] = field(default_factory=dict)

    def record(self, played: Played, rows: bool) -> None:
        winners, forfeit = played.winners, played.forfeit
        self.games += 1
        self.wins.update((played.names[seat], len(winners)) for seat in winners)
        self.cards.update(played.cards)
        if played.capped:
            self.capped.update(played.capped)
        if forfeit:
            self.forfeited[forfeit.bot] += 1
            self._keep([forfeit])
        if rows:
            self.moves.append(zlib.compress(played.moves, 1, wbits=10))
            self.rows += [
                {
                    "game": played.game,
                    "seed": played.seed,
                    "bot": name,
                    "seat": seat,
                    "score": played.scores.get(seat),
                    "win": 1 / len(winners) if seat in winners else 0.0,
                    "forfeit": forfeit.cause if forfeit and seat == forfeit.seat else None,
                }
                for seat, name in played.names.items()
            ]

    def add(self, later: Tally) -> None:
        self.games += later.games
        self.seconds += later.seconds
        self.wins += later.wins
        self.forfeited += later.forfeited
        self.rows += later.rows
        self.moves += later.moves
        self.cards += later.cards
        self.capped += later.capped
        self._keep(later.forfeits)

    def _keep(self, forfeits: Iterable[Forfeit]) -> None:
        for forfeit in forfeits:
            if sum(kept.bot == forfeit.bot for kept in self.forfeits) < KEPT_FORFEITS:
                self.forfeits.append(forfeit)

    def win_rate(self, name: str) -> float:
        won = sum(Fraction(count, sharers) for (bot, sharers), count in self.wins.items() if bot == name)
        return float(won / self.games)
