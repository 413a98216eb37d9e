"""Many games between bots. A game depends only on the seed and its number, so any process may play it."""

from __future__ import annotations

import os
import pickle
import signal
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from time import perf_counter
from typing import Any

from ..core.game import Game
from ..core.games import game_named
from ..core.rules import Rules
from ..core.shuffle import derived, read_seed
from ..core.state import State
from ..core.strategy import Bot
from ..text.errors import FaultyCode, InvalidInput
from ..text.language import Plural, Text
from ..text.spelling import listed, plain, quoted, truth, whole
from .bots import bot_named
from .driver import Driver
from .progress_bar import ProgressBar
from .results import Forfeit, Results, Tally, cause_of

MOST_GAMES = 10**9
#: Seconds of play in one batch: enough to be worth sending, and little enough to stop soon.
BATCH = 0.2
#: Seconds of play from which the length of a run is judged, and the seconds left that repay starting processes.
TRIAL, LONG = 0.3, 3.0
MOST_IN_FLIGHT = 1024


def simulate(
    game: str,
    bots: Sequence[str | Bot],
    games: int = 1000,
    seed: int | None = 0,
    executor: Executor | None = None,
    *,
    rules: Rules | str | Mapping[str, Any] | None = None,
    rows: bool = True,
) -> Results:
    """Play `games` games between `bots`, one a player, each a name or a function `f(view, rng) -> move`.

    Seats rotate, and a shared win is split. A bot that raises or plays an illegal move forfeits: the game ends, and
    the others share the win. With no `executor`, a long run uses all cores. `rows=False` keeps only the totals.
    """
    kind, players = game_named(game), tuple(listed("bots", bots))
    for bot in players:
        bot_named(kind, bot)
    first = _first_state(kind, len(players), rules)
    match = _Match(first.game, first.rules, players, _names(players), read_seed(seed), truth("rows", rows))
    if executor is not None and not callable(getattr(executor, "submit", None)):
        raise InvalidInput(Text("executor must be a concurrent.futures.Executor, not {value}.", value=quoted(executor)))
    with ProgressBar(whole("games", games, 1, MOST_GAMES)) as progress:
        run = _Run(match, games, progress)
        if executor is None:
            run.as_fits()
        elif cause := run.refusal(executor):
            raise InvalidInput(Text("The executor cannot run these bots. {cause}", cause=cause))
        else:
            run.on(executor)
    return Results(first, match.names, run.tally)


def _first_state(game: Game, players: int, rules: object) -> State:
    try:
        return game.new_game(players, 0) if rules is None else game.new_game(players, 0, rules)
    except InvalidInput as error:
        failure = Plural(
            "{game} cannot be set up for {n} bot, where each bot is a player: {problem}",
            "{game} cannot be set up for {n} bots, where each bot is a player: {problem}",
            players,
            game=game.title,
            problem=error.text,
        )
        raise InvalidInput(failure) from None


def _names(bots: Sequence[str | Bot]) -> tuple[str, ...]:
    """What the bots are called. Those that share a name get their place in the list after it."""
    names = [plain(bot) if isinstance(bot, str) else str(getattr(bot, "__name__", type(bot).__name__)) for bot in bots]
    while len(set(names)) < len(names):
        names = [name if names.count(name) == 1 else f"{name} #{place}" for place, name in enumerate(names, 1)]
    return tuple(names)


@dataclass(frozen=True)
class _Match:
    game: str
    rules: Rules
    bots: tuple[str | Bot, ...]
    names: tuple[str, ...]
    seed: int
    rows: bool

    def play(self, start: int, stop: int) -> Tally:
        began, tally, game = perf_counter(), Tally(), game_named(self.game)
        for number in range(start, stop):
            self._play_one(game, number, tally)
        tally.seconds = perf_counter() - began
        return tally

    def _play_one(self, game: Game, number: int, tally: Tally) -> None:
        # A spreadsheet shows at most eleven digits in full.
        deal = derived(self.seed, f"deal {number}") % 10**11
        state = game.new_game(len(self.bots), deal, self.rules)
        turn = number % len(self.bots)
        seats = state.seats[turn:] + state.seats[:turn]
        driver = Driver(state, dict(zip(seats, self.bots, strict=True)), derived(self.seed, f"bots {number}"))
        states = [state]
        cause = _play_out(states, driver)
        state = states[-1]
        if cause is None and game.statistics:
            tally.cards.update(game.statistics.counts(states))
        forfeit = None
        if cause is not None and driver.asked is not None:
            name = self.names[seats.index(driver.asked)]
            forfeit = Forfeit(number + 1, name, driver.asked, cause, state.as_python())
        tally.record(number + 1, deal, dict(zip(seats, self.names, strict=True)), state, forfeit, self.rows)


def _play_out(states: list[State], driver: Driver) -> str | None:
    """Adds each state to the list. Gives what the bot that was asked in the last one did wrong, if anything."""
    while True:
        try:
            turn = driver.next(states[-1])
        except (KeyboardInterrupt, FaultyCode):
            raise
        except BaseException as error:
            return cause_of(error)
        if turn is None:
            return None
        states.append(states[-1].play(*turn))


class _Parcel:
    """A match that is packed only if it leaves the process, and then by cloudpickle, which can pack a lambda."""

    def __init__(self, match: _Match | bytes) -> None:
        self._match = match

    def __call__(self, start: int, stop: int) -> Tally:
        match: _Match = pickle.loads(self._match) if isinstance(self._match, bytes) else self._match
        return match.play(start, stop)

    def __reduce__(self) -> tuple[Callable[[bytes], _Parcel], tuple[bytes]]:
        return _Parcel, (self._packed,)

    @cached_property
    def _packed(self) -> bytes:
        import cloudpickle

        return self._match if isinstance(self._match, bytes) else bytes(cloudpickle.dumps(self._match))


class _Run:
    """Hands out batches of games, and adds them up in order."""

    def __init__(self, match: _Match, games: int, progress: ProgressBar) -> None:
        self._play, self._games, self._progress = _Parcel(match), games, progress
        self._handed_out = 0
        self.tally = Tally()

    def as_fits(self) -> None:
        """Play here, and move to all cores if the run proves long and there are processes to be had."""
        while self._handed_out < self._games and not self._is_long():
            self._add(self._play(*self._batch()))
        if self._handed_out < self._games:
            with _processes() as pool:
                if pool is not None and not self.refusal(pool):
                    # Loky fails if it kills its workers while it holds a cancelled future.
                    self.on(pool, cancel=False)
        while self._handed_out < self._games:
            self._add(self._play(*self._batch()))

    def refusal(self, executor: Executor) -> str | None:
        """Why the executor cannot play, found by sending it a batch of no games."""
        try:
            _result(executor.submit(self._play, 0, 0))
        except Exception as error:
            return cause_of(error, where=False)
        return None

    def on(self, executor: Executor, cancel: bool = True) -> None:
        flying: deque[Future[Tally]] = deque()
        began, before = perf_counter(), self.tally.seconds
        try:
            while self.tally.games < self._games:
                # An executor does not tell its size, so the number in flight follows how many workers prove busy.
                busy = (self.tally.seconds - before) / (perf_counter() - began + BATCH)
                room = min(4 * max(busy, os.cpu_count() or 1), MOST_IN_FLIGHT)
                while self._handed_out < self._games and len(flying) < room:
                    flying.append(executor.submit(self._play, *self._batch()))
                self._add(_result(flying[0]))
                flying.popleft()
        except BrokenExecutor as error:
            raise InvalidInput(
                Text("A worker process died. A bot may have ended it or used all the memory.")
            ) from error
        finally:
            while cancel and flying:
                flying.pop().cancel()

    def _is_long(self) -> bool:
        seconds, played = self.tally.seconds, self.tally.games
        return seconds >= TRIAL and seconds * (self._games - played) > LONG * played

    def _batch(self) -> tuple[int, int]:
        start, played = self._handed_out, self.tally.games
        size = max(1, int(played * BATCH / max(self.tally.seconds, BATCH / 2)))
        self._handed_out = min(start + size, self._games)
        return start, self._handed_out

    def _add(self, batch: Tally) -> None:
        self.tally.add(batch)
        self._progress.show(self.tally.games)


def _result(future: Future[Tally]) -> Tally:
    # On Windows, Ctrl-C does not end a wait that has no timeout.
    while not future.done():
        wait([future], BATCH)
    return future.result()


@contextmanager
def _processes() -> Iterator[Executor | None]:
    """A worker for each core, or `None`. Loky's workers neither fork a kernel's threads nor run a script again."""
    with ExitStack() as stack:
        pool = None
        try:
            import loky

            if (cores := loky.cpu_count()) > 1:
                # Ctrl-C is for this process to handle. The timeout ends the workers if this process is killed.
                deaf = (signal.SIGINT, signal.SIG_IGN)
                pool = loky.ProcessPoolExecutor(cores, timeout=30, initializer=signal.signal, initargs=deaf)
                stack.callback(pool.shutdown, kill_workers=True)
        except (ImportError, NotImplementedError, OSError):
            pass
        yield pool
