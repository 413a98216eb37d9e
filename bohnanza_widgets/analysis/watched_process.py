"""A process that plays games, and is killed when a bot takes too long. Nothing less stops `10**10**10`.

Before each move, the process writes who is thinking, and the moves so far, in memory that its watcher shares. That
costs far less than a message, and outlives the process. The pools of `multiprocessing`, loky and Pebble cannot do the
job: they time whole tasks at best, and cannot start inside a daemon such as a Dask worker.
"""

from __future__ import annotations

import faulthandler
import os
import pickle
import random
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from io import TextIOWrapper
from itertools import count
from math import inf
from mmap import mmap
from queue import Empty, SimpleQueue
from random import Random
from struct import Struct
from tempfile import TemporaryFile
from threading import RLock, Thread, Timer
from time import monotonic
from typing import IO, Any, NamedTuple

from ..core.games import game_of
from ..core.shuffle import derived
from ..core.state import View
from ..core.strategy import Bot
from ..text.errors import InvalidInput
from ..text.language import Text
from .batches import worker_died
from .bots import bot_named
from .match import Match
from .packing import packed
from .printout import SharedPrintout
from .stopwatch import timed, too_slow
from .tally import Played, cause_of

#: Seconds: for a bot to be unpickled, which may import a large library; and for which an unused process is kept.
LOADING, IDLE = 60, 5
#: The shared memory starts with a mark: a serial number, the game, the bot's place or -1, its seconds, and where the
#: moves end.
_MARK, _SIZE = Struct("qqqdq"), 2**20
_START = f"import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); from {__name__} import serve; serve()"


class Brief(NamedTuple):
    """All that a process needs. Each of the users' bots is packed apart, so that a bad one harms no other."""

    match: bytes
    bots: Mapping[str, bytes]
    seconds: float
    path: list[str]


def brief_of(match: Match, seconds: float) -> Brief:
    theirs = {name: _packed(bot) for name, bot in match.bots.items() if not isinstance(bot, str)}
    bare = replace(match, bots={**match.bots, **dict.fromkeys(theirs, "")})
    return Brief(packed(bare, ()), theirs, seconds, list(sys.path))


def _packed(bot: Bot) -> bytes:
    try:
        return packed(bot, [bot])
    except Exception as error:
        return pickle.dumps(partial(_refuse, cause_of(error, where=False)))


def _refuse(cause: str, view: View, rng: Random) -> None:
    raise InvalidInput(Text("A time limit needs a bot that can be copied to another process. {cause}", cause=cause))


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


class _Player:
    """The side that plays."""

    def __init__(self, brief: Brief, memory: mmap) -> None:
        self._brief, self._memory, self._serial = brief, memory, count()
        self._number, self._renewal = 0, 0.0
        match: Match = pickle.loads(brief.match)
        game = game_of(match.first)
        self._built_in = {name: bot_named(game, bot) for name, bot in match.bots.items() if name not in brief.bots}
        asking = {name: partial(self._ask, place, name) for place, name in enumerate(match.bots)}
        self._match = replace(match, bots=asking)
        self._printout = SharedPrintout(memory)
        sys.stdout = sys.stderr = TextIOWrapper(self._printout, "utf-8", "replace", "\n", write_through=True)

    def play(self, number: int) -> Played:
        # Each game gets fresh copies of the users' bots, since other games have the same cards.
        self._number, self._loaded = number, dict(self._built_in)
        # Many bots use `random` in place of their `rng`, and nobody else can seed it here.
        random.seed(derived(self._match.seed, f"random {number}"))
        self._memory.seek(_MARK.size)
        self._printout.clear()
        played = self._match.play_one(number, self._memory.write)
        self._mark(-1, inf)
        capped = tuple(name for name in played.capped if name in self._brief.bots)
        return played._replace(capped=capped, printed=self._printout.text())

    def _mark(self, place: int, seconds: float) -> None:
        self._memory[: _MARK.size] = _MARK.pack(next(self._serial), self._number, place, seconds, self._memory.tell())

    def _ask(self, place: int, name: str, view: View, rng: Random) -> str | None:
        if (now := monotonic()) > self._renewal:
            # If the watcher is killed, this ends a bot that hangs, even one that holds the interpreter's lock.
            faulthandler.dump_traceback_later(self._brief.seconds + 2 * LOADING, exit=True, file=2)
            self._renewal = now + 1
        if name not in self._brief.bots:
            self._mark(-1, inf)
            return self._loaded[name](view, rng)
        try:
            if name not in self._loaded:
                self._mark(place, LOADING)
                self._loaded[name] = pickle.loads(self._brief.bots[name])
            self._mark(place, self._brief.seconds)
            return timed(self._loaded[name], self._brief.seconds, view, rng)
        except KeyboardInterrupt as error:
            raise InvalidInput(cause_of(error)) from None


def serve() -> None:
    """Orders come by standard input, results leave by standard output, and standard error is the shared memory."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    brief = pickle.load(sys.stdin.buffer)
    orders, results, memory = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"), mmap(2, _SIZE)
    for stream in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    try:
        player = _Player(brief, memory)
        _send(results, True)
        while True:
            for number in pickle.load(orders):
                _send(results, played := player.play(number))
                if played.stalled:
                    break
    except Exception as error:
        _send(results, error)
    finally:
        os._exit(0)


def _listen(pipe: IO[bytes], inbox: SimpleQueue[Any]) -> None:
    with pipe, suppress(Exception):
        while True:
            inbox.put(pickle.load(pipe))
    inbox.put(None)


class WatchedProcess:
    """The side that watches. It starts the process when it is needed, and again after a stall."""

    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        self.match: Match = pickle.loads(brief.match)
        #: The bot that stalled in each game that was played here.
        self.stalls: dict[int, str] = {}
        #: While nobody is using the process, the timer that will end it.
        self.idle: Timer | None = None
        self.dismissed = False
        self._process: subprocess.Popen[bytes] | None = None

    def play(self, numbers: Sequence[int]) -> list[Played]:
        """These games, as far as the first stall."""
        games: list[Played] = []
        if numbers:
            if self._process is None:
                self._start()
            self._order(numbers)
        for number in numbers:
            games.append(played := self._await(number))
            if played.stalled and played.forfeit:
                self.stalls[number] = played.forfeit.bot
                break
        return games

    def _start(self) -> None:
        with _lock, TemporaryFile() as shared:
            if self.dismissed:
                raise worker_died()
            shared.truncate(_SIZE)
            self._memory, self._inbox = mmap(shared.fileno(), _SIZE), SimpleQueue[Any]()
            pipe, command = subprocess.PIPE, [sys.executable, "-P", "-c", _START]
            self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=shared, start_new_session=True)
            Thread(target=_listen, args=(self._process.stdout, self._inbox), daemon=True).start()
        self._order(self._brief.path)
        self._order(self._brief)
        if (ready := self._inbox.get()) is not True:
            raise ready or worker_died()

    def _order(self, message: object) -> None:
        # If the process has died, the inbox says so.
        with suppress(OSError, ValueError):
            if (process := self._process) and process.stdin:
                _send(process.stdin, message)

    def _await(self, number: int) -> Played:
        seen, since = None, 0.0
        while True:
            try:
                message: Played | Exception | None = self._inbox.get(timeout=0.05)
            except Empty:
                mark = _MARK.unpack_from(self._memory)
                if mark != seen:
                    seen, since = mark, monotonic()
                elif mark[1] == number and monotonic() - since > mark[3] > 0:
                    return self._blame(number, mark, too_slow(self._brief.seconds))
                continue
            if isinstance(message, Exception):
                raise message
            if message is None:
                cause = Text("It ended its process, or used all the memory.")
                return self._blame(number, _MARK.unpack_from(self._memory), str(cause))
            return message

    def _blame(self, number: int, mark: tuple[Any, ...], cause: str) -> Played:
        _, game, place, seconds, end = mark
        moves = self._memory[_MARK.size : end]
        self.stop()
        if game != number or place < 0 or not seconds:
            raise worker_died()
        played = self.match.forfeited(number, list(self.match.bots)[place], cause, moves, stalled=True)
        return played._replace(printed=SharedPrintout(self._memory).text())

    def stop(self) -> None:
        with _lock:
            process, self._process = self._process, None
        if process and process.stdin:
            if sys.platform != "win32":
                # Whatever a bot has started goes with it.
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()


#: Each run's processes. They are kept between batches, since a start takes longer than a batch.
_processes: dict[WatchedProcess, str] = {}
_lock = RLock()


@contextmanager
def borrowed(run: str, brief: Brief) -> Iterator[WatchedProcess]:
    with _lock:
        process = next((kept for kept, its in _processes.items() if its == run and kept.idle), None)
        process = process or WatchedProcess(brief)
        if process.idle:
            process.idle.cancel()
        process.idle, _processes[process] = None, run
    try:
        yield process
    except BaseException:
        _end(process)
        raise
    with _lock:
        # An executor's worker is never told that the run is over.
        process.idle = Timer(IDLE, _end, (process, True))
        process.idle.daemon = True
        process.idle.start()


def _end(process: WatchedProcess, if_idle: bool = False) -> None:
    with _lock:
        if process.idle:
            process.idle.cancel()
        elif if_idle:
            return
        process.dismissed = True
        _processes.pop(process, None)
        process.stop()


def dismiss(run: str) -> None:
    with _lock:
        for process in [process for process, its in _processes.items() if its == run]:
            _end(process)
