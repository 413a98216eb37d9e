"""Who plays which deal, and the playing of one game. It depends only on its number, so any process may play it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from time import perf_counter

from ..core.game import Game
from ..core.games import game_of
from ..core.shuffle import derived
from ..core.state import State
from ..core.strategy import Bot
from ..text.errors import FaultyCode, InvalidInput
from ..text.language import Text
from ..text.spelling import listed, plain, string
from .bots import bot_named
from .driver import Driver
from .tally import Forfeit, Played, Tally, cause_of, move_line, read_moves

LONGEST_NAME = 200


class Overtime(BaseException):
    """A bot passed the time limit. It is not an `Exception`, so that the bot's own `except` lets it through."""


def read_bots(game: Game, bots: object) -> dict[str, str | Bot]:
    """The bots by their names. In a list, those that share a name get their place after it."""
    players = listed("bots", list(bots.values()) if isinstance(bots, Mapping) else bots)
    for bot in players:
        bot_named(game, bot)
    if isinstance(bots, Mapping):
        if not all(string(name, LONGEST_NAME).strip() for name in bots):
            raise InvalidInput(Text("A bot's name cannot be blank."))
        return dict(bots)
    names = [plain(b) if isinstance(b, str) else str(getattr(b, "__name__", type(b).__name__)) for b in players]
    while len(set(names)) < len(names):
        names = [name if names.count(name) == 1 else f"{name} #{place}" for place, name in enumerate(names, 1)]
    return dict(zip(names, players, strict=True))


@dataclass(frozen=True)
class Match:
    """Games are numbered from 0 here, and from 1 in what users see."""

    #: A position with the game's rules and seats. Unless games are `dealt`, each starts from it.
    first: State
    bots: Mapping[str, str | Bot]
    seed: int
    rows: bool = True
    dealt: bool = True
    rotates: bool = True

    def seating(self, number: int) -> tuple[int, dict[str, str]]:
        """The number of the game's deal, and the name of the bot in each seat."""
        return number, self._seated(list(self.bots), number if self.rotates else 0)

    def _seated(self, names: Sequence[str], turn: int) -> dict[str, str]:
        seats, turn = self.first.seats, turn % len(names)
        return dict(zip(seats[turn:] + seats[:turn], names, strict=True))

    def _opening(self, number: int) -> tuple[int | None, dict[str, str], State]:
        deal, names = self.seating(number)
        # A spreadsheet shows at most eleven digits in full.
        seed = derived(self.seed, f"deal {deal}") % 10**11 if self.dealt else None
        return seed, names, opening(self.first, seed)

    def play(self, start: int, stop: int) -> Tally:
        began, tally = perf_counter(), Tally()
        for number in range(start, stop):
            tally.record(self.play_one(number), self.rows)
        tally.seconds = perf_counter() - began
        return tally

    def play_one(self, number: int, note: Callable[[bytes], object] | None = None) -> Played:
        """`note` is told of each move as it is made."""
        seed, names, state = self._opening(number)
        bots = {seat: self.bots[name] for seat, name in names.items()}
        driver = Driver(state, bots, derived(self.seed, f"bots {number}"))
        states, moves = [state], list[bytes]()
        while True:
            try:
                turn = driver.next(state)
            except (KeyboardInterrupt, FaultyCode):
                raise
            except BaseException as error:
                seat, late = str(driver.asked), isinstance(error, Overtime)
                cause = str(error) if late else cause_of(error)
                return self.forfeited(number, names[seat], cause, b"".join(moves), late)
            if turn is None:
                break
            states.append(state := state.play(*turn))
            moves.append(move_line(*turn))
            if note:
                note(moves[-1])
        statistics = game_of(state).statistics
        cards = statistics.counts(states) if statistics else Counter()
        capped = tuple(names[seat] for seat in driver.capped if not isinstance(bots[seat], str))
        return Played(number + 1, seed, names, b"".join(moves), state.winners(), state.scores(), cards, capped)

    def forfeited(self, number: int, bot: str, cause: str, moves: bytes = b"", stalled: bool = False) -> Played:
        """The game that `bot` lost after these moves."""
        seed, names, state = self._opening(number)
        for turn in read_moves(moves):
            state = state.play(*turn)
        seat = next(seat for seat, name in names.items() if name == bot)
        forfeit = Forfeit(number + 1, bot, seat, cause, state.as_python())
        others = tuple(other for other in names if other != seat)
        return Played(number + 1, seed, names, moves, others, {}, Counter(), (), forfeit, stalled)


def opening(first: State, seed: int | None) -> State:
    """Where the game with this `seed` in its rows began."""
    return first if seed is None else game_of(first).new_game(len(first.seats), seed, first.rules)
