"""Long thinking is done in slices that the browser asks for, so that it never holds up a press."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from time import monotonic

_SECONDS = 0.04
#: Whether somebody else's press is waiting. A host with many users sets it.
OTHERS_WAIT: ContextVar[Callable[[], bool]] = ContextVar("OTHERS_WAIT", default=lambda: False)


def one_slice() -> Iterator[None]:
    """Loop over it, with a small step each time round. There is always one step, so the work always ends."""
    deadline, others_wait = monotonic() + _SECONDS, OTHERS_WAIT.get()
    yield
    while monotonic() < deadline and not others_wait():
        yield
