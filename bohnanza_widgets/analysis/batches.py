"""Handing out a match's games in batches: here, on all cores, or to an executor."""

from __future__ import annotations

import os
import pickle
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack, contextmanager
from functools import cached_property
from time import perf_counter
from typing import Any

from ..text.errors import InvalidInput
from ..text.language import Text
from .match import Match
from .packing import packed
from .progress_bar import ProgressBar
from .tally import Tally, cause_of

#: Seconds of play in one batch: enough to be worth sending, and little enough to stop soon.
BATCH = 0.2
#: Seconds of play from which the length of a run is judged, and the seconds left that repay starting processes.
TRIAL, LONG = 0.3, 3.0
MOST_IN_FLIGHT = 1024


class _Parcel:
    """A match that is packed only if it leaves the process, and then by cloudpickle, which can pack a lambda."""

    def __init__(self, match: Match | bytes) -> None:
        self._match = match

    def __call__(self, start: int, stop: int) -> Tally:
        match: Match = pickle.loads(self._match) if isinstance(self._match, bytes) else self._match
        return match.play(start, stop)

    def __reduce__(self) -> tuple[Callable[[bytes], _Parcel], tuple[bytes]]:
        return _Parcel, (self._packed,)

    @cached_property
    def _packed(self) -> bytes:
        return self._match if isinstance(self._match, bytes) else packed(self._match, self._match.bots.values())


class BatchRun:
    """Hands out batches of games, and adds them up in order."""

    def __init__(self, match: Match, games: int, progress: ProgressBar) -> None:
        self._match, self._games, self._progress = match, games, progress
        self._play = _Parcel(match)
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
            result_of(self._submit(executor, 0, 0))
        except Exception as error:
            return cause_of(error, where=False)
        return None

    def on(self, executor: Executor, cancel: bool = True) -> None:
        flying: deque[Future[Any]] = deque()
        began, before = perf_counter(), self.tally.seconds
        try:
            while self.tally.games < self._games:
                # An executor does not tell its size, so the number in flight follows how many workers prove busy.
                busy = (self.tally.seconds - before) / (perf_counter() - began + BATCH)
                room = min(4 * max(busy, os.cpu_count() or 1), MOST_IN_FLIGHT)
                while self._handed_out < self._games and len(flying) < room:
                    flying.append(self._submit(executor, *self._batch()))
                self._take(executor, result_of(flying[0]))
                flying.popleft()
        except BrokenExecutor as error:
            raise worker_died() from error
        finally:
            while cancel and flying:
                flying.pop().cancel()

    def _submit(self, executor: Executor, start: int, stop: int) -> Future[Any]:
        return executor.submit(self._play, start, stop)

    def _take(self, executor: Executor, batch: Any) -> None:
        self._add(batch)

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


def worker_died() -> InvalidInput:
    return InvalidInput(Text("A worker process died. A bot may have ended it or used all the memory."))


def result_of(future: Future[Any]) -> Any:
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
