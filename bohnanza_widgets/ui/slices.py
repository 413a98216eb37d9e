"""Long thinking is done in slices that the browser asks for, so that it never holds up a press."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from time import monotonic

#: In seconds: for work that someone is waiting for, and for thinking ahead.
SLICE, MOMENT = 0.04, 0.008
#: Whether somebody else's press is waiting. A host with many users sets it.
OTHERS_WAIT: ContextVar[Callable[[], bool]] = ContextVar("OTHERS_WAIT", default=lambda: False)


def one_slice(seconds: float = SLICE) -> Iterator[None]:
    """Loop over it, with a small step each time round. There is always one step, so the work always ends."""
    deadline, others_wait = monotonic() + seconds, OTHERS_WAIT.get()
    yield
    while monotonic() < deadline and not others_wait():
        yield
