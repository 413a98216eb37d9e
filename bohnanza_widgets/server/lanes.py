"""Where sessions run. Each call has a thread, so none can stall the rest, and presses go ahead of thinking.

Thinking runs in the gaps between presses, and ends its slice when one comes (`press_waits`).
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import monotonic
from typing import TypeVar

T = TypeVar("T")
#: In seconds. A call that takes longer than this has no more claim on the others' patience.
_BRIEF = 0.1
#: In seconds: how long a press may hold up the next.
_OVERTAKING = 0.03


class Lanes:
    def __init__(self, most: int) -> None:
        """`most` is how many calls there can be at once. Threads are made only as they are needed."""
        self._threads = ThreadPoolExecutor(most)
        self._presses, self._last_press = 0, 0.0
        self._pressing, self._checking, self._thinking = asyncio.Lock(), asyncio.Lock(), asyncio.Lock()
        self._calm = asyncio.Event()
        self._calm.set()

    def press_waits(self) -> bool:
        return self._presses > 0 and monotonic() - self._last_press < _BRIEF

    def chore(self, call: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, call)

    async def _in_turn(self, call: Callable[[], T], turn: asyncio.Lock, patience: float, yielding: bool = False) -> T:
        """Python's threads only slow each other down, so calls go one by one, and overtake only one that is slow."""
        async with turn:
            if yielding and self.press_waits():
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._calm.wait(), _BRIEF)
            running = self.chore(call)
            await asyncio.wait([running], timeout=patience)
        return await running

    async def check_for_news(self, call: Callable[[], T]) -> T:
        """A page's look for news, which nobody waits for."""
        return await self._in_turn(call, self._checking, _OVERTAKING)

    async def press(self, call: Callable[[], T]) -> T:
        self._presses, self._last_press = self._presses + 1, monotonic()
        self._calm.clear()
        try:
            return await self._in_turn(call, self._pressing, _OVERTAKING)
        finally:
            self._presses -= 1
            if not self._presses:
                self._calm.set()

    async def thought(self, call: Callable[[], T]) -> T:
        """In the gaps between presses."""
        return await self._in_turn(call, self._thinking, _BRIEF, yielding=True)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
