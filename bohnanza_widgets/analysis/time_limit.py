"""A run with a time limit for each move, and what becomes of a bot that keeps stalling.

A bot *stalls* when it passes the limit or ends its process. Each stall is a wait, so after `MOST_STALLS` the bot is
*retired*. That is decided in the order of the games, so it does not depend on who played which batch.
"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import redirect_stdout
from time import perf_counter
from typing import Any, NamedTuple
from uuid import uuid4

from ..text.language import Text
from .batches import BatchRun, result_of
from .match import Match
from .printout import Printout
from .progress_bar import ProgressBar
from .stopwatch import monitored
from .tally import Played
from .watched_process import Brief, borrowed, brief_of, dismiss

MOST_STALLS = 10
HAS_PROCESSES = sys.platform != "emscripten"


class _Batch(NamedTuple):
    #: `None` for a game that was left out, because one of its bots seemed to be retired.
    games: list[Played | None]
    seconds: float


def _retired_in(match: Match, number: int, stalls: Mapping[str, int]) -> str | None:
    """The first retired bot of this game, going round the table."""
    if max(stalls.values(), default=0) < MOST_STALLS:
        return None
    names = match.seating(number)[1]
    return next((names[seat] for seat in match.first.seats if stalls.get(names[seat], 0) >= MOST_STALLS), None)


def _play_batch(run: str, brief: Brief, start: int, stop: int, settled: int, stalls: Counter[str]) -> _Batch:
    """`stalls` are those of the first `settled` games. Of later ones, a worker knows only those that it met itself."""
    began, first, games = perf_counter(), start, dict[int, Played]()
    with borrowed(run, brief) as process:
        while start < stop:
            known = stalls + Counter(bot for number, bot in process.stalls.items() if settled <= number < start)
            numbers = [number for number in range(start, stop) if not _retired_in(process.match, number, known)]
            found = process.play(numbers)
            games |= {played.game - 1: played for played in found}
            start = found[-1].game if found else stop
    return _Batch([games.get(number) for number in range(first, stop)], perf_counter() - began)


class TimedRun(BatchRun):
    def __init__(self, match: Match, games: int, progress: ProgressBar, seconds: float) -> None:
        super().__init__(match, games, progress)
        self._seconds, self._id, self._stalls = seconds, uuid4().hex, Counter[str]()
        self._brief = brief_of(match, seconds) if HAS_PROCESSES else None
        self._printout = Printout()

    def close(self) -> None:
        dismiss(self._id)

    def as_fits(self) -> None:
        if not HAS_PROCESSES:
            match = monitored(self._match, self._seconds)
            with redirect_stdout(self._printout):
                for number in range(self._games):
                    self._record(self._unplayed() or match.play_one(number))
            return
        from loky import cpu_count

        threads = ThreadPoolExecutor(cpu_count())
        try:
            self.on(threads)
        finally:
            self.close()
            threads.shutdown()

    def _submit(self, executor: Executor, start: int, stop: int) -> Future[Any]:
        assert self._brief
        return executor.submit(_play_batch, self._id, self._brief, start, stop, self.tally.games, self._stalls.copy())

    def _take(self, executor: Executor, batch: _Batch) -> None:
        self.tally.seconds += batch.seconds
        for played in batch.games:
            number = self.tally.games
            # A worker leaves out too much if it counted a stall in a game that another bot's retirement has cancelled.
            self._record(self._unplayed() or played or result_of(self._submit(executor, number, number + 1)).games[0])

    def _unplayed(self) -> Played | None:
        """The next game, if a retired bot forfeits it."""
        if (bot := _retired_in(self._match, self.tally.games, self._stalls)) is None:
            return None
        cause = Text("It had passed the time limit or ended its process {count} times already.", count=MOST_STALLS)
        return self._match.forfeited(self.tally.games, bot, str(cause))

    def _record(self, played: Played) -> None:
        self._printout.write(played.printed)
        self.tally.record(played, self._match.rows)
        self._progress.show(self.tally.games)
        if played.stalled and played.forfeit:
            self._stalls[bot := played.forfeit.bot] += 1
            if self._stalls[bot] == MOST_STALLS and played.game < self._games:
                self.tally.retired[bot] = played.game
