"""An event loop that can watch any number of sockets, on every system.

On Windows, Tornado has only `select`, whichever loop it is given, and Python refuses to `select` among more than 512
sockets. A browser keeps up to six open while it loads a page, so a large class has far more.
"""

from __future__ import annotations

import asyncio
import select
import selectors
from selectors import EVENT_READ, EVENT_WRITE, SelectorKey

_AT_ONCE = 512
#: In seconds: how long the first batch is waited on, while the others go unwatched.
_GLANCE = 0.005


def _ready(keys: list[SelectorKey], timeout: float) -> list[tuple[SelectorKey, int]]:
    readers, writers = ([key.fd for key in keys if key.events & event] for event in (EVENT_READ, EVENT_WRITE))
    # Windows reports a socket that has failed in the third list.
    readable, writable, failed = map(set, select.select(readers, writers, writers, timeout))
    writable |= failed
    events = (EVENT_READ * (key.fd in readable) | EVENT_WRITE * (key.fd in writable) for key in keys)
    return [(key, event) for key, event in zip(keys, events, strict=True) if event]


class _InBatches(selectors.SelectSelector):
    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        """It may come back early with nothing, and the loop then asks again."""
        if len(self.get_map()) <= _AT_ONCE:
            return super().select(timeout)
        keys = list(self.get_map().values())
        first, *others = (keys[start : start + _AT_ONCE] for start in range(0, len(keys), _AT_ONCE))
        ready = [found for batch in others for found in _ready(batch, 0)]
        wait = _GLANCE if timeout is None else min(timeout, _GLANCE)
        return _ready(first, 0 if ready else wait) + ready


def event_loop() -> asyncio.AbstractEventLoop:
    only_select = issubclass(selectors.DefaultSelector, selectors.SelectSelector)
    return asyncio.SelectorEventLoop(_InBatches() if only_select else None)
