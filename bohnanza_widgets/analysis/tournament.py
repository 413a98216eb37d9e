"""Everyone meets everyone, on the same deals in each seat."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from math import comb
from typing import Any

from ..core.game import Game
from ..core.games import game_named
from ..core.rules import Rules
from ..core.shuffle import derived, read_seed, shuffled
from ..core.state import State
from ..core.strategy import Bot
from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import whole
from .match import Match, read_bots
from .simulation import MOST_GAMES, play
from .standings import Standings

#: Up to this many, every possible table meets. Beyond it, every pair does.
MOST_TABLES = 100
MOST_PLAYERS = 7
#: The bot that fills the seats for which there are no entrants.
GUEST = "easy"


def tournament(
    game: str,
    bots: Mapping[str, str | Bot] | Sequence[str | Bot],
    games: int = 200,
    seed: int | None = 0,
    executor: Executor | None = None,
    *,
    players: int | None = None,
    rules: Rules | str | Mapping[str, Any] | None = None,
    seconds: float | None = 5,
) -> Standings:
    """Let each of `bots` meet each other one for `games` games. All play the same deals, in each seat.

    A table has `players` seats: by default, the fewest that the rules allow. A bot forfeits a game if it raises, plays
    an illegal move or takes more than `seconds` over one.
    """
    kind = game_named(game)
    named = read_bots(kind, bots)
    if len(entrants := tuple(named)) < 2:
        raise InvalidInput(Text("A tournament needs at least two bots."))
    first = _first_state(kind, players, rules)
    seats, guests = len(first.seats), (f"({GUEST} {number})" for number in range(1, 2 * MOST_PLAYERS))
    while len(named) < seats:
        named.setdefault(next(guests), GUEST)
    meetings = tuple(combinations(named, seats if comb(len(named), seats) <= MOST_TABLES else 2))
    each = whole("games", games, 1, MOST_GAMES // len(meetings))
    match = _RoundRobin(first, named, read_seed(seed), meetings=meetings, each=each)
    return Standings(match, play(match, each * len(meetings), executor, seconds), entrants)


def _first_state(game: Game, players: int | None, rules: object) -> State:
    chosen = () if rules is None else (rules,)
    if players is not None:
        return game.new_game(whole("players", players, 2, MOST_PLAYERS), 0, *chosen)
    with suppress(InvalidInput):
        return game.new_game(2, 0, *chosen)
    return game.new_game(3, 0, *chosen)


@dataclass(frozen=True)
class _RoundRobin(Match):
    """All meetings play a deal before any plays the next, so a bot that is retired leaves them all at once."""

    meetings: tuple[tuple[str, ...], ...] = ()
    #: Games in each meeting.
    each: int = 0

    def seating(self, number: int) -> tuple[int, dict[str, str]]:
        seats = len(self.first.seats)
        deal, rest = divmod(number, seats * len(self.meetings))
        # The last deal may have too few games to go round the table. The order is drawn by lot, so that favours nobody.
        meeting, turn = divmod(rest, min(seats, self.each - deal * seats))
        table, lot = list(self.meetings[meeting]), f"table {deal} {meeting}"
        if len(table) < seats:
            others = [name for name in self.bots if name not in table]
            table += shuffled(others, derived(self.seed, "others"), lot)[: seats - len(table)]
        return deal, self._seated(shuffled(table, self.seed, lot), turn)
